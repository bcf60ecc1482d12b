//! Findings as a SARIF 2.1.0 log.

use robotscope::{Code, FindingRecord, Severity};
use serde_json::{Value, json};

use super::SourceFinding;
use crate::codes::format_examples;
use crate::source::is_site_url;

/// GitHub accepts 1,000 locations for a result, including the primary one.
const MAX_RELATED_LOCATIONS: usize = 999;

pub(super) fn create_log<'a>(findings: impl Iterator<Item = SourceFinding<'a>>) -> Value {
    let driver = json!({ "name": "robotscope", "version": env!("CARGO_PKG_VERSION"), "rules": Code::ALL.iter().copied().map(create_rule).collect::<Value>() });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "columnKind": "utf16CodeUnits", "results": findings.map(create_result).collect::<Value>() }],
    })
}

fn create_rule(code: Code) -> Value {
    json!({
        "id": code.name(),
        "shortDescription": { "text": escape_braces(code.title()) },
        "fullDescription": { "text": escape_braces(code.reason()) },
        "help": { "text": escape_braces(&format!("{}\n\n{}", code.reason(), format_examples(code))) },
        "defaultConfiguration": { "level": get_level(code.severity()) },
    })
}

fn create_result(SourceFinding { source, finding }: SourceFinding) -> Value {
    let uri = encode_uri(source);
    let mut result = json!({
        "ruleId": finding.code,
        "level": get_level(finding.severity),
        "message": create_message(finding.message),
        "locations": [{ "physicalLocation": create_physical_location(&uri, &finding) }],
    });
    if !finding.occurrences.is_empty() {
        let create_related_location = |(id, occurrence): (usize, &FindingRecord)| {
            json!({
                "id": id,
                "physicalLocation": create_physical_location(&uri, occurrence),
                "message": create_message(occurrence.message),
            })
        };
        result["relatedLocations"] =
            (1..=MAX_RELATED_LOCATIONS).zip(&finding.occurrences).map(create_related_location).collect();
    }
    result
}

fn create_physical_location(uri: &str, finding: &FindingRecord) -> Value {
    json!({
        "artifactLocation": { "uri": uri },
        "region": {
            "startLine": finding.line,
            "startColumn": finding.column + 1,
            "endLine": finding.line,
            "endColumn": finding.end_column + 1,
        },
    })
}

/// In a SARIF message, brackets delimit a link.
fn create_message(text: &str) -> Value {
    json!({ "text": escape_braces(text).replace('[', "\\[").replace(']', "\\]") })
}

/// Single braces delimit a placeholder (SARIF 2.1.0 §3.11.5).
fn escape_braces(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

fn get_level(severity: Severity) -> &'static str {
    match severity {
        Severity::Info => "note",
        Severity::Warning => "warning",
        Severity::Error | Severity::Critical => "error",
    }
}

/// A site becomes the relative URI `host/robots.txt`, since GitHub rejects an upload with an `https` artifact.
fn encode_uri(source: &str) -> String {
    let encode_segment =
        |name: &str| url::form_urlencoded::byte_serialize(name.as_bytes()).collect::<String>().replace('+', "%20");
    let encode_path =
        |path: &str| path.split(std::path::is_separator).map(encode_segment).collect::<Vec<_>>().join("/");
    match source.split_once("://").filter(|_| is_site_url(source)) {
        // A URL's path is already percent-encoded.
        Some((_, host_and_path)) => encode_path(host_and_path).replace("%25", "%"),
        None => encode_path(source),
    }
}
