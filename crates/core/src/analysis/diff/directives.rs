//! Changes to the directives that decide no verdict.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::search::iter_distinct_names;
use crate::dialect::Availability;
use crate::proof::budget::StepBudget;
use crate::proof::policy_cache::PolicyCache;
use crate::robots::file::Robots;
use crate::syntax::key::Key;
use crate::syntax::line::{Line, Record};
use crate::text::display::{display, to_lower_case};

/// Bounds the product of names and directives.
const MAX_STEPS: usize = 1_000_000;

/// A directive that applies in only one of two files.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DirectiveChange<'a> {
    /// Such as `Content-Signal`.
    pub directive: &'static str,
    /// As the file has it.
    pub value: Cow<'a, str>,
    /// True if it applies only in the new file, and false if only in the old.
    pub added: bool,
    /// The names in either file that it concerns, in lower case. Empty for a directive about the whole file.
    pub agents: Vec<Cow<'a, str>>,
}

type KeyValue<'a> = (&'static str, &'a [u8]);

/// By the index of their group, or `None` for those about the whole file.
fn collect_directives<'a>(robots: &'a Robots) -> FxHashMap<Option<u32>, Vec<KeyValue<'a>>> {
    let mut by_group = FxHashMap::<_, Vec<_>>::default();
    let is_read = |line: &Line| !line.is_past_limit() && robots.get_availability() == Availability::Served;
    for line in robots.iter_lines().take_while(is_read) {
        let Some(Record { key, value, .. }) = line.get_directive(robots.dialect()) else { continue };
        if matches!(key, Key::CleanParam | Key::License | Key::ContentSignal | Key::ContentUsage) {
            let group = robots.get_document().find_group_index(line.number).filter(|_| key.is_group_scoped());
            let directive = (key.name().unwrap_or_default(), value.get_bytes(robots.source()));
            by_group.entry(group.map(|index| index as u32)).or_default().push(directive);
        }
    }
    by_group
}

/// The changes, and whether those are all.
pub(super) fn find_directive_changes<'a>(sides: &[PolicyCache<'a>; 2]) -> (Vec<DirectiveChange<'a>>, bool) {
    let directives = sides.each_ref().map(|side| collect_directives(side.robots));
    let has_group_directives = directives.iter().flat_map(FxHashMap::keys).any(Option::is_some);
    let names = iter_distinct_names(sides).filter(|name| has_group_directives && !name.is_fragment);
    let (mut changes, mut indexes, budget) =
        (Vec::<DirectiveChange>::new(), FxHashMap::default(), StepBudget::new(MAX_STEPS));
    for name in [None].into_iter().chain(names.map(|name| Some(name.text))) {
        let [before, after] = [0, 1].map(|side| {
            let names = &sides[side].names;
            let groups = name
                .map_or(vec![None], |name| names.classes[names.get_class(name)].iter().copied().map(Some).collect());
            let applicable: Vec<KeyValue> =
                groups.iter().filter_map(|group| directives[side].get(group)).flatten().copied().collect();
            budget.spend(groups.len() + applicable.len()).map(|()| applicable)
        });
        let (Ok(before), Ok(after)) = (before, after) else { return (changes, false) };
        for (added, own, other) in [(false, &before, &after), (true, &after, &before)] {
            let mut seen: FxHashSet<_> = other.iter().collect();
            for &(directive, value) in own.iter().filter(|&directive| seen.insert(directive)) {
                let index = *indexes.entry((added, name.is_some(), directive, value)).or_insert(changes.len());
                if index == changes.len() {
                    changes.push(DirectiveChange { directive, value: display(value), added, agents: Vec::new() });
                }
                changes[index].agents.extend(name.map(to_lower_case));
            }
        }
    }
    (changes, true)
}
