//! Presets and plans.

use robotscope::catalogue::Purpose;
use robotscope::generate::Permission::Block;
use robotscope::generate::{Plan, PlannedGroup, Preset, crawlers_for};
use robotscope::{Code, CrawlerAccess, Error, Robots, Severity};

#[test]
fn only_the_staging_preset_gets_a_warning_or_worse() {
    for (preset, name, _) in Preset::ALL {
        let text = preset.plan().to_text().unwrap();
        let findings = Robots::parse(&text).unwrap().audit();
        let serious: Vec<_> =
            findings.iter().filter(|finding| finding.severity > Severity::Info).map(|finding| finding.code).collect();
        assert_eq!(serious, Vec::from_iter((preset == Preset::Staging).then_some(Code::BlocksEverything)), "{name}");
    }
}

#[test]
fn the_opt_out_preset_and_the_opt_out_edit_both_stay_in_search() {
    let edited = Robots::parse("User-agent: *\nDisallow: /a")
        .unwrap()
        .with_access(&crawlers_for(Purpose::AiTraining), Block)
        .unwrap();
    for text in [Preset::NoAiTraining.plan().to_text().unwrap().into_bytes(), edited] {
        let summary = CrawlerAccess::summary(&Robots::parse(&text).unwrap().crawler_access());
        assert_eq!(
            summary,
            "You are opted out of AI training (the file blocks 10 of 10 main training crawlers), and you are still in search."
        );
    }
}

fn plan(agent: &str, pattern: &str, sitemap: &str) -> Result<String, Error> {
    let empty = PlannedGroup { user_agents: vec!["b".into()], crawl_delay: Some(0.5), ..PlannedGroup::default() };
    let group =
        PlannedGroup { user_agents: vec![agent.into()], disallow: vec![pattern.into()], ..PlannedGroup::default() };
    Plan { groups: vec![empty, group], sitemaps: vec![sitemap.into()] }.to_text()
}

#[test]
fn no_value_can_add_a_directive() {
    let expected = "User-agent: b\nAllow: /\nCrawl-delay: 0.5\n\nUser-agent: a\nDisallow: /a%20b\n\nSitemap: https://example.com/s\n";
    assert_eq!(plan(" a", "/a b\n", "https://example.com/s").unwrap(), expected);
    for tail in ["\nDisallow: /", "\rAllow: /", "\0x", "#x", "\u{85}x", "\u{2028}x"] {
        for position in 0..3 {
            let mut values = ["a", "/a", "https://example.com/s"].map(String::from);
            values[position].push_str(tail);
            assert!(matches!(plan(&values[0], &values[1], &values[2]), Err(Error::InvalidValue { .. })), "{values:?}");
        }
    }
    assert!(
        plan("a, b", "/", "https://example.com/").is_err()
            && plan("a", "cart", "https://example.com/").is_err()
            && plan("a", "/", "/s").is_err()
    );
    assert!(Robots::parse("").unwrap().with_access(&["a\nDisallow"], Block).is_err());
}

#[test]
fn a_name_that_would_reach_another_crawler_or_none_is_refused() {
    for (name, expected) in [
        ("Googlebot Image", "Did you mean Googlebot-Image?"),
        ("GPTBot ClaudeBot", "would apply to GPTBot"),
        ("Yandex Images", "would apply to Yandex"),
        ("BadBot; ClaudeBot", "would not apply to ClaudeBot"),
        ("\"GPTBot\"", "would not apply to GPTBot"),
        ("GTPBot", "Did you mean GPTBot?"),
        ("Claude Bot", "Did you mean ClaudeBot?"),
        ("ai-trainng", "the purpose ai-training"),
        ("AI training", "the purpose ai-training"),
        ("SEO", "the purpose seo"),
    ] {
        let errors = [
            plan(name, "/", "https://example.com/s").unwrap_err(),
            Robots::parse("").unwrap().with_access(&[name], Block).unwrap_err(),
        ];
        assert!(errors.iter().all(|error| error.to_string().contains(expected)), "{errors:?}");
    }
    for name in ["BadBot", "Sogou web spider", "MJ12bot", "archive.org_bot", "360Spider", "Yandex", "msnbot"] {
        assert!(plan(name, "/", "https://example.com/s").unwrap().contains(&format!("User-agent: {name}\n")));
    }
    assert!(Robots::parse("User-agent: GTPBot\nAllow: /").unwrap().with_access(&["GTPBot"], Block).is_ok());
}

#[test]
fn several_values_in_one_field_are_refused() {
    let is_refused = |result| matches!(result, Err(Error::MisleadingValue { .. }));
    for pattern in ["/admin /cart", "/admin, /cart", "/admin,/cart", "/admin;/cart", "/a\u{A0}/b", "/*.pdf *.doc"] {
        assert!(is_refused(plan("a", pattern, "https://example.com/s")), "{pattern}");
    }
    for sitemap in ["https://example.com/a https://example.com/b", "https://example.com/a,https://example.com/b"] {
        assert!(is_refused(plan("a", "/", sitemap)), "{sitemap}");
    }
    for pattern in ["/*,*", "/*;jsessionid=", "/a,b/c"] {
        assert!(plan("a", pattern, "https://example.com/s").unwrap().contains(pattern));
    }
}

#[test]
fn a_disallow_that_ties_with_an_allow_is_refused() {
    let mut plan = Preset::AllowAll.plan();
    plan.groups.push(PlannedGroup { user_agents: vec!["*".into()], disallow: vec!["/".into()], ..Default::default() });
    assert!(plan.to_text().unwrap_err().to_string().contains("both allowed and disallowed for *"));
}
