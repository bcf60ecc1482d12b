//! Reads the lines of an access log into records.

use std::io::Read;

use super::escaping::{Escaping, append_unescaped};
use super::fields::LineTarget;
use super::request::{LogLine, LoggedRequest};
use super::w3c::{FIELDS_DIRECTIVE, SOFTWARE_DIRECTIVE, W3cHeader};
use super::{combined, json, load_balancer, proxy_manager};
use crate::input::collector::Collector;
use crate::input::error::ListResult;
use crate::input::report::Format;
use crate::input::rows::visit_rows;
use crate::text::bytes::starts_with_ignore_case;
use crate::url::split::Url;

pub(crate) fn read_log(input: &mut dyn Read, format: Format, collector: &mut Collector) -> ListResult {
    collector.report.format = format;
    // W3C directives can change within a file.
    let (mut header, mut software) = (None, None::<Vec<u8>>);
    let mut target = Vec::new();
    visit_rows(input, None, &mut |row, record| {
        let line = record.as_slice().trim_ascii();
        target.clear();
        match format {
            Format::W3cLog if starts_with_ignore_case(line, SOFTWARE_DIRECTIVE) => {
                software = Some(line[SOFTWARE_DIRECTIVE.len()..].trim_ascii().to_vec());
            }
            Format::W3cLog if starts_with_ignore_case(line, FIELDS_DIRECTIVE) => {
                header = Some(W3cHeader::parse(line, software.take().as_deref())?);
            }
            _ if line.is_empty() || line.starts_with(b"#") => {}
            Format::W3cLog => match &header {
                Some(header) if header.read_target(line, &mut target).is_some() => {
                    add_request(row, &target, LogLine::W3c(line, header), collector)?;
                }
                _ => collector.skip_invalid_row(row, line),
            },
            Format::JsonLog => read_json_line(row, line, collector)?,
            _ => read_text_line(row, line, format, &mut target, collector)?,
        }
        Ok(())
    })
}

/// `target` is an empty buffer that is reused between lines.
fn read_text_line(
    row: u64,
    line: &[u8],
    format: Format,
    target: &mut Vec<u8>,
    collector: &mut Collector,
) -> ListResult {
    let (line_target, log_line) = match format {
        Format::LoadBalancerLog => (load_balancer::find_target(line), LogLine::LoadBalancer(line)),
        Format::ProxyManagerLog => (proxy_manager::find_target(line), LogLine::ProxyManager(line)),
        _ => (combined::find_target(line), LogLine::Combined(line)),
    };
    match line_target {
        Some(LineTarget::Target(logged_target)) => {
            append_unescaped(logged_target, Escaping::Backslash, target);
            let target = if format == Format::LoadBalancerLog { strip_origin(target) } else { target };
            return add_request(row, target, log_line, collector);
        }
        Some(LineTarget::Absent(request)) => collector.skip_pathless_request(row, request),
        None => collector.skip_invalid_row(row, line),
    }
    Ok(())
}

fn read_json_line(row: u64, line: &[u8], collector: &mut Collector) -> ListResult {
    let Some(object) = json::parse_object(line) else {
        collector.skip_invalid_row(row, line);
        return Ok(());
    };
    let Some((schema, target)) = json::find_target(&object) else {
        collector.skip_pathless_request(row, b"-");
        return Ok(());
    };
    add_request(row, strip_origin(target.as_bytes()), LogLine::Json(&object, schema), collector)
}

/// Load balancers prepend the scheme, host and port to the target that the client sent.
fn strip_origin(target: &[u8]) -> &[u8] {
    let path = Url::split(target).filter(|url| url.scheme.is_some()).map(|url| &url.text[url.path_start..]);
    path.filter(|path| path.starts_with(b"/")).unwrap_or(target)
}

/// A request target is a path or an absolute URL (RFC 9112 §3.2), never a host and path.
fn add_request(row: u64, target: &[u8], line: LogLine, collector: &mut Collector) -> ListResult {
    let request = Some(LoggedRequest(line));
    if target.starts_with(b"//") && Url::split(target).is_some_and(|url| url.authority.is_some()) {
        // The WHATWG serialisation of such a path. Dot-segment removal restores it before matching.
        collector.add_entry(row, &[b"/.", target].concat(), None, request, || Ok(None))
    } else if target.starts_with(b"/") || Url::is_absolute(target) {
        collector.add_entry(row, target, None, request, || Ok(None))
    } else {
        collector.skip_pathless_request(row, target);
        Ok(())
    }
}
