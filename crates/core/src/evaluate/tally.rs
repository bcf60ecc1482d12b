//! Counts of URLs by outcome, by deciding line and by origin.

use super::outcome::{UrlOutcome, UrlResult, is_other_origin};

/// One crawler's URL counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct VerdictCounts {
    /// The URLs that it may fetch.
    pub allowed_count: usize,
    /// The URLs that it cannot fetch.
    pub blocked_count: usize,
    /// The URLs for which the earlier file gives another verdict.
    pub flip_count: usize,
}

/// Counts the URLs that get no verdict because of their origin.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CrossOriginUrlCounter {
    /// The number of URLs on another origin.
    pub url_count: usize,
    /// The first of them.
    pub first_url: Option<String>,
    /// Whether any entry is not on another origin.
    pub has_same_origin_url: bool,
}

impl CrossOriginUrlCounter {
    /// Counts `url`, whose `results` has one item per crawler.
    #[inline(always)]
    pub fn add_url(&mut self, url: &[u8], results: &[UrlResult]) {
        if is_other_origin(results) {
            self.url_count += 1;
            self.first_url.get_or_insert_with(|| String::from_utf8_lossy(url).into_owned());
        } else {
            self.has_same_origin_url = true;
        }
    }
}

/// The totals of a URL test in which every URL is tested for the same crawlers.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct UrlTally {
    /// One item per crawler.
    pub agents: Vec<VerdictCounts>,
    /// The URLs on another origin.
    pub origins: CrossOriginUrlCounter,
    hit_counts_by_line: Vec<usize>,
}

impl UrlTally {
    /// An empty tally for `agent_count` crawlers.
    pub fn new(agent_count: usize) -> Self {
        Self { agents: vec![VerdictCounts::default(); agent_count], ..Self::default() }
    }

    /// Counts `url`, whose `results` has one item per crawler.
    #[inline(always)]
    pub fn add_url(&mut self, url: &[u8], results: &[UrlResult]) {
        self.origins.add_url(url, results);
        for (index, result) in results.iter().enumerate() {
            let counts = &mut self.agents[index];
            counts.allowed_count += usize::from(result.outcome == UrlOutcome::Allowed);
            counts.blocked_count += usize::from(result.outcome == UrlOutcome::Blocked);
            counts.flip_count += usize::from(result.is_flip());
            let Some(line) = result.line.map(|line| line as usize) else { continue };
            if line >= self.hit_counts_by_line.len() {
                self.hit_counts_by_line.resize(line + 1, 0);
            }
            let is_counted = index > 0 && results[..index].iter().any(|earlier| earlier.line == result.line);
            self.hit_counts_by_line[line] += usize::from(!is_counted);
        }
    }

    /// The number of URLs that the rule on `line` decides for at least one crawler.
    pub fn get_hit_count(&self, line: u32) -> usize {
        self.hit_counts_by_line.get(line as usize).copied().unwrap_or(0)
    }
}
