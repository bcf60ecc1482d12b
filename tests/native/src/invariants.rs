//! What must hold for any input. The property tests and the fuzzers both feed these.

use robotscope::{Dialect, Options, Robots};

use crate::reference::{self, Rule};

/// More checks than the crate makes before it builds an index.
const WARM_UP_CHECKS: usize = 20;

/// The scan, the index and the reference matcher rank the same lines, in every dialect. Each path starts with `/`.
pub fn assert_matchers_agree(rules: &[Rule], paths: &[Vec<u8>]) {
    let file = reference::format_file(rules);
    for &dialect in Dialect::ALL {
        let parse_file = || Robots::parse_with(&file, &Options { dialect, ..Options::default() }).unwrap();
        let indexed = parse_file();
        for _ in 0..WARM_UP_CHECKS {
            indexed.is_allowed("/", "*").unwrap();
        }
        for path in paths {
            let url = [b"https://example.com", &path[..]].concat();
            let matches =
                reference::find_matching_lines(rules, reference::get_request_path(path, dialect).as_bytes(), dialect);
            let expected_lines: Vec<_> = matches.iter().map(|&(line, _)| line).collect();
            let is_allowed = matches.first().is_none_or(|&(_, allows)| allows);
            for robots in [&parse_file(), &indexed] {
                let agent = robots.agent("*").unwrap();
                let (decision, verdict) = (agent.decide(&url).unwrap(), agent.check(&url).unwrap());
                if verdict.path != "/robots.txt" {
                    let lines: Vec<_> = verdict.rule.iter().chain(&verdict.outranked).map(|rule| rule.line).collect();
                    assert_eq!(lines, expected_lines, "{dialect:?} {}", path.escape_ascii());
                    assert_eq!((decision.allowed, decision.line), (Some(is_allowed), expected_lines.first().copied()));
                    assert_eq!(verdict.allowed, decision.allowed);
                }
            }
        }
    }
}

/// Any text is refused or gives a printable path, and as a path it is normalised the obvious way.
pub fn assert_url_is_normalized(text: &[u8]) {
    for &dialect in Dialect::ALL {
        let options = Options { url: Some("https://bücher.example/"), dialect, ..Options::default() };
        if let Ok(verdict) = Robots::parse_with("", &options).unwrap().check(text, "*") {
            assert!(
                verdict.path.starts_with('/')
                    && verdict.path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#')
            );
        }
    }
    let robots = Robots::parse("").unwrap();
    let normalize = |path: &[u8]| robots.check([b"https://example.com", path].concat(), "*").unwrap().path;
    let path = [b"/", text].concat();
    assert_eq!(normalize(&path), reference::get_request_path(&path, Dialect::Google));
    assert_eq!(normalize(normalize(&path).as_bytes()), normalize(&path));
}

/// Any bytes parse, and every view of them agrees with the table.
pub fn assert_views_agree(source: &[u8]) {
    for &dialect in Dialect::ALL {
        let robots = Robots::parse_with(source, &Options { dialect, ..Options::default() }).unwrap();
        let rows: Vec<_> = robots.directives().collect();
        assert!(rows.is_sorted_by(|a, b| a.line < b.line));
        assert_eq!(robots.to_csv().matches("\r\n").count(), rows.len() + 1);
        let rules_in_groups: usize = robots.groups().map(|group| group.allow.len() + group.disallow.len()).sum();
        assert_eq!(rows.iter().filter(|row| row.length.is_some() && !row.pattern.is_empty()).count(), rules_in_groups);
        assert!(rows.iter().all(|row| row.status == robotscope::Status::Valid || !row.note.is_empty()));
        assert!(robots.parse_errors().iter().all(|error| error.starts_with("line ")));
        for (name, seconds) in robots.crawl_delays() {
            // Those characters make a name a header, or are how other bytes are shown.
            let is_same_reading =
                |name: &str| dialect != Dialect::Auto || robots.agent(name).unwrap().dialect() == Dialect::Google;
            if !name.contains(['(', '/', '%'])
                && name.len() <= robotscope::limits::AGENT_BYTES
                && is_same_reading(&name)
            {
                assert_eq!(robots.agent(&*name).unwrap().crawl_delay(), Some(seconds), "{name}");
            }
        }
        if let Some(rule) = robots.check("/a", "a").unwrap().rule {
            assert!(rows.iter().any(|row| row.line == rule.line && row.pattern == rule.pattern));
        }
    }
}
