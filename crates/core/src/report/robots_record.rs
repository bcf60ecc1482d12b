//! The JSON record of a parsed file.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use crate::robots::file::Robots;
use crate::robots::summary::Group;

/// The JSON record of a parsed file.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RobotsRecord<'a> {
    /// The file's URL.
    pub url: Option<&'a str>,
    /// The HTTP status of the last response.
    pub status_code: u16,
    /// Every error, and every line that crawlers cannot parse, as `line 7: …`.
    pub parse_errors: Vec<String>,
    /// The groups, in file order.
    pub groups: Vec<Group<'a>>,
    /// The values of the Sitemap lines.
    pub sitemap_urls: Vec<Cow<'a, str>>,
    /// Seconds, by lower-case crawler name.
    #[serde(serialize_with = "serialize_as_map")]
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, number>"))]
    pub crawl_delays: Vec<(Cow<'a, str>, f64)>,
}

impl<'a> RobotsRecord<'a> {
    /// The record of `robots`, which was fetched from `url`.
    pub fn new(robots: &'a Robots, url: Option<&'a str>) -> Self {
        Self {
            url,
            status_code: robots.status(),
            parse_errors: robots.parse_errors(),
            groups: robots.groups().collect(),
            sitemap_urls: robots.sitemaps().collect(),
            crawl_delays: robots.crawl_delays(),
        }
    }
}

fn serialize_as_map<S: Serializer>(entries: &[(Cow<str>, f64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(name, seconds)| (name, seconds)))
}
