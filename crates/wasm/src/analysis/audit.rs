//! The audit and its fixes.

use js_sys::{Array, JsString};
use robotscope::{CheckRecord, Code, FindingRecord, FixOptions, ReturnedFinding, write_findings_csv};
use wasm_bindgen::prelude::*;

use crate::convert::{create_argument_error, to_error, to_js};
use crate::csv_output::create_csv_text;
use crate::file_slots::with_file;

#[wasm_bindgen]
pub fn audit_file(slot: usize) -> Result<JsValue, JsValue> {
    with_file(slot, |robots| to_js(&FindingRecord::all(robots.source(), &robots.audit())))
}

#[wasm_bindgen]
pub fn apply_fixes(slot: usize, findings: JsValue, intent: bool, manual: bool) -> Result<Vec<u8>, JsValue> {
    let findings = serde_wasm_bindgen::from_value(findings)
        .map_err(|_| create_argument_error("expected the findings to be an array of those that audit returns"))?;
    let options = FixOptions { intent, manual };
    with_file(slot, |robots| ReturnedFinding::apply_fixes(robots.source(), findings, options).map_err(to_error))
}

#[wasm_bindgen]
pub fn fix_all(slot: usize, intent: bool, ignored_names: Vec<String>) -> Result<Vec<u8>, JsValue> {
    let parse_code = |name: &String| {
        Code::from_name(name).ok_or_else(|| create_argument_error(&format!("expected a finding's code, got {name:?}")))
    };
    let ignored = ignored_names.iter().map(parse_code).collect::<Result<Vec<_>, _>>()?;
    with_file(slot, |robots| robots.fix_all(intent, &ignored).map_err(to_error))
}

#[wasm_bindgen]
pub fn export_findings_csv(slot: usize, source_name: &str) -> JsString {
    let findings = with_file(slot, |robots| robots.audit());
    create_csv_text(|out| write_findings_csv([(source_name, &findings[..])], out))
}

#[wasm_bindgen]
pub fn list_checks() -> Result<Array, JsValue> {
    Code::ALL.iter().map(|&code| to_js(&CheckRecord::from(code))).collect()
}
