//! What a file says, by kind of directive.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::document::{Delay, StoredGroup};
use super::file::Robots;
use crate::matcher::rules::RuleKind;
use crate::text::display::{display, to_lower_case};

/// One group as the file has it, before groups that name the same crawler are merged.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Group<'a> {
    /// The values of its User-agent lines.
    pub user_agents: Vec<Cow<'a, str>>,
    /// Its Allow patterns. An empty one is no rule, and is left out.
    pub allow: Vec<Cow<'a, str>>,
    /// Its Disallow patterns, likewise.
    pub disallow: Vec<Cow<'a, str>>,
}

impl Robots<'_> {
    /// The groups, in file order.
    ///
    /// ```
    /// let robots = robotscope::Robots::parse("User-agent: a\n\nUser-agent: b\nDisallow: /x\n")?;
    /// let group = robots.groups().next().unwrap();
    /// assert_eq!(group.user_agents, ["a", "b"]); // a blank line does not end a group
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    pub fn groups(&self) -> impl ExactSizeIterator<Item = Group<'_>> {
        self.get_document().groups.iter().map(|group| Group {
            user_agents: self.iter_user_agents(group).collect(),
            allow: self.collect_patterns(group, RuleKind::Allow),
            disallow: self.collect_patterns(group, RuleKind::Disallow),
        })
    }

    /// The values of the Sitemap lines, in file order.
    pub fn sitemaps(&self) -> impl ExactSizeIterator<Item = Cow<'_, str>> {
        self.get_document().sitemaps.iter().map(|value| display(value.get_bytes(self.source())))
    }

    /// Each name that has a Crawl-delay, in lower case and file order, with its seconds.
    pub fn crawl_delays(&self) -> Vec<(Cow<'_, str>, f64)> {
        let names = &self.get_document().names;
        let mut first_delays = FxHashMap::default();
        let mut delays = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let Some(Delay { seconds, .. }) = name.delay.filter(|_| !name.text.is_empty()) else { continue };
            let key = to_lower_case(name.text.get_bytes(self.source()));
            let unlisted = first_delays.entry(key.clone()).or_insert(Some(seconds));
            // `MJ12bot` also gives its delay to `MJ`, but that name is not listed.
            if !self.get_document().is_fragment(index) {
                delays.extend(unlisted.take().map(|seconds| (key, seconds)));
            }
        }
        delays
    }

    pub(crate) fn iter_user_agents(&self, group: &StoredGroup) -> impl Iterator<Item = Cow<'_, str>> {
        let names = &self.get_document().names[group.names.clone()];
        names.iter().filter_map(|name| Some(display(name.written?.get_bytes(self.source()))))
    }

    fn collect_patterns(&self, group: &StoredGroup, kind: RuleKind) -> Vec<Cow<'_, str>> {
        let rules = group.rules.clone().map(|id| self.get_rules().get(id));
        let written = rules.filter(|rule| rule.kind == kind && !rule.is_implied() && !rule.written.is_empty());
        written.map(|rule| display(rule.written.get_bytes(self.source()))).collect()
    }
}
