//! The case tables and the corpus, through the crate. `tests/package` runs the same through npm.

use std::collections::BTreeMap;
use std::fs;

use robotscope::{Dialect, Options, Robots};
use robotscope_tests::data::{
    Site, Source, find_shared_path, get_repository_path, read_directory, read_lines, read_list,
};
use serde_json::{Value, json};

fn run_case(case: &Value) {
    let (id, get_text) = (&case["id"], |field: &str| case[field].as_str().unwrap());
    let source = serde_json::from_value::<Source>(case.clone()).unwrap().bytes();
    let options = Options {
        url: case["fileUrl"].as_str().or(case["options"]["url"].as_str()),
        status: case["status"]
            .as_u64()
            .or(case["options"]["status"].as_u64())
            .map_or(200, |status| status.try_into().unwrap()),
        dialect: case["options"]["dialect"].as_str().map_or(Dialect::default(), |name| name.parse().unwrap()),
    };
    for (field, dialect) in [("allowed", options.dialect), ("rfc9309", Dialect::Rfc9309)] {
        if let Some(expected) = case.get(field) {
            let robots = Robots::parse_with(&source, &Options { dialect, ..options }).unwrap();
            let verdict = robots.check(get_text("url"), get_text("agent"));
            assert_eq!(&verdict.map_or(json!("error"), |verdict| json!(verdict.allowed)), expected, "{id} {field}");
            assert_eq!(robots.is_allowed(get_text("url"), get_text("agent")).ok(), expected.as_bool(), "{id} {field}");
        }
    }
    let robots = Robots::parse_with(&source, &options).unwrap();
    if let Some(expected) = case.get("sitemaps") {
        assert_eq!(&json!(robots.sitemaps().collect::<Vec<_>>()), expected, "{id}");
    }
    if let Some(expected) = case.get("crawlDelay") {
        assert_eq!(robots.agent(get_text("agent")).unwrap().crawl_delay(), expected.as_f64(), "{id}");
    }
}

#[test]
fn own_cases() {
    read_directory(&get_repository_path().join("tests/cases")).iter().for_each(run_case);
}

#[test]
fn shared_cases() {
    let Some(directory) = find_shared_path("conformance") else { return };
    read_directory(&directory).iter().for_each(run_case);
}

#[test]
fn shared_engine_cases() {
    for path in ["cases/engines.jsonl", "cases/yandex.jsonl"].into_iter().filter_map(find_shared_path) {
        read_lines(&path).iter().for_each(run_case);
    }
}

#[test]
fn corpus_verdicts() {
    let Some(directory) = find_shared_path("corpus") else { return };
    for site in read_directory::<Site>(&directory) {
        let source = site.source.bytes();
        let robots = Robots::parse(&source).unwrap();
        for (agent, verdicts) in &site.allowed {
            assert_eq!(verdicts.len(), site.urls.len() + site.probes.len());
            for (url, verdict) in site.urls.iter().chain(&site.probes).zip(verdicts.chars()) {
                assert_eq!(robots.is_allowed(url, agent), Ok(verdict == '1'), "{agent} {url}");
            }
        }
    }
}

#[test]
fn shared_url_lists() {
    let Some(directory) = find_shared_path("url-lists") else { return };
    let expected: BTreeMap<String, Vec<String>> =
        serde_json::from_slice(&fs::read(directory.join("expected.json")).unwrap()).unwrap();
    assert!(!expected.is_empty());
    for (name, urls) in expected {
        let (actual, report) = read_list(&fs::read(directory.join(&name)).unwrap(), None).unwrap();
        assert_eq!((actual, report.skipped), (urls, 0), "{name}");
    }
}
