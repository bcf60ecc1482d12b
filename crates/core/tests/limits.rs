//! Behaviour at and above each limit.

use robotscope::limits::{AGENT_BYTES, FILE_BYTES, FILE_LINES, LINE_BYTES, READ_BYTES, URL_BYTES};
use robotscope::{Dialect, Error, Options, Robots, Status};

/// A file in which `suffix` starts `bytes_before_limit` bytes before `READ_BYTES`.
fn build_source_near_limit(suffix: &str, bytes_before_limit: usize) -> String {
    let prefix = "User-agent: *\n#";
    format!("{prefix}{}\n{suffix}", "-".repeat(READ_BYTES - bytes_before_limit - prefix.len() - 1))
}

#[test]
fn lines_after_the_read_limit_are_listed_but_ignored() {
    let source =
        build_source_near_limit("Disallow: /a\nDisallow: /b\nSitemap: https://example.com/s.xml\nAllow: /a\n", 13);
    let robots = Robots::parse(&source).unwrap();
    assert_eq!((robots.is_allowed("/a", "*"), robots.is_allowed("/b", "*")), (Ok(false), Ok(true)));
    assert_eq!(robots.sitemaps().len(), 0);
    let statuses: Vec<_> = robots.directives().map(|row| row.status).collect();
    assert_eq!(statuses, [Status::Valid, Status::Valid, Status::Ignored, Status::Ignored, Status::Ignored]);
    assert!(matches!(&robots.parse_errors()[..], [error] if error.starts_with("line 4:") && error.contains("2 rules")));
}

#[test]
fn the_prefix_of_a_truncated_line_applies() {
    let source = build_source_near_limit("Disallow: /private\n", "Disallow: /p".len());
    let robots = Robots::parse(&source).unwrap();
    assert_eq!(robots.is_allowed("/public", "*"), Ok(false));
    let row = robots.directives().last().unwrap();
    assert_eq!((&*row.pattern, row.status), ("/p", Status::Error));
}

#[test]
fn a_file_of_exactly_the_read_limit_is_not_truncated() {
    let source = build_source_near_limit("Disallow: /a", "Disallow: /a".len());
    assert_eq!(Robots::parse(&source).unwrap().parse_errors(), [""; 0]);
}

#[test]
fn only_google_truncates_a_long_line() {
    let retained_path = "a".repeat(LINE_BYTES - "Disallow: /".len());
    let source = format!("User-agent: *\nDisallow: /{retained_path}b\n");
    let google = Robots::parse(&source).unwrap();
    assert_eq!(google.is_allowed(format!("/{retained_path}"), "*"), Ok(false));
    assert_eq!(google.is_allowed(format!("/{}", &retained_path[1..]), "*"), Ok(true));
    assert_eq!(google.directives().last().unwrap().status, Status::Warning);
    let rfc9309 = Robots::parse_with(&source, &Options { dialect: Dialect::Rfc9309, ..Options::default() }).unwrap();
    assert_eq!(rfc9309.is_allowed(format!("/{retained_path}"), "*"), Ok(true));
}

#[test]
fn input_is_accepted_at_each_limit_and_rejected_above_it() {
    assert!(Robots::parse(&vec![b'#'; FILE_BYTES]).is_ok());
    assert_eq!(Robots::parse(&vec![b'#'; FILE_BYTES + 1]).unwrap_err(), Error::TooManyBytes);
    assert!(Robots::parse(&"\r\n".repeat(FILE_LINES)).is_ok());
    assert_eq!(Robots::parse(&"\r".repeat(FILE_LINES + 1)).unwrap_err(), Error::TooManyLines);
    let robots = Robots::parse("").unwrap();
    assert_eq!(robots.is_allowed("/".repeat(URL_BYTES), "*"), Ok(true));
    assert!(
        matches!(robots.is_allowed("/".repeat(URL_BYTES + 1), "*"), Err(Error::NotAUrl(excerpt)) if excerpt.len() < 100)
    );
    assert_eq!(robots.is_allowed("/", "a".repeat(AGENT_BYTES + 1)), Err(Error::InvalidAgent));
}

#[test]
fn agents_over_the_index_budget_get_the_same_verdicts() {
    let agents = (0..40).map(|index| format!("User-agent: bot{index}\n"));
    let source: String = agents.chain((0..50).map(|index| format!("Disallow: /{index}/\n"))).collect();
    let robots = Robots::parse(&source).unwrap();
    for (agent, index) in (0..40).flat_map(|agent| (0..60).map(move |index| (agent, index))) {
        assert_eq!(robots.is_allowed(format!("/{index}/"), format!("bot{agent}")), Ok(index >= 50));
    }
}
