//! Generates and edits a robots.txt.

use js_sys::Array;
use robotscope::catalogue::Purpose;
use robotscope::generate::{Permission, Plan, Preset, PresetRecord, crawlers_for};
use wasm_bindgen::prelude::*;

use crate::convert::{create_argument_error, to_error, to_js};
use crate::file_slots::with_file;

#[wasm_bindgen]
pub fn list_presets() -> Result<Array, JsValue> {
    PresetRecord::list_all().map(|preset| to_js(&preset)).collect()
}

/// The caller validates `preset_name`.
#[wasm_bindgen]
pub fn generate_file(preset_name: Option<String>, plan: JsValue) -> Result<String, JsValue> {
    let plan: Plan = serde_wasm_bindgen::from_value(plan).map_err(|cause| {
        create_argument_error(&format!("expected a plan with arrays of groups and sitemaps: {cause}"))
    })?;
    plan.with_preset(preset_name.as_deref().and_then(Preset::from_name)).to_text().map_err(to_error)
}

/// Returns `None` for an unknown `purpose`.
#[wasm_bindgen]
pub fn list_crawlers_for_purpose(purpose: &str) -> Option<Vec<String>> {
    Some(crawlers_for(Purpose::named(purpose)?).into_iter().map(String::from).collect())
}

#[wasm_bindgen]
pub fn set_access(slot: usize, crawlers: Vec<String>, is_allowed: bool) -> Result<Vec<u8>, JsValue> {
    let permission = if is_allowed { Permission::Allow } else { Permission::Block };
    with_file(slot, |robots| robots.with_access(&crawlers, permission).map_err(to_error))
}
