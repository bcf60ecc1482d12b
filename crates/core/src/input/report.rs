//! The summary of a completed read.

/// The format of a list, after decompression.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Format {
    /// One URL per line.
    #[default]
    Plain,
    /// Cells separated by `,`, `;` or `|`.
    Csv,
    /// Tab-separated cells.
    Tsv,
    /// An Excel workbook.
    Xlsx,
    /// A sitemap.
    Sitemap,
    /// A sitemap index, which contains no page URLs.
    SitemapIndex,
    /// A web server's log in the common or combined format.
    AccessLog,
    /// A log with a `#Fields:` line, as CloudFront and IIS write.
    W3cLog,
    /// The log of an AWS Application or Classic Load Balancer.
    LoadBalancerLog,
    /// An Nginx Proxy Manager log.
    ProxyManagerLog,
    /// A log with one JSON object per line.
    JsonLog,
}

impl Format {
    /// Whether records in this format have a [`request`](crate::lists::Record::request).
    pub fn is_log(self) -> bool {
        matches!(self, Self::AccessLog | Self::W3cLog | Self::LoadBalancerLog | Self::ProxyManagerLog | Self::JsonLog)
    }
}

/// A row that contains no URL where one was expected.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Skipped {
    /// The 1-based row number. A text file's empty lines do not count; a sitemap's rows are its entries.
    pub row: u64,
    /// An excerpt of the row's text.
    pub text: String,
}

/// The detected format, selected column and row counts of a list.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct ListReport {
    /// The detected format.
    pub format: Format,
    /// The column that was read. In a workbook or archive it is `Sheet!Column`, with `*` for several [`parts`](Self::parts).
    pub column: Option<String>,
    /// Every column that contains URLs, in the same notation, in rank order.
    pub columns: Vec<String>,
    /// The number of URLs.
    pub count: usize,
    /// The most common origin of the URLs, which is the site if no address is given. A host without a scheme is `https`.
    pub origin: Option<String>,
    /// The number of URLs on an origin other than `origin`.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub other_origin_count: usize,
    /// The number of rows without a URL. Empty rows, comments, titles and the header do not count.
    pub skipped: usize,
    /// The first 20 skipped rows.
    pub skipped_rows: Vec<Skipped>,
    /// The number of skipped rows that are logged requests without a path, such as `OPTIONS *`. They are not errors.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_zero"))]
    pub pathless_request_count: usize,
    /// The first skipped row that is not in `pathless_request_count`.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub first_invalid_row: Option<Skipped>,
    /// The children of a sitemap index. In an archive, only those that it has no file for.
    pub sitemaps: Vec<String>,
    /// The files or sheets that were read, if there were several.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub parts: Vec<String>,
    /// The files or sheets that were not read: they have URLs in another format or column, or an unsupported format.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub unread_parts: Vec<String>,
}

#[cfg(feature = "serde")]
fn is_zero(count: &usize) -> bool {
    *count == 0
}
