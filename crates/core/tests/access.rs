//! Per-crawler access, its CSV and its summary.

use robotscope::catalogue::{CRAWLERS, Claim};
use robotscope::{Access, CrawlerAccess, Options, Robots, write_access_csv};

const SOURCE: &str = "User-agent: *\nContent-Signal: search=yes, ai-train=no\nDisallow: /cart\nCrawl-delay: 2\n\n\
                    User-agent: Googlebot\nContent-Usage: /blog train-ai=n\nDisallow: /a\nAllow: /a*\n\n\
                    User-agent: =Tea42bot\nDisallow: *\n";

#[test]
fn each_crawler_has_its_access_group_and_lines() {
    let robots = Robots::parse(SOURCE).unwrap();
    let crawlers = robots.crawler_access();
    assert_eq!(crawlers.len(), CRAWLERS.len() + 2);
    let get_crawler = |token: &str| crawlers.iter().find(|crawler| crawler.token == token).unwrap();
    for (token, access, agent, lines, delay) in [
        ("bingbot", Access::Some, Some("*"), &[3][..], Some(2.0)),
        ("Applebot", Access::All, Some("googlebot"), &[9], None),
        ("AdsBot-Google", Access::All, None, &[], None),
        ("=Tea42bot", Access::None, Some("=tea42bot"), &[12], None),
    ] {
        let crawler = get_crawler(token);
        assert_eq!(
            (crawler.access, crawler.agent.as_deref(), &crawler.lines[..], crawler.crawl_delay),
            (access, agent, lines, delay)
        );
    }
    assert_eq!((get_crawler("bingbot").obeys_crawl_delay, get_crawler("Bytespider").verified), (Claim::Yes, false));

    let mut csv = Vec::new();
    write_access_csv(&crawlers, &mut csv).unwrap();
    let csv = String::from_utf8(csv).unwrap();
    assert!(csv.contains("\r\nApplebot,Apple,search,all,googlebot,9,,no,yes,yes,train-ai=n on /blog,"), "{csv}");
    assert!(csv.ends_with("'=Tea42bot,,other,none,'=tea42bot,12,,unknown,unknown,no,,,no-pages,google,no\r\n*,,other,some,*,3,2,unknown,unknown,no,\"search=yes, ai-train=no\",,most-pages,google,no\r\n"), "{csv}");
}

#[test]
fn the_summary_reports_training_and_search_access() {
    let training_crawlers = CRAWLERS.iter().filter(|crawler| crawler.decides_training());
    let opt_out_source: String =
        training_crawlers.map(|crawler| format!("User-agent: {}\nDisallow: /\n", crawler.token)).collect();
    for (source, status, expected) in [
        (
            "User-agent: bingbot\nDisallow: /\nAllow: /ads.txt",
            200,
            "You are not opted out of AI training, and you are out of Bing's search: bingbot cannot fetch any page.",
        ),
        (
            "User-agent: Googlebot\nDisallow: /*/",
            200,
            "You are not opted out of AI training, and you are only partly in search: Googlebot cannot fetch most pages.",
        ),
        ("", 200, "You are not opted out of AI training, and you are still in search."),
        (
            &opt_out_source,
            200,
            "You are opted out of AI training (the file blocks 10 of 10 main training crawlers), and you are still in search.",
        ),
        (
            &opt_out_source.replace("CCBot", "x"),
            200,
            "You are only partly opted out of AI training (the file blocks 9 of 10 main training crawlers, but not CCBot), and you are still in search.",
        ),
        (
            "",
            503,
            "You are only partly opted out of AI training (the file blocks 9 of 10 main training crawlers, but not Amazonbot), \
             and you are out of search: Googlebot and bingbot cannot fetch any page.",
        ),
    ] {
        let robots = Robots::parse_with(source, &Options { status, ..Options::default() }).unwrap();
        assert_eq!(CrawlerAccess::summary(&robots.crawler_access()), expected);
    }
}

#[test]
fn the_summary_names_a_blocked_home_page_and_an_ignored_file() {
    let summarize = |source: &str, url| {
        let robots = Robots::parse_with(source, &Options { url: Some(url), ..Options::default() }).unwrap();
        CrawlerAccess::summary(&robots.crawler_access())
    };
    let summary = summarize("User-agent: *\nDisallow: /$\n", "https://example.com/robots.txt");
    assert!(summary.ends_with("Googlebot and bingbot cannot fetch the home page."), "{summary}");
    let summary = summarize("User-agent: *\nDisallow: /\n", "https://example.com/blog/robots.txt");
    assert!(summary.starts_with("Crawlers ignore this file"), "{summary}");
}
