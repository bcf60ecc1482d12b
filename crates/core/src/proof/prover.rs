//! Looks for a path, among all that two patterns match, with a given property.

use super::align::{build_rooted_globs, find_alignment};
use super::budget::{ProofResult, StepBudget, Undecided};
use crate::dialect::Dialect;
use crate::matcher::pattern::Pattern;
use crate::robots::file::Robots;
use crate::text::display::display;
use crate::text::limits::URL_BYTES;
use crate::url::path::is_request_path;

/// A path that starts `//` needs this in front, or it could be read as a host and path.
const EXAMPLE_ORIGIN: &str = "https://example.com";

/// Bytes that normalising keeps and that are no part of an escape, a dot segment or `robots.txt`.
const FILLERS: &[u8] = b"zqjkwvyuZQJKWVYXU~_-!'(),;+=@&^|[]{}<>`\"\\";

/// How many of a witness's gaps are simplified.
const MAX_SIMPLIFIED_GAPS: usize = 16;

/// The property that a path is tested for.
pub(crate) type PathPredicate<'t> = &'t dyn Fn(&[u8]) -> ProofResult<bool>;

/// A path that a crawler could request. Its gaps still hold the filler.
#[derive(Debug, Clone)]
pub(crate) struct Witness(Vec<u8>);

impl Witness {
    pub fn get_path(&self) -> &[u8] {
        &self.0
    }
}

pub(crate) struct Prover {
    dialect: Dialect,
    /// A byte that no rule holds, so only a `*` can match it.
    filler: Option<u8>,
    pub budget: StepBudget,
}

impl Prover {
    /// The files share a dialect.
    pub fn new(files: &[&Robots], steps: usize) -> Self {
        let dialect = files[0].dialect();
        // Unless it is escaped, a `*` in a URL is an ordinary byte, and no rule can hold one.
        let filler = if dialect.get_properties().normalizes_escapes { find_unused_filler(files) } else { Some(b'*') };
        Self { dialect, filler, budget: StepBudget::new(steps) }
    }

    /// A path that matches both patterns and passes `predicate`.
    ///
    /// It tries only the paths that the fewest rules match. So `None` proves that there is none
    /// only for a predicate that still passes when fewer other rules match, such as "this rule wins".
    pub fn find(&self, a: Pattern, b: Pattern, predicate: PathPredicate) -> ProofResult<Option<Witness>> {
        self.budget.spend(20 + (a.tail.len() + b.tail.len() + a.head.len() + b.head.len()) / 4)?;
        let others = build_rooted_globs(b);
        for a in build_rooted_globs(a) {
            for b in &others {
                if let Some(found) = find_alignment(&a, b, &self.budget, |glob| self.find_in_glob(glob, predicate))? {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    fn find_in_glob(&self, glob: &[u8], predicate: PathPredicate) -> ProofResult<Option<Witness>> {
        let filler = if glob.contains(&b'*') { self.filler.ok_or(Undecided)? } else { 0 };
        let path: Vec<u8> = glob.iter().map(|&byte| if byte == b'*' { filler } else { byte }).collect();
        if self.can_be_requested(&path)? {
            return self.try_path(path, predicate);
        }
        // A dot segment survives only in a query, so one of the gaps before it must hold the `?`.
        if path.windows(2).any(|pair| pair == b"/.") {
            for gap in (0..glob.len()).filter(|&index| glob[index] == b'*') {
                let with_query = [&path[..=gap], b"?", &path[gap..]].concat();
                if self.can_be_requested(&with_query)?
                    && let Some(found) = self.try_path(with_query, predicate)?
                {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    fn try_path(&self, path: Vec<u8>, predicate: PathPredicate) -> ProofResult<Option<Witness>> {
        match predicate(&path)? {
            true if path.len() + EXAMPLE_ORIGIN.len() > URL_BYTES => Err(Undecided),
            passed => Ok(passed.then_some(Witness(path))),
        }
    }

    /// No rule decides `/robots.txt`, so it shows nothing.
    fn can_be_requested(&self, path: &[u8]) -> ProofResult<bool> {
        self.budget.spend(5 + path.len() / 4)?;
        Ok(path != b"/robots.txt" && is_request_path(path, self.dialect))
    }

    /// The witness as a readable URL: each gap is emptied or made a letter, if `predicate` still passes.
    pub fn simplify_witness(&self, Witness(mut path): Witness, predicate: PathPredicate) -> String {
        let gaps: Vec<usize> =
            (0..path.len()).rev().filter(|&index| Some(path[index]) == self.filler).take(MAX_SIMPLIFIED_GAPS).collect();
        for gap in gaps {
            let is_whole_name = path[gap - 1] == b'/' && matches!(path.get(gap + 1), Some(b'/' | b'.'));
            let fillings: [&[u8]; 3] = if is_whole_name { [b"x", b"z", b""] } else { [b"", b"x", b"z"] };
            let mut candidates = fillings.into_iter().map(|filling| [&path[..gap], filling, &path[gap + 1..]].concat());
            if let Some(found) =
                candidates.find(|path| self.can_be_requested(path) == Ok(true) && predicate(path) == Ok(true))
            {
                path = found;
            }
        }
        [if path.starts_with(b"//") { EXAMPLE_ORIGIN } else { "" }, &display(&path)].concat()
    }
}

fn find_unused_filler(files: &[&Robots]) -> Option<u8> {
    let mut used = [false; 256];
    for rules in files.iter().map(|robots| robots.get_rules()) {
        (0..rules.store.len())
            .flat_map(|id| rules.get_compared_pattern(id))
            .for_each(|&byte| used[usize::from(byte)] = true);
    }
    FILLERS.iter().copied().find(|&byte| !used[usize::from(byte)])
}
