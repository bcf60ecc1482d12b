//! Selects and reads the parts of a container: an archive's files, or a workbook's sheets.

use std::cmp::Reverse;
use std::io;

use crate::input::collector::{Collector, Rejection};
use crate::input::error::{ListError, ListResult};
use crate::input::record::Record;
use crate::input::report::{Format, ListReport};
use crate::text::display::{create_excerpt, format_list};

const MAX_PARTS: usize = 200;

/// Parts are compared by their first URLs.
const MAX_PROBED_URLS: usize = 1000;

/// In a column label, selects every part that has the column.
const ALL_PARTS: &str = "*";

/// Reads the part with the given name, and the given column of it.
pub(crate) type ReadPart<'a> = &'a mut dyn FnMut(&str, Option<&str>, &mut Collector) -> ListResult;

/// The result of reading the start of a part.
struct Probe<'a> {
    part: &'a str,
    report: ListReport,
    /// An error before the first URL. A later one recurs when the part is read.
    error: Option<ListError>,
    rejection: Option<Rejection>,
}

/// Parts with equal keys belong to one list.
#[derive(PartialEq)]
enum LayoutKey {
    Header(String),
    Format(Format),
}

impl Probe<'_> {
    fn has_urls(&self) -> bool {
        self.report.count > 0
    }

    fn get_layout_key(&self) -> LayoutKey {
        let header = self.report.column.as_ref().and_then(|label| label.rsplit('!').next());
        match (self.report.format, header) {
            (format, _) if format.is_log() => LayoutKey::Format(Format::AccessLog),
            (format @ Format::Sitemap, _) | (format, None) => LayoutKey::Format(format),
            (_, Some(header)) => LayoutKey::Header(header.to_lowercase()),
        }
    }
}

/// Reads the part that `column` names, else all parts with that column, else all parts in the layout
/// that has the most URLs.
pub(crate) fn read_parts(
    parts: &[String],
    column: Option<&str>,
    collector: &mut Collector,
    read_part: ReadPart,
) -> ListResult {
    if parts.len() > MAX_PARTS {
        return Err(ListError::from_message(format!(
            "the archive has more than {MAX_PARTS} files or sheets; extract the list first"
        )));
    }
    let mut probes = probe_parts(parts, None, collector, read_part);
    let column_labels = list_column_labels(&probes);
    let match_part = |part: &str| match column?.strip_prefix(part)? {
        "" => Some(None),
        rest => rest.strip_prefix('!').map(Some),
    };
    if let Some((part, column)) = parts.iter().find_map(|part| Some((part, match_part(part)?))) {
        read_selected(&[part], column, collector, read_part)?;
        collector.report.columns = column_labels;
        return Ok(());
    }
    let column = match_part(ALL_PARTS).unwrap_or(column);
    let may_contain_urls = |probe: &&Probe| probe.has_urls() || probe.rejection == Some(Rejection::UnsupportedFormat);
    let candidates: Vec<&str> = probes.iter().filter(may_contain_urls).map(|probe| probe.part).collect();
    if column.is_some() {
        probes = probe_parts(parts, column, collector, read_part);
    }

    // A corrupt part may belong to the list, so ignoring it could pass a check that should fail.
    let is_fatal = |probe: &&mut Probe| probe.error.is_some() && probe.rejection.is_none();
    if let Some(Probe { part, error, .. }) = probes.iter_mut().find(is_fatal)
        && let Some(error) = error.take()
    {
        return Err(add_part_name(error, part));
    }
    let selected_probes = match column {
        Some(_) => probes.iter().filter(|probe| probe.has_urls()).collect(),
        None => find_largest_group(&probes),
    };
    let selected: Vec<&str> = selected_probes.iter().map(|probe| probe.part).collect();
    let indexed_sitemaps: Vec<String> = probes.iter().flat_map(|probe| probe.report.sitemaps.clone()).collect();
    if !selected.is_empty() {
        read_selected(&selected, column, collector, read_part)?;
    } else if !indexed_sitemaps.is_empty() {
        collector.report.format = Format::SitemapIndex;
    } else {
        return Err(create_no_urls_error(probes, column, &column_labels, collector));
    }
    let report = &mut collector.report;
    report.columns = column_labels;
    report.unread_parts.extend(candidates.into_iter().filter(|part| !selected.contains(part)).map(str::to_owned));
    report.sitemaps.extend(find_missing_sitemaps(indexed_sitemaps, &probes));
    Ok(())
}

fn probe_parts<'a>(
    parts: &'a [String],
    column: Option<&str>,
    collector: &Collector,
    read_part: ReadPart,
) -> Vec<Probe<'a>> {
    let probe_part = |part: &'a String| {
        let mut url_count = 0;
        let mut count_url = |_: &Record| {
            url_count += 1;
            if url_count < MAX_PROBED_URLS { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
        };
        let mut probe = Collector::new(&mut count_url, collector.reads_expectations);
        let error = read_part(part, column, &mut probe).err().filter(|_| probe.report.count == 0);
        Probe { part, report: probe.report, error, rejection: probe.rejection }
    };
    parts.iter().map(probe_part).collect()
}

/// The parts that share the layout with the most URLs, in the container's order.
fn find_largest_group<'p, 'a>(probes: &'p [Probe<'a>]) -> Vec<&'p Probe<'a>> {
    let mut groups: Vec<(LayoutKey, Vec<&Probe>)> = Vec::new();
    for probe in probes.iter().filter(|probe| probe.has_urls()) {
        let key = probe.get_layout_key();
        match groups.iter_mut().find(|(group_key, _)| *group_key == key) {
            Some((_, group)) => group.push(probe),
            None => groups.push((key, vec![probe])),
        }
    }
    let count_urls = |group: &[&Probe]| group.iter().map(|probe| probe.report.count).sum::<usize>();
    groups.into_iter().map(|(_, group)| group).min_by_key(|group| Reverse(count_urls(group))).unwrap_or_default()
}

fn format_label(part: &str, column: Option<&String>) -> String {
    column.map_or(part.to_owned(), |column| format!("{part}!{column}"))
}

/// The values of [`ListReport::columns`].
fn list_column_labels(probes: &[Probe]) -> Vec<String> {
    let mut column_labels = Vec::new();
    if let [first, _, ..] = find_largest_group(probes)[..] {
        column_labels.push(format_label(ALL_PARTS, first.report.column.as_ref()));
    }
    let mut ranked: Vec<_> = probes.iter().filter(|probe| probe.has_urls()).collect();
    ranked.sort_by_key(|probe| Reverse(probe.report.count));
    for Probe { part, report, .. } in ranked {
        if report.columns.is_empty() {
            column_labels.push(format_label(part, None));
        }
        column_labels.extend(report.columns.iter().map(|column| format_label(part, Some(column))));
    }
    column_labels
}

fn read_selected(parts: &[&str], column: Option<&str>, collector: &mut Collector, read_part: ReadPart) -> ListResult {
    let has_several_parts = parts.len() > 1;
    let outer_part = collector.part.clone();
    let mut first_layout = None;
    for &part in parts {
        if has_several_parts {
            let name = outer_part.as_ref().map_or(part.to_owned(), |outer_part| format!("{outer_part}!{part}"));
            collector.report.parts.push(name.clone());
            collector.part = Some(name);
        }
        (collector.report.format, collector.report.column) = (Format::default(), None);
        read_part(part, column, collector).map_err(|error| add_part_name(error, part))?;
        first_layout.get_or_insert((collector.report.format, collector.report.column.take()));
    }
    let (format, column) = first_layout.unwrap_or_default();
    collector.part = outer_part;
    collector.report.format = format;
    collector.report.column = Some(format_label(if has_several_parts { ALL_PARTS } else { parts[0] }, column.as_ref()));
    Ok(())
}

fn add_part_name(error: ListError, part: &str) -> ListError {
    match error {
        ListError::Unreadable(cause) => {
            ListError::Unreadable(format!("in {}, {cause}", create_excerpt(part.as_bytes())))
        }
        other => other,
    }
}

fn create_no_urls_error(
    mut probes: Vec<Probe>,
    column: Option<&str>,
    column_labels: &[String],
    collector: &mut Collector,
) -> ListError {
    let cause = match (column, &mut probes[..]) {
        (Some(column), _) if !column_labels.is_empty() => {
            format!(
                "there is no column \"{}\"; URLs are in {}",
                create_excerpt(column.as_bytes()),
                format_list(column_labels)
            )
        }
        (_, [Probe { error: Some(error), .. }]) => error.to_string(),
        _ => {
            let names: Vec<_> = probes.iter().map(|probe| create_excerpt(probe.part.as_bytes())).collect();
            format!("no sheet or file contains URLs; the names are {}", format_list(&names))
        }
    };
    let is_unsupported = probes.iter().any(|probe| probe.rejection == Some(Rejection::UnsupportedFormat));
    collector.reject(if is_unsupported { Rejection::UnsupportedFormat } else { Rejection::NoUrlColumn }, cause)
}

/// The URLs in `indexed_sitemaps` that have no file in the archive.
fn find_missing_sitemaps(mut indexed_sitemaps: Vec<String>, probes: &[Probe]) -> Vec<String> {
    fn get_file_name(path: &str) -> &str {
        path.rsplit('/').next().unwrap_or(path).trim_end_matches(".gz")
    }
    let is_sitemap = |probe: &&Probe| matches!(probe.report.format, Format::Sitemap | Format::SitemapIndex);
    let file_names: Vec<_> = probes.iter().filter(is_sitemap).map(|probe| get_file_name(probe.part)).collect();
    indexed_sitemaps.retain(|url| !file_names.contains(&get_file_name(url)));
    indexed_sitemaps
}
