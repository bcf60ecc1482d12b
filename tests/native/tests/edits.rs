//! Fixes and blocks, on the shared cases and on real files.

use robotscope::generate::Permission;
use robotscope::{Dialect, Error, Options, Robots, RuleKind, diff};
use robotscope_tests::data::{Source, find_shared_path, read_lines};
use robotscope_tests::edit_invariants::*;
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EditCase {
    id: String,
    robots: String,
    action: String,
    options: CaseOptions,
    crawler: String,
    equals: Option<String>,
    contains: Vec<String>,
    omits: Vec<String>,
    verdicts: Vec<(String, String, bool)>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseOptions {
    url: Option<String>,
}

#[test]
fn the_shared_edit_cases_pass() -> Result<(), Error> {
    let Some(path) = find_shared_path("cases/edits.jsonl") else { return Ok(()) };
    for case in read_lines::<EditCase>(&path) {
        let robots =
            Robots::parse_with(&case.robots, &Options { url: case.options.url.as_deref(), ..Options::default() })?;
        let edited = match &*case.action {
            "fix" => robots.fix_all(false, &[])?,
            "fix-intent" => robots.fix_all(true, &[])?,
            "block-allow" => {
                let blocked = robots.with_access(&[&case.crawler], Permission::Block)?;
                assert_ne!(blocked, robots.source());
                let allowed = Robots::parse(&blocked)?.with_access(&[&case.crawler], Permission::Allow)?;
                assert_equivalent(robots.source(), &allowed, Dialect::Google);
                allowed
            }
            action => panic!("unknown action {action}"),
        };
        let text = String::from_utf8(edited).unwrap();
        let context = format!("{}: {text}", case.id);
        assert!(case.equals.is_none_or(|expected| expected == text), "{context}");
        assert!(case.contains.iter().all(|part| text.contains(part)), "{context}");
        assert!(!case.omits.iter().any(|part| text.contains(part)), "{context}");
        for (agent, url, allowed) in case.verdicts {
            assert_eq!(Robots::parse(&text)?.is_allowed(&url, &agent)?, allowed, "{agent} {url} {context}");
        }
    }
    Ok(())
}

fn read_real_files() -> Vec<Vec<u8>> {
    let paths = ["recent/sites.jsonl.gz", "corpus/sites.jsonl.gz"].into_iter().filter_map(find_shared_path);
    paths.flat_map(|path| read_lines::<Source>(&path)).map(|source| source.bytes()).collect()
}

#[test]
fn bulk_fixes_lose_no_rule_of_a_real_file() {
    for source in read_real_files() {
        Dialect::ALL.iter().copied().for_each(|dialect| assert_bulk_fix_invariants(&source, dialect));
    }
}

#[test]
fn bulk_fixes_reverse_no_allow_that_a_real_file_gives_a_named_crawler() {
    for source in read_real_files() {
        let before = parse(&source, Dialect::Google);
        let fixed = before.fix_all(true, &[]).unwrap();
        let after = parse(&fixed, Dialect::Google);
        for change in diff(&before, &after).unwrap().changes {
            let was_allowed_by_rule = change.before.rule.as_ref().is_some_and(|rule| rule.directive == RuleKind::Allow);
            assert!(!was_allowed_by_rule || change.before.agent.as_deref() == Some("*"), "{change:?}");
        }
    }
}

#[test]
fn block_then_allow_restores_each_crawler_of_a_real_file() {
    let files = read_real_files();
    let mut round_trip_count = 0;
    for source in &files {
        let robots = parse(source, Dialect::Google);
        let entries = robots.crawler_access();
        let named = entries.iter().filter(|entry| {
            let has_own_group = entry.agent.as_ref().is_some_and(|agent| agent.eq_ignore_ascii_case(&entry.token));
            has_own_group && entry.access != robotscope::Access::None
        });
        let mut crawlers: Vec<&str> = named.map(|entry| &*entry.token).chain(["GPTBot", "Googlebot"]).collect();
        // A name such as `Googlebot Image` is refused.
        crawlers.retain(|name| Robots::parse("").unwrap().with_access(&[name], Permission::Block).is_ok());
        for &dialect in Dialect::ALL {
            round_trip_count += assert_block_round_trips(source, &crawlers, dialect);
        }
    }
    assert!(round_trip_count >= 4 * files.len());
}

#[test]
fn blocking_then_allowing_a_purpose_keeps_the_owners_own_blocks() {
    let crawlers = robotscope::generate::crawlers_for(robotscope::catalogue::Purpose::AiTraining);
    for source in read_real_files() {
        let Ok(blocked) = parse(&source, Dialect::Google).with_access(&crawlers, Permission::Block) else { continue };
        if blocked != source {
            let allowed = parse(&blocked, Dialect::Google).with_access(&crawlers, Permission::Allow).unwrap();
            assert_equivalent(&source, &allowed, Dialect::Google);
        }
    }
}
