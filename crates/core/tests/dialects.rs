//! Each crawler is judged as its own operator reads the file.

use robotscope::generate::Permission;
use robotscope::{
    Access, Code, CrawlerAccess, Dialect, Finding, FixOptions, Options, Robots, Severity, apply_fixes, diff,
};

const SPLIT_BY_DELAY: &str = "User-agent: bingbot\nCrawl-delay: 5\n\nUser-agent: AhrefsBot\nDisallow: /\n";

fn find_finding(source: &str, code: Code) -> Option<Finding> {
    Robots::parse(source).unwrap().audit().into_iter().find(|finding| finding.code == code)
}

#[test]
fn a_verdict_names_the_dialect_that_was_applied() {
    for (dialect, agent, expected) in [
        (Dialect::Auto, "Googlebot", Dialect::Google),
        (Dialect::Auto, "GPTBot", Dialect::Google),
        (Dialect::Auto, "Mozilla/5.0 (compatible; bingbot/2.0)", Dialect::Bing),
        (Dialect::Auto, "YandexNews", Dialect::Yandex),
        (Dialect::Google, "YandexBot", Dialect::Google),
        (Dialect::Yandex, "Googlebot", Dialect::Yandex),
    ] {
        let robots = Robots::parse_with(SPLIT_BY_DELAY, &Options { dialect, ..Options::default() }).unwrap();
        let by_id = robots.agent_by_id(robots.agent(agent).unwrap().id());
        assert_eq!(by_id.check("/").unwrap().dialect, expected, "{agent}");
    }
}

#[test]
fn yandex_ignores_a_file_past_the_size_limit() {
    let source = format!("User-agent: *\nDisallow: /\n#{}", "-".repeat(512_000));
    let robots = Robots::parse(&source).unwrap();
    assert_eq!(["Googlebot", "YandexBot"].map(|agent| robots.is_allowed("/", agent).unwrap()), [false, true]);
}

#[test]
fn an_unverified_fallback_is_flagged_and_is_at_most_a_warning() {
    let source = "User-agent: msnbot\nDisallow: /\n";
    let robots = Robots::parse(source).unwrap();
    assert_eq!(["bingbot", "msnbot"].map(|agent| robots.check("/", agent).unwrap().unverified_fallback), [true, false]);
    assert_eq!(find_finding(source, Code::BlocksEverything).unwrap().severity, Severity::Warning);
    assert!(CrawlerAccess::summary(&robots.crawler_access()).contains("you may be out of search"));
    let also_wildcard = format!("{source}User-agent: *\nDisallow: /\nUser-agent: Googlebot\nAllow: /");
    assert_eq!(find_finding(&also_wildcard, Code::BlocksEverything).unwrap().severity, Severity::Critical);
}

#[test]
fn a_merge_that_the_named_engine_does_not_make_is_not_an_error() {
    let robots = Robots::parse(SPLIT_BY_DELAY).unwrap();
    assert!(robots.audit().iter().all(|finding| finding.severity == Severity::Info));
    let bingbot = robots.crawler_access().into_iter().find(|crawler| crawler.token == "bingbot").unwrap();
    assert_eq!((bingbot.access, bingbot.dialect, bingbot.crawl_delay), (Access::All, Dialect::Bing, Some(5.0)));
}

#[test]
fn each_disagreement_between_engines_has_a_fix_that_ends_it() {
    for (source, line, expected) in [
        ("User-agent: Yandex\nDisallow: /\nDisallow:\n", 3, "empty Disallow"),
        ("User-agent: *\n# and\nUser-agent: a\nDisallow: /a\n", 1, "ends a list of agents"),
        ("User-agent: Yandex extra\nDisallow: /a\n", 1, "does not cut"),
        ("User-agent: *\nDisallow: /корзина\n", 2, "does not percent-encode"),
        ("User-agent: *\nDisallow: /d/\nAllow: /d/index.html\n", 3, "its directory"),
        ("User-agent: *\nDisallow: /admin\nAllow: /*.css\n", 3, "does not count * and $"),
    ] {
        let finding = find_finding(source, Code::EnginesDiffer).expect(source);
        assert!(finding.line == line && finding.message.contains(expected), "{finding:?}");
        let example = finding.example.clone().unwrap();
        let check_both = |source: &[u8]| {
            [Dialect::Google, Dialect::Auto].map(|dialect| {
                let robots = Robots::parse_with(source, &Options { dialect, ..Options::default() }).unwrap();
                robots.is_allowed(&example, "YandexBot").unwrap()
            })
        };
        let [google_verdict, yandex_verdict] = check_both(source.as_bytes());
        assert_ne!(google_verdict, yandex_verdict);
        let fixed = apply_fixes(source, &[finding], FixOptions { intent: true, manual: true }).unwrap();
        assert_eq!(check_both(&fixed), [google_verdict; 2], "{source}");
        assert_eq!(find_finding(str::from_utf8(&fixed).unwrap(), Code::EnginesDiffer), None, "{source}");
    }
}

#[test]
fn a_rule_that_only_yandex_needs_is_not_redundant() {
    let source = "User-agent: *\nDisallow: /%C3%A9\nDisallow: /%C3%A9/a\nDisallow: /*.pdf$\n";
    assert_eq!(find_finding(source, Code::RedundantRule).map(|finding| finding.line), Some(3));
    assert_eq!(find_finding("User-agent: *\nDisallow: /é\nDisallow: /%C3%A9/a\n", Code::RedundantRule), None);
}

#[test]
fn the_diff_finds_a_change_for_one_engine_alone() {
    let [before, after] = ["User-agent: *\nDisallow: /\n", "User-agent: *\nDisallow: /\nDisallow:\n"]
        .map(|source| Robots::parse(source).unwrap());
    let changes = diff(&before, &after).unwrap().changes;
    assert_eq!((changes.len(), changes[0].after.dialect), (1, Dialect::Yandex));
    assert!(changes[0].agents.iter().all(|agent| agent.starts_with("Yandex")));
}

#[test]
fn editing_one_crawler_does_not_give_its_rules_to_bing() {
    let shared = SPLIT_BY_DELAY.replace(": /\n", ": /a\n");
    for (source, permission) in [(SPLIT_BY_DELAY, Permission::Allow), (&shared, Permission::Block)] {
        let before = Robots::parse(source).unwrap();
        let edited = before.with_access(&["AhrefsBot"], permission).unwrap();
        let after = Robots::parse(&edited).unwrap();
        let changes = diff(&before, &after).unwrap().changes;
        assert!(changes.iter().all(|change| change.agents == ["AhrefsBot"]) && !changes.is_empty(), "{changes:?}");
    }
}

#[test]
fn the_diff_lists_directives_that_decide_no_verdict() {
    let before = "User-agent: *\nUser-agent: a\nContent-Signal: ai-train=no\nAllow: /\nClean-param: ref\n";
    let after = "User-agent: *\nContent-Usage: train-ai=n\nAllow: /\nUser-agent: a\nContent-Signal: ai-train=no\nAllow: /\nLicense: https://example.com/l\n";
    let [before, after] = [before, after].map(|source| Robots::parse(source).unwrap());
    let difference = diff(&before, &after).unwrap();
    let actual: Vec<_> =
        difference.directives.iter().map(|change| (change.added, change.directive, change.agents.join(","))).collect();
    let expected = [
        (false, "Clean-param", ""),
        (true, "License", ""),
        (false, "Content-Signal", "*"),
        (true, "Content-Usage", "*"),
    ];
    assert_eq!(actual, expected.map(|(added, directive, agents)| (added, directive, agents.to_owned())));
    assert_eq!(difference.equivalent, Some(true));
}

#[test]
fn content_usage_is_a_structured_field_dictionary() {
    for (value, expected, is_valid) in [
        ("train-ai=n, search=y", "train-ai=n, search=y", true),
        ("/blog/\ttrain-ai=n;note=1, other=(a b)", "train-ai=n on /blog/", true),
        ("train-ai=y, train-ai=n", "train-ai=n", true),
        ("train-ai=n, Search=y", "", false),
        ("train-ai = n", "", false),
        ("train-ai=n,", "", false),
        ("train-ai=\"n\", search=y", "search=y", false),
        ("train-ai", "", false),
        ("ai-train=n", "", false),
    ] {
        let source = format!("User-agent: *\nContent-Usage: {value}\nAllow: /\n");
        let robots = Robots::parse(&source).unwrap();
        let preferences: Vec<_> = robots.crawler_access()[0].preferences.iter().map(ToString::to_string).collect();
        assert_eq!(preferences.join(", "), expected, "{value}");
        assert_eq!(find_finding(&source, Code::InvalidExtensionValue).is_none(), is_valid, "{value}");
    }
}

#[test]
fn a_usage_name_is_a_preference_and_not_a_crawler() {
    let robots = Robots::parse("User-agent: __usage_ai-training\nDisallow: /\n").unwrap();
    let crawlers = robots.crawler_access();
    assert!(crawlers.iter().all(|crawler| !crawler.token.starts_with("__") && crawler.access == Access::All));
    let gptbot = crawlers.iter().find(|crawler| crawler.token == "GPTBot").unwrap();
    assert_eq!(gptbot.preferences[0].to_string(), "__usage_ai-training=no");
}

#[test]
fn an_unknown_agent_gets_a_warning_with_the_nearest_name() {
    let robots = Robots::parse("User-agent: TeaBot\nDisallow: /\n").unwrap();
    for (agent, expected) in [
        ("Google", "Googlebot?"),
        ("bing", "bingbot?"),
        ("GTPBot", "GPTBot?"),
        ("xyzzy", "rules for *."),
        ("curl/8", "header"),
    ] {
        assert!(robots.describe_unknown_agent(agent).unwrap().contains(expected), "{agent}");
    }
    for agent in
        ["*", "teabot", "Yandex", "Googlebot Desktop", "Googlebot Image", "Mozilla/5.0 (compatible; GPTBot/1.0)"]
    {
        assert_eq!(robots.describe_unknown_agent(agent), None, "{agent}");
    }
}
