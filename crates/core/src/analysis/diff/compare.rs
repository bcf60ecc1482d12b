//! Every way in which two files' verdicts differ, with no list of URLs.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::directives::{DirectiveChange, find_directive_changes};
use super::search::{Change, iter_distinct_names, search_changes};
use crate::proof::policy_cache::PolicyCache;
use crate::robots::file::Robots;
use crate::text::display::to_lower_case;
use crate::text::error::Error;

const MAX_STEPS: usize = 60_000_000;

/// What changes between two files.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Diff<'a> {
    /// `Some(true)` is a proof that no crawler gets another verdict on any URL. `None` is undecided.
    pub equivalent: Option<bool>,
    /// False if a limit truncated `changes` or `directives`.
    pub complete: bool,
    /// Newly blocked search crawlers come first, then other new blocks, then what is newly allowed.
    pub changes: Vec<Change<'a>>,
    /// The Sitemap lines that were added or removed.
    pub sitemaps: SitemapChanges<'a>,
    /// The crawlers named in either file whose Crawl-delay differs.
    pub crawl_delays: Vec<DelayChange<'a>>,
    /// The `Clean-param`, `Content-Signal`, `Content-Usage` and `License` lines that were added or removed.
    pub directives: Vec<DirectiveChange<'a>>,
}

/// Sitemaps that only one file names.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SitemapChanges<'a> {
    /// Only in the new file.
    pub added: Vec<Cow<'a, str>>,
    /// Only in the old.
    pub removed: Vec<Cow<'a, str>>,
}

/// A Crawl-delay that differs.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DelayChange<'a> {
    /// The name, in lower case.
    pub agent: Cow<'a, str>,
    /// Its seconds in the old file.
    pub before: Option<f64>,
    /// And in the new.
    pub after: Option<f64>,
}

/// Proves two files equivalent, or lists how they differ. Their addresses are ignored.
///
/// ```
/// use robotscope::{Robots, diff};
///
/// let (old, new) = (Robots::parse("User-agent: *\nDisallow: /a$")?, Robots::parse("User-agent: *\nDisallow: /a")?);
/// let diff = diff(&old, &new)?;
/// assert_eq!((diff.equivalent, &*diff.changes[0].example), (Some(false), "/ax"));
/// # Ok::<(), robotscope::Error>(())
/// ```
///
/// # Errors
/// [`Error::MixedDialects`].
pub fn diff<'a>(before: &'a Robots, after: &'a Robots) -> Result<Diff<'a>, Error> {
    if before.dialect() != after.dialect() {
        return Err(Error::MixedDialects);
    }
    let sides = [PolicyCache::new(before), PolicyCache::new(after)];
    let is_same = before.source() == after.source() && before.status() == after.status();
    let (changes, complete) = if is_same { (Vec::new(), true) } else { search_changes(&sides, MAX_STEPS) };
    let (directives, has_all_directives) = find_directive_changes(&sides);
    Ok(Diff {
        equivalent: if changes.is_empty() { complete.then_some(true) } else { Some(false) },
        complete: complete && has_all_directives,
        changes,
        sitemaps: SitemapChanges {
            added: find_sitemaps_only_in(after, before),
            removed: find_sitemaps_only_in(before, after),
        },
        crawl_delays: find_delay_changes(&sides),
        directives,
    })
}

fn find_sitemaps_only_in<'a>(one: &'a Robots, other: &'a Robots) -> Vec<Cow<'a, str>> {
    let mut seen: FxHashSet<_> = other.sitemaps().collect();
    one.sitemaps().filter(|url| seen.insert(url.clone())).collect()
}

fn find_delay_changes<'a>(sides: &[PolicyCache<'a>; 2]) -> Vec<DelayChange<'a>> {
    let changes = iter_distinct_names(sides).filter(|distinct_name| !distinct_name.is_fragment).map(|distinct_name| {
        let [before, after] = sides.each_ref().map(|side| Some(side.find_delay(distinct_name.text)?.seconds));
        DelayChange { agent: to_lower_case(distinct_name.text), before, after }
    });
    changes.filter(|change| change.before != change.after).collect()
}
