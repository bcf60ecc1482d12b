//! Verdicts for one agent. Its name, or the URL, is in the short buffer.

use std::cell::RefCell;

use robotscope::{Agent, AgentId, Decision};
use wasm_bindgen::prelude::*;

use crate::convert::{to_error, to_js};
use crate::file_slots::with_file;
use crate::input_buffers::INPUT_BUFFERS;

thread_local! {
    static OUTPUT_BUFFER: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

#[inline(always)]
fn with_agent<T>(slot: usize, agent_id: u32, byte_count: usize, read: impl FnOnce(Agent, &[u8]) -> T) -> T {
    INPUT_BUFFERS.with_borrow(|buffers| {
        with_file(slot, |robots| read(robots.agent_by_id(AgentId(agent_id)), &buffers.short[..byte_count]))
    })
}

/// Bits 0–1 are the `UrlOutcome` discriminant, and the rest is the deciding line.
fn pack_decision(decision: Option<Decision>) -> u32 {
    decision.map_or(3, |Decision { allowed, line, .. }| line.unwrap_or(0) << 2 | allowed.map_or(2, u32::from))
}

#[wasm_bindgen]
pub fn resolve_agent_id(slot: usize, byte_count: usize) -> Result<u32, JsValue> {
    INPUT_BUFFERS.with_borrow(|buffers| {
        with_file(slot, |robots| Ok(robots.agent(&buffers.short[..byte_count]).map_err(to_error)?.id().0))
    })
}

#[wasm_bindgen]
pub fn get_crawl_delay(slot: usize, agent_id: u32) -> Option<f64> {
    with_agent(slot, agent_id, 0, |agent, _| agent.crawl_delay())
}

#[wasm_bindgen]
pub fn decide_url(slot: usize, agent_id: u32, byte_count: usize) -> u32 {
    with_agent(slot, agent_id, byte_count, |agent, url| pack_decision(agent.try_decide(url)))
}

/// Slower than [`decide_url`], but returns the error for a URL that has no verdict.
#[wasm_bindgen]
pub fn is_allowed(slot: usize, agent_id: u32, byte_count: usize) -> Result<bool, JsValue> {
    with_agent(slot, agent_id, byte_count, |agent, url| agent.is_allowed(url).map_err(to_error))
}

#[wasm_bindgen]
pub fn check_url(slot: usize, agent_id: u32, byte_count: usize) -> Result<JsValue, JsValue> {
    with_agent(slot, agent_id, byte_count, |agent, url| to_js(&agent.check(url).map_err(to_error)?))
}

/// Decides the `url_count` NUL-separated URLs in the long buffer, and returns a pointer to the packed decisions.
/// Returns null if a URL contains a NUL.
#[wasm_bindgen]
pub fn decide_batch(slot: usize, agent_id: u32, byte_count: usize, url_count: usize) -> *const u32 {
    OUTPUT_BUFFER.with_borrow_mut(|decisions| {
        decisions.clear();
        INPUT_BUFFERS.with_borrow(|buffers| {
            with_file(slot, |robots| {
                let (agent, urls) = (robots.agent_by_id(AgentId(agent_id)), &buffers.long[..byte_count]);
                let mut start = 0;
                for end in memchr::memchr_iter(0, urls).chain([byte_count]).take(url_count + 1) {
                    decisions.push(pack_decision(agent.try_decide(&urls[start..end])));
                    start = end + 1;
                }
            });
        });
        if decisions.len() == url_count { decisions.as_ptr() } else { std::ptr::null() }
    })
}
