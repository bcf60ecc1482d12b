//! The diff of two files.

use js_sys::{Array, JsString, Reflect};
use robotscope::{Diff, write_diff_csv};
use wasm_bindgen::prelude::*;

use crate::convert::{to_error, to_js};
use crate::csv_output::create_csv_text;
use crate::file_slots::with_file;

fn with_diff<T>(
    before_slot: usize,
    after_slot: usize,
    convert: impl FnOnce(Diff) -> Result<T, JsValue>,
) -> Result<T, JsValue> {
    with_file(before_slot, |before| {
        with_file(after_slot, |after| convert(robotscope::diff(before, after).map_err(to_error)?))
    })
}

#[wasm_bindgen]
pub fn diff_files(before_slot: usize, after_slot: usize) -> Result<JsValue, JsValue> {
    with_diff(before_slot, after_slot, convert_diff)
}

#[wasm_bindgen]
pub fn export_diff_csv(before_slot: usize, after_slot: usize) -> Result<JsString, JsValue> {
    with_diff(before_slot, after_slot, |diff| Ok(create_csv_text(|out| write_diff_csv(&diff.changes, out))))
}

/// Thousands of consecutive changes can have the same `agents`, so each run of equal lists is converted once.
fn convert_diff(mut diff: Diff) -> Result<JsValue, JsValue> {
    let agent_lists: Vec<_> = diff.changes.iter_mut().map(|change| std::mem::take(&mut change.agents)).collect();
    let converted = to_js(&diff)?;
    let (changes, key) = (Array::from(&Reflect::get(&converted, &"changes".into())?), JsValue::from_str("agents"));
    let mut changes = changes.iter();
    for equal_lists in agent_lists.chunk_by(PartialEq::eq) {
        let agents = to_js(&equal_lists[0])?;
        for change in changes.by_ref().take(equal_lists.len()) {
            Reflect::set(&change, &key, &Array::from(&agents))?;
        }
    }
    Ok(converted)
}
