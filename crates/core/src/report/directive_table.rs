//! The directive table: one row for each line that holds more than a comment.

use std::borrow::Cow;
use std::io;
use std::sync::Arc;

use crate::dialect::Availability;
use crate::lint::code::Code;
use crate::lint::finding::{Finding, Severity};
use crate::lint::line_checker::LineChecker;
use crate::robots::file::Robots;
use crate::syntax::key::Key;
use crate::syntax::line::Line;
use crate::text::csv::CsvWriter;
use crate::text::display::{display, truncate_text};

const COLUMNS: [&str; 7] =
    ["User-Agent Group", "Directive Type", "Path Pattern", "Specificity Length", "Validation Status", "Line", "Note"];

/// Every row repeats its group's names, so a long list of them is truncated near this many characters.
const MAX_GROUP_CHARS: usize = 1000;

/// The validation status of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DirectiveStatus"))]
pub enum Status {
    /// Crawlers read it as it looks.
    Valid,
    /// It is probably a mistake, or not every crawler reads it.
    Warning,
    /// It does not do what it seems to.
    Error,
    /// Crawlers do not read it: it is past the size limit, or the HTTP status is not 2xx.
    Ignored,
}

impl Status {
    /// As the CSV spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One row of the directive table.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Directive<'a> {
    /// The names of its group, joined with `, `. Empty outside a group, and for a Sitemap.
    pub group: Arc<str>,
    /// The usual spelling of a known directive, the file's for an unknown one, or `Invalid`.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub kind: Cow<'a, str>,
    /// The value as written; for an invalid line, all of its text.
    pub pattern: Cow<'a, str>,
    /// The length that decides precedence, if the line is an effective rule.
    pub length: Option<u32>,
    /// Its validation status.
    pub status: Status,
    /// Counted from 1.
    pub line: u32,
    /// Why it has its status.
    pub note: Cow<'a, str>,
}

impl Robots<'_> {
    /// The directive table, in file order, invalid and unknown lines included.
    ///
    /// ```
    /// use robotscope::{Robots, Status};
    ///
    /// let robots = Robots::parse("User-agent: *\nDisallow: admin\n")?;
    /// let row = robots.directives().nth(1).unwrap();
    /// assert_eq!((row.status, row.line), (Status::Error, 2));
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    pub fn directives(&self) -> impl Iterator<Item = Directive<'_>> {
        let mut builder = RowBuilder::new(self);
        self.iter_lines().filter_map(move |line| builder.build_row(&line))
    }

    /// Writes the directive table as CSV, in large chunks that each end with a row. Start a saved
    /// file with [`CSV_BOM`](crate::CSV_BOM).
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        let mut csv = CsvWriter::new(out);
        csv.row(&COLUMNS)?;
        let (mut length, mut line) = (itoa::Buffer::new(), itoa::Buffer::new());
        for row in self.directives() {
            let length = row.length.map_or("", |bytes| length.format(bytes));
            csv.row(&[
                &row.group,
                &row.kind,
                &row.pattern,
                length,
                row.status.name(),
                line.format(row.line),
                &row.note,
            ])?;
        }
        csv.flush()
    }

    /// The directive table as CSV, without a byte-order mark.
    ///
    /// ```
    /// let csv = robotscope::Robots::parse("User-agent: *\nDisallow: /a\n")?.to_csv();
    /// assert!(csv.ends_with("*,Disallow,/a,2,valid,2,\r\n"));
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    pub fn to_csv(&self) -> String {
        let mut csv = Vec::new();
        self.write_csv(&mut csv).expect("writing to a Vec cannot fail");
        String::from_utf8(csv).expect("every cell is a str")
    }
}

struct RowBuilder<'r> {
    robots: &'r Robots<'r>,
    checker: LineChecker<'r>,
    findings: Vec<Finding>,
    /// The group of the last row, and its names.
    group: (Option<usize>, Arc<str>),
    no_group: Arc<str>,
}

impl<'r> RowBuilder<'r> {
    fn new(robots: &'r Robots) -> Self {
        let no_group = Arc::<str>::default();
        Self {
            robots,
            checker: LineChecker::new(robots),
            findings: Vec::new(),
            group: (None, no_group.clone()),
            no_group,
        }
    }

    fn build_row(&mut self, line: &Line) -> Option<Directive<'r>> {
        let source = self.robots.source();
        if line.content.is_empty() && !line.has_unread_text(source) {
            return None;
        }
        let (status, note) = self.validate_line(line);
        let is_invalid = self.checker.is_unparseable_content(line)
            || self.findings.iter().any(|finding| finding.code == Code::InvalidLine);
        let record = line.record.filter(|record| record.key != Key::Unknown || !is_invalid);
        let (kind, pattern) = match record {
            Some(record) => {
                (record.key.name().map_or_else(|| display(record.word.get_bytes(source)), Cow::from), record.value)
            }
            None => ("Invalid".into(), if line.content.is_empty() { line.span } else { line.content }),
        };
        let is_in_group = status != Status::Ignored && record.is_none_or(|record| record.key != Key::Sitemap);
        let group = self.robots.get_document().find_group_index(line.number).filter(|_| is_in_group);
        let is_rule = record.is_some_and(|record| record.key.is_rule() && record.is_read_by(self.robots.dialect()));
        let length = (is_rule && group.is_some())
            .then(|| self.robots.get_rules().find_on_line(line.number).map_or(0, |rule| rule.len() as u32));
        let note = match (length, record) {
            (Some(0), Some(_)) if note.is_empty() => "An empty pattern matches nothing.".into(),
            _ => note,
        };
        let (group, pattern) = (self.get_group_names(group), display(pattern.get_bytes(source)));
        Some(Directive { group, kind, pattern, length, status, line: line.number, note })
    }

    fn validate_line(&mut self, line: &Line) -> (Status, Cow<'r, str>) {
        self.findings.clear();
        let ignore_reason = match self.robots.get_availability() {
            Availability::Missing => Some("With this HTTP status crawlers ignore the file and may fetch everything."),
            Availability::Unreachable => Some("With this HTTP status crawlers ignore the file and fetch nothing."),
            Availability::Served => line.is_past_limit().then_some("Past the 512,000 bytes that crawlers read."),
        };
        if let Some(reason) = ignore_reason {
            return (Status::Ignored, reason.into());
        }
        self.checker.check_line(line, &mut self.findings);
        if self.checker.is_unparseable_content(line) {
            self.findings.extend(self.checker.format_finding.clone());
        }
        let status = match self.findings.iter().map(|finding| finding.severity).max() {
            None => return (Status::Valid, "".into()),
            Some(Severity::Info) => Status::Valid,
            Some(Severity::Warning) => Status::Warning,
            Some(Severity::Error | Severity::Critical) => Status::Error,
        };
        let mut note = String::new();
        for finding in &self.findings {
            note.extend([if note.is_empty() { "" } else { " " }, &finding.message]);
        }
        (status, note.into())
    }

    fn get_group_names(&mut self, group: Option<usize>) -> Arc<str> {
        let Some(group_index) = group else { return self.no_group.clone() };
        if self.group.0 != group {
            self.group = (
                group,
                join_names(self.robots.iter_user_agents(&self.robots.get_document().groups[group_index])).into(),
            );
        }
        self.group.1.clone()
    }
}

fn join_names<'a>(mut names: impl Iterator<Item = Cow<'a, str>>) -> String {
    let mut joined = truncate_text(&names.next().unwrap_or_default(), MAX_GROUP_CHARS);
    let mut chars = joined.chars().count();
    while let Some(name) = names.next() {
        chars += ", ".len() + name.chars().count();
        if chars > MAX_GROUP_CHARS {
            return format!("{joined} (+{} more)", 1 + names.count());
        }
        joined.extend([", ", &name]);
    }
    joined
}
