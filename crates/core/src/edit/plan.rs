//! Writes a new robots.txt.

use super::validation::{
    encode_pattern, encode_sitemap, format_delay, reject_misspelt_name, reject_ties, validate_name,
};
use crate::catalogue;
use crate::catalogue::lookup::find_closest_crawler;
use crate::text::error::Error;

/// The groups and sitemaps of a file to write.
#[derive(Debug, Clone, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ResolvedPlan"))]
pub struct Plan {
    /// In the order to write them.
    pub groups: Vec<PlannedGroup>,
    /// Absolute URLs.
    pub sitemaps: Vec<String>,
}

/// One group to write.
#[derive(Debug, Clone, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ResolvedGroup"))]
pub struct PlannedGroup {
    /// Crawlers' names, or `*`. There must be at least one.
    pub user_agents: Vec<String>,
    /// Patterns that start with `/` or `*`.
    pub allow: Vec<String>,
    /// Likewise.
    pub disallow: Vec<String>,
    /// Seconds.
    pub crawl_delay: Option<f64>,
}

impl Plan {
    /// The file's text.
    ///
    /// # Errors
    /// [`Error::InvalidValue`] for a value that crawlers would not read as given, such as one with a line break.
    /// [`Error::MisleadingValue`] for several values in one, a misspelt crawler, or a pattern that is both allowed
    /// and disallowed.
    pub fn to_text(&self) -> Result<String, Error> {
        let names = self.groups.iter().flat_map(|group| &group.user_agents);
        let known_names: Vec<&str> = names.filter_map(|name| Some(catalogue::find(name.trim())?.token)).collect();
        let paragraphs = self.groups.iter().map(|group| group.format_lines(&known_names));
        let mut paragraphs = paragraphs.collect::<Result<Vec<_>, _>>()?;
        let format_sitemap = |url: &String| Ok(format!("Sitemap: {}", encode_sitemap(url)?));
        paragraphs.push(self.sitemaps.iter().map(format_sitemap).collect::<Result<_, Error>>()?);
        paragraphs.retain(|lines| !lines.is_empty());
        let text = paragraphs.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n");
        reject_ties(&text)?;
        Ok(text)
    }
}

impl PlannedGroup {
    /// `known_names` are the catalogue crawlers in the plan. Beside one, a similar name is a deliberate variant.
    fn format_lines(&self, known_names: &[&str]) -> Result<Vec<String>, Error> {
        if self.user_agents.is_empty() {
            validate_name("")?;
        }
        let mut lines = Vec::new();
        for name in &self.user_agents {
            let name = validate_name(name)?;
            let closest = find_closest_crawler(name.as_bytes());
            if !closest.is_some_and(|crawler| known_names.contains(&crawler.token)) {
                reject_misspelt_name(name)?;
            }
            lines.push(format!("User-agent: {name}"));
        }
        for (key, patterns) in [("Disallow", &self.disallow), ("Allow", &self.allow)] {
            for pattern in patterns {
                lines.push(format!("{key}: {}", encode_pattern(pattern)?));
            }
        }
        // Without a rule, the group would merge with the next.
        if lines.len() == self.user_agents.len() {
            lines.push("Allow: /".into());
        }
        if let Some(seconds) = self.crawl_delay {
            lines.push(format!("Crawl-delay: {}", format_delay(seconds)?));
        }
        Ok(lines)
    }
}
