//! Sitemaps and sitemap indexes.

use std::io::BufRead;

use quick_xml::events::Event;

use super::collector::{Collector, Rejection};
use super::error::{ListError, ListResult};
use super::report::Format;
use crate::text::display::create_excerpt;

/// The element depth of `urlset/url/loc`. An image's `loc` is at depth 4.
const LOC_DEPTH: usize = 3;

pub(crate) fn read_sitemap(input: &mut dyn BufRead, collector: &mut Collector) -> ListResult {
    read_entries(input, collector).inspect_err(|_| {
        // Without a sitemap's root element, the file is other markup.
        if collector.report.format == Format::default() {
            collector.rejection = Some(Rejection::UnsupportedFormat);
        }
    })
}

fn read_entries(input: &mut dyn BufRead, collector: &mut Collector) -> ListResult {
    let mut reader = quick_xml::Reader::from_reader(input);
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut depth, mut entry_count) = (Vec::new(), 0, 0);
    let mut loc: Option<String> = None;
    loop {
        buffer.clear();
        let create_xml_error = |cause: &dyn std::fmt::Display| {
            ListError::from_message(format!(
                "the sitemap is not valid XML after entry {entry_count}: {}",
                create_excerpt(cause.to_string().as_bytes())
            ))
        };
        let event = reader.read_event_into(&mut buffer).map_err(|error| match error {
            quick_xml::Error::Io(error) => std::io::Error::new(error.kind(), error.to_string()).into(),
            other => create_xml_error(&other),
        })?;
        match (event, &mut loc) {
            (Event::Start(tag), _) => {
                depth += 1;
                match (depth, tag.local_name().as_ref()) {
                    (1, root) => collector.report.format = get_format_for_root(root)?,
                    (LOC_DEPTH, "loc") => loc = Some(String::new()),
                    _ => {}
                }
            }
            (Event::Text(text), Some(loc)) => loc.push_str(&text),
            (Event::CData(text), Some(loc)) => loc.push_str(&text),
            (Event::GeneralRef(name), Some(loc)) => {
                loc.push_str(
                    &quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(|error| create_xml_error(&error))?,
                );
            }
            (Event::End(_), _) => {
                depth -= 1;
                let Some(url) = loc.take() else { continue };
                entry_count += 1;
                match collector.report.format {
                    Format::SitemapIndex => collector.report.sitemaps.push(url.trim().to_owned()),
                    _ => collector.add_entry(entry_count, url.as_bytes(), None, None, || Ok(None))?,
                }
            }
            (Event::Eof, _) if depth > 0 || collector.report.format == Format::Plain => {
                return Err(create_xml_error(&"the file is truncated"));
            }
            (Event::Eof, _) => return Ok(()),
            _ => {}
        }
    }
}

fn get_format_for_root(root: &str) -> ListResult<Format> {
    match root {
        "urlset" => Ok(Format::Sitemap),
        "sitemapindex" => Ok(Format::SitemapIndex),
        _ => Err(ListError::from_message(format!(
            "the file is an HTML or XML page that starts with <{}>, not a sitemap",
            create_excerpt(root.as_bytes())
        ))),
    }
}
