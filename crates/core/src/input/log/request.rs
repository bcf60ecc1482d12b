//! A log line whose values are parsed on demand.

use serde_json::Value;

use super::fields::RequestFields;
use super::json::{self, Schema};
use super::w3c::W3cHeader;
use super::{combined, load_balancer, proxy_manager};

/// A borrowed log line. Only its request target has been extracted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LoggedRequest<'a>(pub(crate) LogLine<'a>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LogLine<'a> {
    Combined(&'a [u8]),
    LoadBalancer(&'a [u8]),
    ProxyManager(&'a [u8]),
    W3c(&'a [u8], &'a W3cHeader),
    Json(&'a Value, &'static Schema),
}

impl<'a> LoggedRequest<'a> {
    /// Parses the line. Each call parses it again.
    pub fn parse_fields(&self) -> RequestFields<'a> {
        match self.0 {
            LogLine::Combined(line) => combined::parse_fields(line).unwrap_or_default(),
            LogLine::LoadBalancer(line) => load_balancer::parse_fields(line).unwrap_or_default(),
            LogLine::ProxyManager(line) => proxy_manager::parse_fields(line).unwrap_or_default(),
            LogLine::W3c(line, header) => header.parse_fields(line),
            LogLine::Json(object, schema) => json::parse_fields(object, schema),
        }
    }
}
