//! The exact diff. `tests/native` compares it with a brute-force search.

use robotscope::{DelayChange, Robots, diff};

/// Each change's example and the line numbers of its matching rules, for rules under `*`.
fn list_changes(before: &str, after: &str) -> Vec<(String, u32, u32)> {
    let [before, after] = [before, after].map(|rules| format!("User-agent: *\n{rules}"));
    let [before, after] = [&before, &after].map(|source| Robots::parse(source).unwrap());
    let diff = diff(&before, &after).unwrap();
    assert!(diff.complete);
    let get_line = |verdict: &robotscope::Verdict| verdict.rule.as_ref().map_or(0, |rule| rule.line);
    diff.changes
        .iter()
        .map(|change| (change.example.clone(), get_line(&change.before), get_line(&change.after)))
        .collect()
}

#[test]
fn verdict_changes_that_a_text_diff_misses_are_found() {
    assert_eq!(list_changes("", "Disallow: /*/../"), [("/?/../".into(), 0, 2)]);
    assert_eq!(
        list_changes("Disallow: /shop/*.pdf", "Disallow: /shop/*.pdf\nAllow: /shop/e*.pdf"),
        [("/shop/e.pdf".into(), 2, 3)]
    );
    assert_eq!(list_changes("Disallow: /a$", "Disallow: /a"), [("/ax".into(), 0, 2)]);
    assert_eq!(
        list_changes("Disallow: /d/\nAllow: /d/index.html", "Disallow: /d/\nAllow: /d/*index.html")[0],
        ("/d/".into(), 3, 2)
    );
    assert_eq!(list_changes("", "Disallow: //a.b/"), [("https://example.com//a.b/".into(), 0, 2)]);
}

#[test]
fn rewritten_rules_with_the_same_verdicts_are_equivalent() {
    assert_eq!(list_changes("Disallow: /a\nDisallow: /%C3%A9", "Disallow: /%c3%a9\nDisallow: /a*\nDisallow: /a/b"), []);
    // Only Yandex tells these apart.
    assert_eq!(list_changes("Disallow: /é", "Disallow: /%c3%a9"), [("/%C3%A9".into(), 0, 2)]);
    assert_eq!(list_changes("", "Disallow: /a b\nDisallow: /robots.txt$\nDisallow: /../\nDisallow: x"), []);
}

#[test]
fn changes_follow_fallbacks_and_start_with_blocked_search_crawlers() {
    let before =
        Robots::parse("User-agent: TeaBot\nAllow: /\nUser-agent: *\nDisallow: /a\nCrawl-delay: 1\nSitemap: /old\n")
            .unwrap();
    let after = Robots::parse("User-agent: TeaBot\nDisallow: /\nUser-agent: *\nDisallow: /a\nUser-agent: Googlebot\nDisallow: /b\nSitemap: /new\n").unwrap();
    let diff = diff(&before, &after).unwrap();
    let agents_and_examples: Vec<_> =
        diff.changes.iter().map(|change| (&*change.agents[0], &*change.example)).collect();
    assert_eq!(agents_and_examples, [("Googlebot", "/b"), ("TeaBot", "/"), ("Googlebot", "/a")]);
    assert!(diff.changes[0].agents.contains(&"Applebot".into()));
    assert_eq!((diff.sitemaps.added, diff.sitemaps.removed), (vec!["/new".into()], vec!["/old".into()]));
    assert_eq!(diff.crawl_delays[0], DelayChange { agent: "*".into(), before: Some(1.0), after: None });
}

#[test]
fn a_diff_that_exceeds_a_limit_is_incomplete() {
    let build_wildcard_pattern = |wildcard_count| format!("/{}", "*a".repeat(wildcard_count));
    let before =
        format!("User-agent: *\nAllow: {}*b\nAllow: {}*\n", build_wildcard_pattern(20), build_wildcard_pattern(30));
    let after = format!("{before}Disallow: {}\n", build_wildcard_pattern(30));
    let (before, after) = (Robots::parse(&before).unwrap(), Robots::parse(&after).unwrap());
    let undecided = diff(&before, &after).unwrap();
    assert_eq!((undecided.equivalent, undecided.complete), (None, false));

    let many_rules: String = (0..6000).map(|index| format!("User-agent: *\nDisallow: /{index}/\n")).collect();
    let (before, after) = (Robots::parse("").unwrap(), Robots::parse(&many_rules).unwrap());
    let truncated = diff(&before, &after).unwrap();
    assert_eq!((truncated.equivalent, truncated.complete, truncated.changes.len()), (Some(false), false, 5000));
}
