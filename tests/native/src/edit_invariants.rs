//! What every fix and every block must preserve. The property tests, the fuzzer and the real files all feed these.

use std::collections::BTreeSet;

use robotscope::generate::Permission;
use robotscope::{
    Access, Dialect, Error, Finding, FixOptions, Options, Robots, RuleKind, Severity, apply_fixes, catalogue, diff,
};

const MAX_FIX_ROUNDS: usize = 20;

pub fn parse(source: &[u8], dialect: Dialect) -> Robots<'_> {
    Robots::parse_with(source, &Options { dialect, url: Some("https://example.com/"), ..Options::default() }).unwrap()
}

/// Each fix alone, and then the bulk fixes, in every dialect.
pub fn assert_fix_invariants(source: &[u8]) {
    for &dialect in Dialect::ALL {
        let findings = flatten_findings(parse(source, dialect).audit());
        let error_count = count_errors(source, dialect);
        for (finding, fix) in findings.iter().filter_map(|finding| Some((finding, finding.fix.as_ref()?))) {
            let options = FixOptions { intent: true, manual: true };
            let fixed = apply_fixes(source, std::slice::from_ref(finding), options).unwrap();
            assert_eq!(fixed, [&source[..fix.range.start], fix.text.as_bytes(), &source[fix.range.end..]].concat());
            assert!(count_errors(&fixed, dialect) <= error_count, "{finding:?}");
            assert!(count_empty_rules(&fixed) <= count_empty_rules(source), "{finding:?}");
            if fix.safe {
                assert_safe_edit(source, &fixed, dialect);
            }
        }
        let every_other: Vec<_> = findings.iter().step_by(2).cloned().collect();
        assert_safe_edit(source, &apply_fixes(source, &every_other, false).unwrap(), dialect);
        assert_bulk_fix_invariants(source, dialect);
    }
}

/// Bulk fixes converge and add no error. Safe ones lose nothing, and intent fixes reverse no explicit Allow.
pub fn assert_bulk_fix_invariants(source: &[u8], dialect: Dialect) {
    for intent in [false, true] {
        let fix_once = |text: &Vec<u8>| {
            Some(apply_fixes(text, &parse(text, dialect).audit(), intent).unwrap()).filter(|fixed| fixed != text)
        };
        let rounds: Vec<_> = std::iter::successors(Some(source.to_vec()), fix_once).take(MAX_FIX_ROUNDS).collect();
        let fixed = &rounds[rounds.len() - 1];
        assert!(rounds.len() < MAX_FIX_ROUNDS, "{}", fixed.escape_ascii());
        let error_counts: Vec<_> = rounds.iter().map(|text| count_errors(text, dialect)).collect();
        assert!(error_counts.is_sorted_by(|a, b| a >= b), "{dialect:?} {error_counts:?} {}", source.escape_ascii());
        assert_eq!(fixed, &parse(source, dialect).fix_all(intent, &[]).unwrap());
        if intent {
            assert_allows_still_win(source, fixed, dialect);
        } else {
            assert_safe_edit(source, fixed, dialect);
        }
    }
}

fn assert_safe_edit(source: &[u8], fixed: &[u8], dialect: Dialect) {
    let dialect = if dialect == Dialect::Auto { Dialect::Google } else { dialect };
    let (before, after) = (parse(source, dialect), parse(fixed, dialect));
    let difference = diff(&before, &after).unwrap();
    assert_eq!((difference.changes, difference.crawl_delays), (vec![], vec![]), "{dialect:?} {}", fixed.escape_ascii());
    assert!(collect_rules(source).is_subset(&collect_rules(fixed)), "{}", fixed.escape_ascii());
    // `Auto` covers the crawlers that read as Bing and Yandex do.
    for other in [Dialect::Auto, Dialect::Rfc9309].into_iter().filter(|&other| other != dialect) {
        let (other_before, other_after) = (parse(source, other), parse(fixed, other));
        for change in diff(&other_before, &other_after).unwrap().changes {
            // With these characters, a name is read as a header or is the escaped form of other bytes.
            let Some(agent) = change.agents.iter().find(|name| !name.contains(['(', '/', '%'])) else { continue };
            let Ok(verdict) = before.check(&change.example, &**agent) else { continue };
            let expected = verdict.allowed;
            assert_eq!(change.after.allowed, expected, "{dialect:?} {change:?} {}", fixed.escape_ascii());
        }
    }
}

/// An Allow for a specific path that decided a URL does not lose to another rule after the fixes.
fn assert_allows_still_win(source: &[u8], fixed: &[u8], dialect: Dialect) {
    let (before, after) = (parse(source, dialect), parse(fixed, dialect));
    for change in diff(&before, &after).unwrap().changes {
        let Some(allow) = change.before.rule.as_ref().filter(|rule| rule.directive == RuleKind::Allow) else {
            continue;
        };
        let is_own = change.before.agent == change.after.agent;
        let is_specific = allow.pattern.contains(|character| !"/*".contains(character));
        let is_outranked = change
            .after
            .outranked
            .iter()
            .any(|rule| (rule.directive, &rule.pattern) == (RuleKind::Allow, &allow.pattern));
        // With a repeated pattern, the outranked rule may be another line than the one that won.
        let is_unique =
            after.directives().filter(|row| row.kind == "Allow" && row.pattern == allow.pattern).count() == 1;
        assert!(!(is_own && is_specific && is_outranked && is_unique), "{change:?} {}", fixed.escape_ascii());
    }
}

/// Each distinct rule with its crawler, in the most lenient reading.
fn collect_rules(source: &[u8]) -> BTreeSet<(String, &'static str, String)> {
    let mut rules = BTreeSet::new();
    for group in parse(source, Dialect::Google).groups() {
        for (key, patterns) in [("Allow", &group.allow), ("Disallow", &group.disallow)] {
            for name in &group.user_agents {
                rules.extend(patterns.iter().map(|pattern| (name.to_string(), key, pattern.to_string())));
            }
        }
    }
    rules
}

fn flatten_findings(findings: Vec<Finding>) -> Vec<Finding> {
    let split = |mut finding: Finding| {
        let occurrences = std::mem::take(&mut finding.occurrences);
        [finding].into_iter().chain(occurrences)
    };
    findings.into_iter().flat_map(split).collect()
}

fn count_errors(source: &[u8], dialect: Dialect) -> usize {
    flatten_findings(parse(source, dialect).audit())
        .iter()
        .filter(|finding| finding.severity >= Severity::Error)
        .count()
}

fn count_empty_rules(source: &[u8]) -> usize {
    let is_empty_rule = |line: &&[u8]| {
        let content = line.split(|&byte| byte == b'#').next().unwrap_or_default().trim_ascii();
        content.eq_ignore_ascii_case(b"allow:") || content.eq_ignore_ascii_case(b"disallow:")
    };
    parse(source, Dialect::Google).source_lines().filter(is_empty_rule).count()
}

/// Blocks each of `crawlers` that can fetch something, then allows it. Returns the number of round trips.
pub fn assert_block_round_trips(source: &[u8], crawlers: &[&str], dialect: Dialect) -> usize {
    let before = parse(source, dialect);
    let mut round_trip_count = 0;
    for &crawler in crawlers {
        let blocked_source = match before.with_access(&[crawler], Permission::Block) {
            Err(Error::NotEditable(_)) if before.unreadable().is_some() || source.len() > 400_000 => continue,
            Err(error) if matches!(dialect, Dialect::Yandex | Dialect::Rfc9309) && is_broken_agent_error(&error) => {
                continue;
            }
            result => result.unwrap(),
        };
        let blocked = parse(&blocked_source, dialect);
        assert_eq!(get_access(&blocked, crawler), Access::None, "{crawler} {}", blocked_source.escape_ascii());
        if blocked_source == source {
            continue;
        }
        assert_only_related_crawlers_change(&before, &blocked, crawler);
        let allowed_source = blocked.with_access(&[crawler], Permission::Allow).unwrap();
        assert_eq!(
            allowed_source.escape_ascii().to_string(),
            source.escape_ascii().to_string(),
            "{crawler} {dialect:?}"
        );
        round_trip_count += 1;
    }
    round_trip_count
}

/// Catalogue crawlers that do not fall back to `crawler` keep their verdicts and delays.
pub fn assert_only_related_crawlers_change(before: &Robots, after: &Robots, crawler: &str) {
    let is_unrelated = |name: &str| {
        let obeys_crawler = |robots: &Robots| {
            robots.agent(name).unwrap().name().is_some_and(|obeyed| obeyed.eq_ignore_ascii_case(crawler))
        };
        (name == "*" || catalogue::find(name).is_some())
            && !name.eq_ignore_ascii_case(crawler)
            && !obeys_crawler(before)
            && !obeys_crawler(after)
    };
    let difference = diff(before, after).unwrap();
    let with_new_verdicts = difference.changes.iter().flat_map(|change| &change.agents);
    // Bing takes the delay of `*` even with a group of its own.
    let with_new_delays = difference.crawl_delays.iter().filter(|_| crawler != "*").map(|change| &change.agent);
    let mut changed = with_new_verdicts.chain(with_new_delays);
    assert_eq!(changed.find(|name| is_unrelated(name)), None, "{crawler} {}", after.source().escape_ascii());
}

/// Every crawler has the same verdicts and delay in both texts.
pub fn assert_equivalent(expected: &[u8], actual: &[u8], dialect: Dialect) {
    let (before, after) = (parse(expected, dialect), parse(actual, dialect));
    let difference = diff(&before, &after).unwrap();
    assert_eq!((difference.equivalent, difference.crawl_delays), (Some(true), vec![]), "{}", actual.escape_ascii());
}

pub fn is_broken_agent_error(error: &Error) -> bool {
    matches!(error, Error::NotEditable(reason) if reason.contains("is a broken User-agent line"))
}

pub fn get_access(robots: &Robots, crawler: &str) -> Access {
    let crawlers = robots.crawler_access();
    let entry = crawlers.iter().find(|entry| entry.token.eq_ignore_ascii_case(crawler));
    entry.or(crawlers.last()).unwrap().access
}
