//! The properties of a parsed file, as JavaScript values.

use std::sync::Arc;

use js_sys::{Array, Reflect};
use robotscope::Directive;
use wasm_bindgen::prelude::*;

use crate::convert::to_js;
use crate::file_slots::with_file;

#[wasm_bindgen]
pub fn get_groups(slot: usize) -> Result<Array, JsValue> {
    with_file(slot, |robots| robots.groups().map(|group| to_js(&group)).collect())
}

#[wasm_bindgen]
pub fn get_sitemaps(slot: usize) -> Array {
    with_file(slot, |robots| robots.sitemaps().map(|url| JsValue::from_str(&url)).collect())
}

#[wasm_bindgen]
pub fn get_crawl_delays(slot: usize) -> Result<JsValue, JsValue> {
    with_file(slot, |robots| to_js(&robots.crawl_delays()))
}

#[wasm_bindgen]
pub fn get_parse_errors(slot: usize) -> Array {
    with_file(slot, |robots| robots.parse_errors().iter().map(|error| JsValue::from_str(error)).collect())
}

#[wasm_bindgen]
pub fn get_unreadable_cause(slot: usize) -> Option<String> {
    with_file(slot, |robots| robots.unreadable())
}

/// Below this length, copying the group's names for each row is faster than sharing one string.
const MIN_SHARED_NAME_BYTES: usize = 100;

/// The rows of a group share one string of its names, which can be a thousand characters long.
#[wasm_bindgen]
pub fn get_directives(slot: usize) -> Result<Array, JsValue> {
    let (key, empty_names) = (JsValue::from_str("group"), Arc::<str>::default());
    let mut names = (empty_names.clone(), JsValue::from_str(""));
    let convert_row = |mut directive: Directive| {
        if directive.group.len() < MIN_SHARED_NAME_BYTES {
            return to_js(&directive);
        }
        let group = std::mem::replace(&mut directive.group, empty_names.clone());
        if !Arc::ptr_eq(&group, &names.0) {
            names = (group.clone(), JsValue::from_str(&group));
        }
        let row = to_js(&directive)?;
        Reflect::set(&row, &key, &names.1).map(|_| row)
    };
    with_file(slot, |robots| robots.directives().map(convert_row).collect())
}
