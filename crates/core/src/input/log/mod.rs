//! Access logs. Each supported format has one file.

mod combined;
pub(crate) mod detect;
mod escaping;
pub(crate) mod fields;
mod json;
mod load_balancer;
mod proxy_manager;
pub(crate) mod reader;
pub(crate) mod request;
mod tokenizer;
mod w3c;
