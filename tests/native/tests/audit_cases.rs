//! The shared audit cases.

use std::collections::BTreeMap;

use robotscope::{Options, Robots, Severity};
use robotscope_tests::data::{find_shared_path, read_lines};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct AuditCase {
    id: String,
    robots: String,
    options: CaseOptions,
    /// The lowest acceptable severity of each code.
    reports: BTreeMap<String, String>,
    omits: Vec<String>,
    max_severity: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseOptions {
    url: Option<String>,
    status: Option<u16>,
}

fn parse_severity(name: &str) -> Severity {
    let severities = [Severity::Info, Severity::Warning, Severity::Error, Severity::Critical];
    severities.into_iter().find(|severity| severity.name() == name).unwrap()
}

#[test]
fn the_shared_audit_cases_pass() {
    let Some(path) = find_shared_path("cases/audit.jsonl") else { return };
    for AuditCase { id, robots, options, reports, omits, max_severity } in read_lines(&path) {
        let options =
            Options { url: options.url.as_deref(), status: options.status.unwrap_or(200), ..Options::default() };
        let findings = Robots::parse_with(&robots, &options).unwrap().audit();
        let get_severity = |code: &str| {
            findings.iter().filter(|finding| finding.code.name() == code).map(|finding| finding.severity).max()
        };
        for (code, min_severity) in reports {
            assert!(get_severity(&code) >= Some(parse_severity(&min_severity)), "{id}: {code} {findings:?}");
        }
        assert!(omits.iter().all(|code| get_severity(code).is_none()), "{id}: {findings:?}");
        let max_severity = max_severity.map_or(Severity::Critical, |name| parse_severity(&name));
        assert!(findings.iter().all(|finding| finding.severity <= max_severity), "{id}: {findings:?}");
    }
}
