//! Finds the pairs of rules between which a verdict flips.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::catalogue::{self, CRAWLERS, Purpose};
use crate::proof::budget::{ProofResult, Undecided};
use crate::proof::flips::for_each_flip;
use crate::proof::names::DistinctName;
use crate::proof::policy_cache::PolicyCache;
use crate::proof::prover::Prover;
use crate::robots::file::Robots;
use crate::robots::verdict::Verdict;
use crate::text::display::display;

/// Converting more changes to JavaScript would take longer than finding them.
const MAX_CHANGES: usize = 5000;

/// The URLs that one line decided before, and that another decides the opposite way after.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Change<'a> {
    /// The crawlers affected. `*` stands for all that neither the catalogue nor a file names.
    pub agents: Vec<Cow<'a, str>>,
    /// One of the URLs.
    pub example: String,
    /// The first crawler's verdict on it in the old file.
    pub before: Verdict<'a>,
    /// And in the new.
    pub after: Verdict<'a>,
}

/// Crawlers that read the files in the same way, and obey the same groups as each other in each.
struct AgentClassPair<'s, 'a> {
    agents: Vec<&'a [u8]>,
    /// In the old file and in the new.
    classes: [(&'s PolicyCache<'a>, usize); 2],
}

/// The changes, and whether those are all.
pub(super) fn search_changes<'a>(sides: &[PolicyCache<'a>; 2], max_steps: usize) -> (Vec<Change<'a>>, bool) {
    let prover = Prover::new(&sides.each_ref().map(|side| side.robots), max_steps);
    let mut search = Search { sides, prover, changes: Vec::new(), indexes: FxHashMap::default() };
    let mut class_pairs = group_agents(sides);
    let is_search = |name: &&[u8]| catalogue::find(name).is_some_and(|crawler| crawler.purpose == Purpose::Search);
    class_pairs.sort_by_cached_key(|class_pair| !class_pair.agents.iter().any(is_search));
    let mut complete = true;
    for was_allowed in [true, false] {
        for class_pair in &class_pairs {
            complete &= search.find_flips(class_pair, was_allowed).is_ok();
        }
    }
    (search.changes, complete)
}

fn group_agents<'s, 'a>(sides: &'s [PolicyCache<'a>; 2]) -> Vec<AgentClassPair<'s, 'a>> {
    let unlisted = iter_distinct_names(sides).filter(|name| name.text != b"*" && catalogue::find(name.text).is_none());
    let (fragments, full_names): (Vec<_>, Vec<_>) = unlisted.partition(|name| name.is_fragment);
    let known_names = CRAWLERS.iter().map(|crawler| crawler.token.as_bytes());
    let names = known_names.chain(full_names.iter().map(|name| name.text)).chain([&b"*"[..]]);

    let mut indexes = FxHashMap::default();
    let mut class_pairs: Vec<AgentClassPair> = Vec::new();
    for (name, is_fragment) in names.map(|name| (name, false)).chain(fragments.iter().map(|name| (name.text, true))) {
        let classes = sides.each_ref().map(|side| side.resolve_crawler(name));
        let key = classes.map(|(cache, class)| (std::ptr::from_ref(cache), class));
        let index = *indexes.entry(key).or_insert(class_pairs.len());
        match class_pairs.get_mut(index) {
            None => class_pairs.push(AgentClassPair { agents: vec![name], classes }),
            // A crawler called `MJ` would obey `MJ12bot`. It is listed only if its class pair has no other member.
            Some(class_pair) => class_pair.agents.extend((!is_fragment).then_some(name)),
        }
    }
    class_pairs
}

struct Search<'s, 'a> {
    sides: &'s [PolicyCache<'a>; 2],
    prover: Prover,
    changes: Vec<Change<'a>>,
    /// By the old verdict, both lines and the example. Class pairs that agree in those share one change.
    indexes: FxHashMap<(bool, [Option<u32>; 2], String), usize>,
}

impl<'a> Search<'_, 'a> {
    /// Lists the URLs that were allowed and are now blocked, or the reverse.
    fn find_flips(&mut self, class_pair: &AgentClassPair<'_, 'a>, was_allowed: bool) -> ProofResult<()> {
        let (prover, budget) = (&self.prover, &self.prover.budget);
        let [old, new] = class_pair.classes.map(|(cache, class)| cache.get_policy(class, budget));
        let (old, new) = (old?, new?);
        let mut listed_lines = FxHashSet::default();
        for_each_flip(old, new, was_allowed, prover, &mut |flip| {
            let lines = [flip.before.map(|id| old.get_line(id)), flip.after.map(|id| new.get_line(id))];
            if !listed_lines.insert(lines) {
                return Ok(());
            }
            budget.spend(100 + 15 * class_pair.agents.len())?;
            let example = flip.create_example(prover);
            let [before, after] =
                self.sides.each_ref().map(|side| side.get_agent(class_pair.agents[0]).check_on_any_origin(&example));
            // The real matcher confirms each example.
            let (before, after) =
                before.zip(after).filter(|(before, after)| before.allowed != after.allowed).ok_or(Undecided)?;
            budget.spend(20 * (before.outranked.len() + after.outranked.len()))?;
            let agents = class_pair.agents.iter().map(|name| display(name));
            let key = (was_allowed, lines, example.clone());
            match self.indexes.get(&key) {
                Some(&index) => self.changes[index].agents.extend(agents),
                None if self.changes.len() == MAX_CHANGES => return Err(Undecided),
                None => {
                    self.indexes.insert(key, self.changes.len());
                    self.changes.push(Change { agents: agents.collect(), example, before, after });
                }
            }
            Ok(())
        })
    }
}

/// Each name of either file, once.
pub(super) fn iter_distinct_names<'s, 'a>(
    [before, after]: &'s [PolicyCache<'a>; 2],
) -> impl Iterator<Item = &'s DistinctName<'a>> {
    let is_new = |distinct_name: &&DistinctName| {
        before.names.get(distinct_name.text).is_none_or(|old| old.is_fragment && !distinct_name.is_fragment)
    };
    let is_replaced =
        |old: &&DistinctName| old.is_fragment && after.names.get(old.text).is_some_and(|new| !new.is_fragment);
    before.names.all.iter().filter(move |old| !is_replaced(old)).chain(after.names.all.iter().filter(is_new))
}

/// The verdict changes between two files of one dialect, and whether `max_steps` sufficed to find all.
pub(crate) fn find_changes<'a>(before: &'a Robots, after: &'a Robots, max_steps: usize) -> (Vec<Change<'a>>, bool) {
    search_changes(&[PolicyCache::new(before), PolicyCache::new(after)], max_steps)
}
