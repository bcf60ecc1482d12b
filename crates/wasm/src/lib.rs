//! Converts types and calls `robotscope`. The package's TypeScript is the only caller.
//!
//! A call into wasm costs more than matching a URL. So JavaScript writes its text directly into
//! [`input_buffers`], identifies a parsed file by its index in [`file_slots`], and receives integers.

#[cfg(feature = "analysis")]
mod analysis;
#[cfg(feature = "base")]
mod base;
mod convert;
#[cfg(any(feature = "base", feature = "analysis"))]
mod csv_output;
#[cfg(any(feature = "base", feature = "analysis"))]
mod file_slots;
#[cfg(any(feature = "base", feature = "analysis"))]
mod input_buffers;
#[cfg(feature = "lists")]
mod lists;

use wasm_bindgen::prelude::*;

/// Smaller and faster than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn install_panic_hook() {
    console_error_panic_hook::set_once();
}
