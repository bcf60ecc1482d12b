//! Converts results and errors to JavaScript values.

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// `None` becomes `null`, as the package's types declare.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}

pub fn to_error(error: robotscope::Error) -> JsValue {
    set_error_code(js_sys::Error::new(&error.to_string()).into(), error.get_code())
}

/// A `TypeError` with the code `invalid-argument`.
#[cfg(feature = "analysis")]
pub fn create_argument_error(message: &str) -> JsValue {
    set_error_code(js_sys::TypeError::new(message).into(), "invalid-argument")
}

pub fn set_error_code(error: JsValue, code: &str) -> JsValue {
    // This cannot fail on a new error object.
    _ = Reflect::set(&error, &JsValue::from_str("code"), &JsValue::from_str(code));
    error
}
