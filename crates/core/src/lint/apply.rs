//! Applies the fixes of findings to their source.

use super::finding::Finding;
use super::fix::{Fix, FixKind, FixOptions};
use crate::text::edit::apply_edits;
use crate::text::error::Error;

pub(crate) fn compute_fingerprint(source: &[u8]) -> u32 {
    crc32fast::hash(source)
}

/// Applies the safe fixes of `findings`, and the other kinds that `options` selects. All other
/// bytes are preserved. Of two overlapping edits the first is applied, and removals are deferred
/// if any other edit can change a verdict; [`Robots::fix_all`](crate::Robots::fix_all) repeats
/// until none is left. The manual fix of an occurrence is applied only if that occurrence is passed itself.
///
/// ```
/// use robotscope::{FixOptions, Robots, apply_fixes};
///
/// let source = "User-agent: *\r\nDisalow: /a # old\r\n";
/// let findings = Robots::parse(source)?.audit();
/// assert_eq!(apply_fixes(source, &findings, FixOptions::default())?, b"User-agent: *\r\nDisallow: /a # old\r\n");
/// # Ok::<(), robotscope::Error>(())
/// ```
///
/// # Errors
/// [`Error::ForeignFindings`].
pub fn apply_fixes(
    source: impl AsRef<[u8]>,
    findings: &[Finding],
    options: impl Into<FixOptions>,
) -> Result<Vec<u8>, Error> {
    let fixes = findings.iter().flat_map(|finding| {
        let other_fixes = finding.occurrences.iter().filter_map(|occurrence| occurrence.fix.as_ref());
        select_bulk_fixes(finding.fingerprint, finding.fix.as_ref(), other_fixes)
    });
    apply_verified_fixes(source.as_ref(), fixes, options.into())
}

/// A finding's own fix, and those of its occurrences that are not manual, each with its fingerprint.
pub(crate) fn select_bulk_fixes<'f>(
    fingerprint: u32,
    own_fix: Option<&'f Fix>,
    other_fixes: impl Iterator<Item = &'f Fix>,
) -> impl Iterator<Item = (u32, Option<&'f Fix>)> {
    let bulk_fixes = other_fixes.filter(|fix| fix.kind != FixKind::Manual).map(Some);
    [own_fix].into_iter().chain(bulk_fixes).map(move |fix| (fingerprint, fix))
}

/// Takes each finding's fingerprint and fix.
pub(crate) fn apply_verified_fixes<'f>(
    source: &[u8],
    findings: impl Iterator<Item = (u32, Option<&'f Fix>)>,
    options: FixOptions,
) -> Result<Vec<u8>, Error> {
    let expected_fingerprint = compute_fingerprint(source);
    let mut selected = Vec::new();
    for (fingerprint, fix) in findings {
        if fingerprint != expected_fingerprint || fix.is_some_and(|fix| source.get(fix.range.clone()).is_none()) {
            return Err(Error::ForeignFindings);
        }
        selected.extend(fix.filter(|fix| options.includes(fix.kind)));
    }
    // A redundancy proof does not hold once another edit changes the rules.
    if selected.iter().any(|fix| !fix.safe && !fix.is_removal()) {
        selected.retain(|fix| !fix.is_removal());
    }
    Ok(apply_edits(source, selected.into_iter().map(Fix::to_edit)))
}
