//! The explanatory fields of a verdict. The case tables in `tests/cases` test `allowed`.

use robotscope::catalogue::CRAWLERS;
use robotscope::{Options, Reason, Robots, RuleKind};

#[test]
fn a_verdict_ranks_the_rules_of_merged_groups() {
    let source = "User-agent: Googlebot\nDisallow: /\nDisallow: /café\nUser-agent: *\nDisallow: /café/menu\n\
                  User-agent: GOOGLEBOT/2.1\nAllow: /café\n";
    let robots = Robots::parse(source).unwrap();
    let verdict = robots.check("https://example.com/café/menu#top", "Googlebot-Image").unwrap();
    assert_eq!((verdict.allowed, verdict.reason), (Some(true), Reason::Rule));
    assert_eq!((&*verdict.path, verdict.agent.as_deref()), ("/caf%C3%A9/menu", Some("googlebot")));
    let rule = verdict.rule.unwrap();
    assert_eq!((rule.line, rule.directive, &*rule.pattern), (7, RuleKind::Allow, "/café"));
    assert_eq!(verdict.outranked.iter().map(|rule| rule.line).collect::<Vec<_>>(), [3, 2]);
}

#[test]
fn each_reason_is_reported() {
    for (url, agent, status, reason, expected_agent) in [
        ("/b", "a", 200, Reason::NoRule, Some("a")),
        ("/a", "b", 200, Reason::NoGroup, None),
        ("/robots.txt", "a", 500, Reason::RobotsTxt, None),
        ("/a", "a", 404, Reason::Status, None),
        ("https://example.org/a", "a", 200, Reason::OtherOrigin, None),
    ] {
        let options = Options { url: Some("https://example.com"), status, ..Options::default() };
        let robots = Robots::parse_with("User-agent: a\nDisallow: /a\n", &options).unwrap();
        let verdict = robots.check(url, agent).unwrap();
        assert_eq!((verdict.reason, verdict.agent.as_deref(), verdict.rule), (reason, expected_agent, None));
    }
}

#[test]
fn crawl_delays_use_untruncated_names() {
    let source =
        "User-agent: MJ12bot/1.4\nUser-agent: Tea/2\nCrawl-delay: 2\nUser-agent: TEA\nUser-agent: *\nCrawl-delay: 3\n";
    let robots = Robots::parse(source).unwrap();
    assert_eq!(robots.crawl_delays(), [("mj12bot".into(), 2.0), ("tea".into(), 2.0), ("*".into(), 3.0)]);
}

#[test]
fn every_known_crawler_finds_its_own_group_by_name_and_by_header() {
    let source: String = CRAWLERS.iter().map(|crawler| format!("User-agent: {}\nAllow: /\n", crawler.token)).collect();
    let robots = Robots::parse(&source).unwrap();
    for (crawler, group_number) in CRAWLERS.iter().zip(1..) {
        for agent in [crawler.token.to_owned(), format!("Mozilla/5.0 (compatible; {}/1.0)", crawler.token)] {
            assert_eq!(robots.check("/", &agent).unwrap().rule.unwrap().line, 2 * group_number, "{agent}");
        }
    }
}

#[test]
fn an_owned_file_is_shared_between_threads() {
    let robots = Robots::parse(&String::from("User-agent: *\nDisallow: /a\n")).unwrap().into_owned();
    assert_eq!(std::thread::scope(|scope| scope.spawn(|| robots.is_allowed("/a", "*")).join().unwrap()), Ok(false));
}
