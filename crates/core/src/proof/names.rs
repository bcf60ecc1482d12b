//! The distinct names in a file, and which of them have the same groups.

use rustc_hash::FxHashMap;

use crate::catalogue::lookup::PLACEHOLDER_AGENT;
use crate::dialect::Dialect;
use crate::robots::agent_selection::find_first_obeyed;
use crate::robots::document::{AgentName, Delay};
use crate::robots::file::Robots;

/// One name, however many User-agent lines give it.
pub(crate) struct DistinctName<'r> {
    /// As it is first spelt.
    pub text: &'r [u8],
    /// Of its first occurrence, in the document.
    pub index: usize,
    /// Its lines, in file order.
    pub occurrences: Vec<&'r AgentName>,
    /// The file gives it only as the start of longer names.
    pub is_fragment: bool,
    /// Names of one class are in exactly the same groups.
    pub class: usize,
}

impl DistinctName<'_> {
    pub fn get_line(&self) -> u32 {
        self.occurrences[0].line
    }

    pub fn get_delay(&self) -> Option<Delay> {
        self.occurrences.iter().find_map(|name| name.delay)
    }
}

pub(crate) struct NameTable<'r> {
    pub all: Vec<DistinctName<'r>>,
    /// The groups of each class. The first class has none.
    pub classes: Vec<Vec<u32>>,
    indexes: FxHashMap<Vec<u8>, usize>,
    dialect: Dialect,
}

impl<'r> NameTable<'r> {
    pub fn new(robots: &'r Robots) -> Self {
        let document = robots.get_document();
        let (mut all, mut indexes) = (Vec::<DistinctName>::new(), FxHashMap::default());
        for (name_index, name) in document.names.iter().enumerate().filter(|(_, name)| !name.text.is_empty()) {
            let text = name.text.get_bytes(robots.source());
            if text == PLACEHOLDER_AGENT.as_bytes() {
                continue;
            }
            let index = *indexes.entry(text.to_ascii_lowercase()).or_insert(all.len());
            if index == all.len() {
                all.push(DistinctName {
                    text,
                    index: name_index,
                    occurrences: Vec::new(),
                    is_fragment: true,
                    class: 0,
                });
            }
            all[index].occurrences.push(name);
            all[index].is_fragment &= document.is_fragment(name_index);
        }
        let (mut classes, mut class_by_groups) = (vec![Vec::new()], FxHashMap::default());
        for distinct_name in &mut all {
            let mut groups: Vec<u32> = distinct_name.occurrences.iter().map(|name| name.group).collect();
            groups.dedup();
            distinct_name.class = *class_by_groups.entry(groups).or_insert_with_key(|groups| {
                classes.push(groups.clone());
                classes.len() - 1
            });
        }
        Self { all, classes, indexes, dialect: robots.dialect() }
    }

    pub fn get(&self, name: &[u8]) -> Option<&DistinctName<'r>> {
        self.indexes.get(&name.to_ascii_lowercase()).map(|&index| &self.all[index])
    }

    /// The name whose groups a crawler follows.
    pub fn find_obeyed(&self, crawler: &[u8]) -> Option<&DistinctName<'r>> {
        Some(self.resolve_fallback(crawler)?.0)
    }

    /// Likewise, with whether it is a fallback that the crawler's operator has not confirmed.
    pub fn resolve_fallback(&self, crawler: &[u8]) -> Option<(&DistinctName<'r>, bool)> {
        find_first_obeyed(crawler, self.dialect, |name| self.get(name))
    }

    pub fn find_delay(&self, crawler: &[u8]) -> Option<Delay> {
        let inherits_delay = self.dialect.get_properties().inherits_wildcard_delay;
        self.find_obeyed(crawler)?.get_delay().or_else(|| self.get(b"*").filter(|_| inherits_delay)?.get_delay())
    }

    pub fn get_class(&self, crawler: &[u8]) -> usize {
        self.find_obeyed(crawler).map_or(0, |distinct_name| distinct_name.class)
    }
}
