//! A parsed file.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::document::Document;
use super::options::Options;
use crate::catalogue::matching::Reading;
use crate::dialect::{Availability, Dialect};
use crate::matcher::rule_set::IndexBudget;
use crate::matcher::rules::Rules;
use crate::syntax::line::{Line, Lines};
use crate::text::bytes::find_byte;
use crate::text::display::create_excerpt;
use crate::text::error::Error;
use crate::text::limits::{FILE_BYTES, FILE_LINES, READ_BYTES};
use crate::url::origin::Origin;
use crate::url::split::Url;

/// A parsed robots.txt. It borrows its source, and can be shared between threads.
#[derive(Debug)]
pub struct Robots<'a> {
    source: Cow<'a, [u8]>,
    dialect: Dialect,
    status: u16,
    availability: Availability,
    origin: Option<Origin>,
    /// Its address is a robots.txt in a directory.
    is_below_root: bool,
    document: Document,
    index_budget: IndexBudget,
    /// Under [`Dialect::Auto`], each [`Reading`] after the primary one. It is parsed when a crawler first needs it.
    readings: OnceLock<Box<[OnceLock<Robots<'static>>; Reading::ALL.len() - 1]>>,
}

impl<'a> Robots<'a> {
    /// Reads text or bytes, for each crawler as its operator does.
    ///
    /// # Errors
    /// Only past the [`limits`](crate::limits) on a file's bytes and lines.
    pub fn parse(source: &'a (impl AsRef<[u8]> + ?Sized)) -> Result<Self, Error> {
        Self::parse_with(source, &Options::default())
    }

    /// Reads text or bytes with an address, a status or another dialect.
    ///
    /// ```
    /// use robotscope::{Options, Reason, Robots};
    ///
    /// let options = Options { url: Some("https://example.com/robots.txt"), ..Options::default() };
    /// let robots = Robots::parse_with("User-agent: *\nDisallow: /\n", &options)?;
    /// assert_eq!(robots.check("https://shop.example.com/", "*")?.reason, Reason::OtherOrigin);
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`parse`](Self::parse), and for an invalid address or status.
    pub fn parse_with(source: &'a (impl AsRef<[u8]> + ?Sized), options: &Options) -> Result<Self, Error> {
        Self::read(source.as_ref(), options)
    }

    fn read(source: &'a [u8], &Options { url, status, dialect }: &Options) -> Result<Self, Error> {
        if source.len() > FILE_BYTES {
            return Err(Error::TooManyBytes);
        }
        if source.len() > FILE_LINES && Lines::iter_all(source, dialect).nth(FILE_LINES).is_some() {
            return Err(Error::TooManyLines);
        }
        let availability = Availability::from_status(status, dialect)?;
        let origin = url.map(str::as_bytes).map(|url| {
            Url::split(url)
                .and_then(|url| Origin::from_url(&url))
                .ok_or_else(|| Error::InvalidFileUrl(create_excerpt(url)))
        });
        let origin = origin.transpose()?;
        Ok(Self {
            is_below_root: url.is_some_and(is_nested_robots_url),
            ..Self::build(source.into(), dialect, status, availability, origin)
        })
    }

    fn build(
        source: Cow<'a, [u8]>,
        dialect: Dialect,
        status: u16,
        availability: Availability,
        origin: Option<Origin>,
    ) -> Self {
        let is_ignored = source.len() > READ_BYTES && dialect.get_properties().ignores_oversized_file;
        let is_read = availability == Availability::Served && !is_ignored;
        let document = if is_read { Document::read(&source, dialect) } else { Document::default() };
        let index_budget = IndexBudget::for_rules(document.rules.len());
        Self {
            source,
            dialect,
            status,
            availability,
            origin,
            is_below_root: false,
            document,
            index_budget,
            readings: OnceLock::new(),
        }
    }

    /// The reading that applies to the crawler of this name.
    #[inline]
    pub(crate) fn select_reading(&self, crawler: &[u8]) -> Reading {
        match Reading::from_crawler(crawler) {
            Reading::Amazon if self.availability != Availability::Unreachable => Reading::Primary,
            reading if self.dialect == Dialect::Auto => reading,
            _ => Reading::Primary,
        }
    }

    #[inline(always)]
    pub(crate) fn get_reading(&self, reading: Reading) -> &Robots<'_> {
        if reading == Reading::Primary { self } else { self.get_secondary_reading(reading) }
    }

    #[inline(never)]
    fn get_secondary_reading(&self, reading: Reading) -> &Robots<'static> {
        self.readings.get_or_init(Box::default)[reading as usize - 1].get_or_init(|| {
            let dialect = reading.get_dialect();
            let availability = match Availability::from_status(self.status, dialect) {
                Ok(Availability::Unreachable) if reading == Reading::Amazon => Availability::Missing,
                availability => availability.unwrap_or(self.availability),
            };
            // One byte past the limit is enough to show that the file is longer.
            let source = self.source[..self.source.len().min(READ_BYTES + 1)].to_vec();
            Robots::build(source.into(), dialect, self.status, availability, self.origin.clone())
        })
    }

    /// Parses an edited source with this file's address, status and dialect.
    pub(crate) fn reparse<'b>(&self, source: &'b [u8]) -> Result<Robots<'b>, Error> {
        let options = Options { url: None, status: self.status, dialect: self.dialect };
        Ok(Robots { origin: self.origin.clone(), ..Robots::read(source, &options)? })
    }

    /// Copies the source, so that the result can outlive it.
    pub fn into_owned(self) -> Robots<'static> {
        let Self { source, dialect, status, availability, origin, is_below_root, document, index_budget, readings } =
            self;
        let source = Cow::Owned(source.into_owned());
        Robots { source, dialect, status, availability, origin, is_below_root, document, index_budget, readings }
    }

    /// The bytes that were parsed.
    #[inline]
    pub fn source(&self) -> &[u8] {
        &self.source
    }

    /// The bytes of each line, without its ending or a byte-order mark. A [`Finding`](crate::Finding)'s columns count these.
    pub fn source_lines(&self) -> impl Iterator<Item = &[u8]> {
        self.iter_lines().map(|line| line.span.get_bytes(&self.source))
    }

    /// The dialect of its options. A [`Verdict`](crate::Verdict) has the one that was applied to its crawler.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// The HTTP status that the file came with.
    pub fn status(&self) -> u16 {
        self.status
    }

    /// The file's first line ending, for lines that are added to it.
    pub(crate) fn detect_line_end(&self) -> &'static str {
        match memchr::memchr2(b'\r', b'\n', &self.source).map(|offset| &self.source[offset..]) {
            Some([b'\r', b'\n', ..]) => "\r\n",
            Some([b'\r', ..]) => "\r",
            _ => "\n",
        }
    }

    pub(crate) fn get_availability(&self) -> Availability {
        self.availability
    }

    pub(crate) fn is_below_root(&self) -> bool {
        self.is_below_root
    }

    pub(crate) fn get_origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    pub(crate) fn get_document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn get_rules(&self) -> Rules<'_> {
        Rules { store: &self.document.rules, source: &self.source }
    }

    pub(crate) fn get_index_budget(&self) -> &IndexBudget {
        &self.index_budget
    }

    pub(crate) fn iter_lines(&self) -> impl Iterator<Item = Line> {
        Lines::iter_all(&self.source, self.dialect)
    }
}

/// Whether the absolute `url` names a robots.txt below the root of its site, which no crawler reads.
pub fn is_nested_robots_url(url: &str) -> bool {
    let path = url.as_bytes().trim_ascii_end();
    let path = &path[..find_byte(path, 0, |block| block.equals(b'?') | block.equals(b'#'))];
    // The scheme has two slashes.
    path.strip_suffix(b"/robots.txt").is_some_and(|directory| {
        directory.iter().filter(|&&byte| byte == b'/').count() > 2 && !directory.ends_with(b"/")
    })
}
