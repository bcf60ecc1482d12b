//! Crawler access, and a file's sitemaps.

use js_sys::JsString;
use robotscope::{CrawlerAccess, write_access_csv, write_sitemaps_csv};
use wasm_bindgen::prelude::*;

use crate::convert::to_js;
use crate::csv_output::create_csv_text;
use crate::file_slots::with_file;

#[wasm_bindgen]
pub fn get_crawler_access(slot: usize) -> Result<JsValue, JsValue> {
    with_file(slot, |robots| to_js(&robots.crawler_access()))
}

#[wasm_bindgen]
pub fn get_crawler_summary(slot: usize) -> String {
    with_file(slot, |robots| CrawlerAccess::summary(&robots.crawler_access()))
}

#[wasm_bindgen]
pub fn export_crawlers_csv(slot: usize) -> JsString {
    with_file(slot, |robots| create_csv_text(|out| write_access_csv(&robots.crawler_access(), out)))
}

#[wasm_bindgen]
pub fn export_sitemaps_csv(slot: usize) -> JsString {
    with_file(slot, |robots| create_csv_text(|out| write_sitemaps_csv(robots, out)))
}

#[wasm_bindgen]
pub fn describe_unknown_agent(slot: usize, agent: &str) -> Option<String> {
    with_file(slot, |robots| robots.describe_unknown_agent(agent))
}
