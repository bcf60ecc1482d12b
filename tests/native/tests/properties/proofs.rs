//! The diff, crawler access and the findings on redundant rules, against brute force.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use robotscope::generate::Permission;
use robotscope::{Access, Code, Dialect, Options, Robots, diff};
use robotscope_tests::brute_force::{URLS, collect_decisions};
use robotscope_tests::edit_invariants::assert_fix_invariants;

use crate::generate::{create_seeded_config, generate_text};

const AGENTS: [&str; 6] = ["Googlebot", "Applebot", "AdsBot-Google", "bingbot", "YandexBot", "Amazonbot"];

fn generate_rule() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &["a", "a", "b", "/", ".", "?", "%", "$", "*", "*", "*", "/../", "index.html"];
    (select(&["Allow: /", "Disallow: /", "Disallow: /", "Allow: *", "Disallow: *"][..]), generate_text(PIECES, 4))
        .prop_map(|(start, rest)| format!("{start}{}\n", String::from_utf8(rest).unwrap()))
}

fn generate_lines() -> impl Strategy<Value = Vec<String>> {
    const OTHER_LINES: &[&str] = &[
        "User-agent: *",
        "User-agent: Googlebot",
        "User-agent: Applebot",
        "User-agent: Yandex",
        "User-agent: bingbot",
        "Crawl-delay: 1",
        "Disallow:",
        "",
    ];
    let agent = select(OTHER_LINES).prop_map(|line| format!("{line}\n"));
    vec(prop_oneof![3 => generate_rule(), 1 => agent], 0..8)
}

fn format_file(lines: &[String]) -> String {
    format!("User-agent: *\n{}", lines.concat())
}

fn parse(source: &str, dialect: Dialect, status: u16) -> Robots<'_> {
    Robots::parse_with(source, &Options { dialect, status, ..Options::default() }).unwrap()
}

/// Two unrelated files, or a file and a copy with one line replaced.
fn generate_pair() -> impl Strategy<Value = [String; 2]> {
    let edited = (generate_lines(), generate_rule(), 0..8_usize).prop_map(|(before, new, index)| {
        let mut after = before.clone();
        after.splice(index.min(before.len())..(index + 1).min(before.len()), [new]);
        [before, after]
    });
    prop_oneof![[generate_lines(), generate_lines()], edited].prop_map(|sides| sides.map(|lines| format_file(&lines)))
}

proptest! {
    #![proptest_config(create_seeded_config(500))]

    #[test]
    fn the_diff_lists_every_flip_and_only_real_ones(
        [old, new] in generate_pair(),
        dialect in select(Dialect::ALL),
        status in select(&[200, 200, 200, 200, 200, 200, 404, 503][..]),
    ) {
        let (old, new) = (parse(&old, dialect, 200), parse(&new, dialect, status));
        let diff = diff(&old, &new).unwrap();
        prop_assert!(diff.complete);
        prop_assert_eq!(diff.equivalent, Some(diff.changes.is_empty()));
        for agent in AGENTS {
            let mut listed = Vec::new();
            for change in diff.changes.iter().filter(|change| change.agents.iter().any(|name| name == agent)) {
                let [before, after] = [&old, &new].map(|side| side.agent(agent).unwrap().decide(&change.example).unwrap());
                prop_assert_ne!(before.allowed, after.allowed);
                prop_assert_eq!([before.line, after.line], [&change.before, &change.after].map(|side| side.rule.as_ref().map(|rule| rule.line)));
                prop_assert!(!listed.contains(&(before.line, after.line)));
                listed.push((before.line, after.line));
            }
            for ((before, after), url) in collect_decisions(&old, agent).iter().zip(collect_decisions(&new, agent)).zip(&*URLS) {
                prop_assert!(before.allowed == after.allowed || listed.contains(&(before.line, after.line)), "{agent} {url}");
            }
        }
    }

    #[test]
    fn access_agrees_with_the_verdicts(lines in generate_lines(), dialect in select(Dialect::ALL)) {
        let source = format_file(&lines);
        let robots = parse(&source, dialect, 200);
        for crawler in robots.crawler_access().iter().filter(|crawler| AGENTS.contains(&&*crawler.token)) {
            prop_assert!(crawler.proved);
            for decision in collect_decisions(&robots, &crawler.token) {
                prop_assert_ne!(crawler.access, if decision.allowed == Some(true) { Access::None } else { Access::All });
                prop_assert!(decision.line.is_none_or(|line| crawler.lines.contains(&line)));
            }
            // Brute force cannot rule out a longer URL, but the diff, which it has tested, can.
            for (status, access) in [(404, Access::All), (503, Access::None)] {
                let extreme = parse("", dialect, status);
                if extreme.is_allowed("/", &*crawler.token) != Ok(access == Access::All) {
                    continue; // No status blocks Yandex or Amazon.
                }
                let differs = diff(&robots, &extreme).unwrap().changes.iter().any(|change| change.agents.contains(&crawler.token));
                prop_assert_eq!(differs, crawler.access != access);
            }
        }
    }

    #[test]
    fn an_overridden_rule_loses_on_every_url(lines in vec(generate_rule(), 2..7), dialect in select(Dialect::ALL)) {
        let source = format_file(&lines);
        let robots = parse(&source, dialect, 200);
        for finding in robots.audit().iter().filter(|finding| finding.code == Code::OverriddenRule) {
            for verdict in URLS.iter().map(|url| robots.check(url, "*").unwrap()) {
                let Some(winner) = verdict.rule else { continue };
                prop_assert_ne!(winner.line, finding.line);
                prop_assert!(verdict.outranked.iter().all(|loser| loser.line != finding.line || loser.directive != winner.directive));
            }
        }
    }

    #[test]
    fn setting_one_crawlers_access_leaves_the_others_alone(
        lines in vec(prop_oneof![generate_lines().prop_map(|lines| lines.concat()), select(&["Disallow: /\n", "User-agent: GPTBot # why\n", "Crawl-delay: 1\n"][..]).prop_map(String::from)], 0..5),
        permission in select(&[Permission::Allow, Permission::Block][..]),
    ) {
        let source = format_file(&lines);
        let before = Robots::parse(&source).unwrap();
        let edited = String::from_utf8(before.with_access(&["GPTBot"], permission).unwrap()).unwrap();
        let after = Robots::parse(&edited).unwrap();
        for change in diff(&before, &after).unwrap().changes {
            prop_assert_eq!(&*change.agents, ["GPTBot"]);
        }
        let access = after.crawler_access().into_iter().find(|crawler| crawler.token == "GPTBot").unwrap().access;
        prop_assert_eq!(access == Access::None, permission == Permission::Block);
        prop_assert_eq!(edited.matches("# why").count(), source.matches("# why").count());
    }

    #[test]
    fn removing_redundant_rules_changes_no_verdict(lines in generate_lines()) {
        assert_fix_invariants(format_file(&lines).as_bytes());
    }
}
