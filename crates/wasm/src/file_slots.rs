//! Parsed files, in numbered slots. JavaScript decides which slot to load and when to unload it.

use std::cell::RefCell;

use robotscope::Robots;
use wasm_bindgen::prelude::*;

use crate::input_buffers::parse_buffered_file;

thread_local! {
    static SLOTS: RefCell<Vec<Option<Robots<'static>>>> = const { RefCell::new(Vec::new()) };
}

#[inline(always)]
pub fn with_file<T>(slot: usize, read: impl FnOnce(&Robots) -> T) -> T {
    SLOTS.with_borrow(|slots| read(slots[slot].as_ref().expect("the slot must be loaded")))
}

#[wasm_bindgen]
pub fn load_file(
    slot: usize,
    source_len: usize,
    url_len: i32,
    status: u32,
    dialect_index: usize,
) -> Result<(), JsValue> {
    let robots = parse_buffered_file(source_len, url_len, status, dialect_index)?;
    SLOTS.with_borrow_mut(|slots| {
        slots.resize_with(slots.len().max(slot + 1), || None);
        slots[slot] = Some(robots);
    });
    Ok(())
}

#[wasm_bindgen]
pub fn unload_file(slot: usize) {
    SLOTS.with_borrow_mut(|slots| slots[slot] = None);
}
