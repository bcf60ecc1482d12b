//! The paths that two patterns both match, as a finite union of globs.
//!
//! A glob is literal bytes and `*`, anchored at both ends. No pattern holds a literal `*`.

use super::budget::{ProofResult, StepBudget};
use crate::matcher::pattern::Pattern;

/// The one or two globs that together match the same paths as `pattern`. Each starts with `/`.
pub(super) fn build_rooted_globs(pattern: Pattern) -> Vec<Vec<u8>> {
    let mut glob = [pattern.head, pattern.tail, if pattern.anchored { b"" } else { b"*" }].concat();
    glob.dedup_by(|a, b| *a == b'*' && *b == b'*');
    match glob[..] {
        [b'/', ..] => vec![glob],
        // The star either takes the path's first slash or leaves it to the pattern's own.
        [b'*', b'/', ..] => vec![glob[1..].to_vec(), [b"/", &glob[..]].concat()],
        [b'*', ..] => vec![[b"/", &glob[..]].concat()],
        _ => Vec::new(),
    }
}

/// Calls `visit` with one glob for each way to align `a` and `b`, until it returns something.
pub(super) fn find_alignment<T>(
    a: &[u8],
    b: &[u8],
    budget: &StepBudget,
    mut visit: impl FnMut(&[u8]) -> ProofResult<Option<T>>,
) -> ProofResult<Option<T>> {
    let mut merged = Vec::new();
    // What is left of each glob, and the length of `merged` at that point.
    let mut branches = vec![(a, b, 0)];
    while let Some((mut a, mut b, len)) = branches.pop() {
        merged.truncate(len);
        let aligned = loop {
            budget.spend(1)?;
            match (a, b) {
                (b"*", rest) | (rest, b"*") => {
                    let repeats_star = merged.ends_with(b"*") && rest.starts_with(b"*");
                    merged.extend_from_slice(&rest[usize::from(repeats_star)..]);
                    break true;
                }
                ([], []) => break true,
                ([], _) | (_, []) => break false,
                ([b'*', after_a @ ..], [b'*', after_b @ ..]) => {
                    if !merged.ends_with(b"*") {
                        merged.push(b'*');
                    }
                    branches.push((a, after_b, merged.len()));
                    a = after_a;
                }
                (starred @ [b'*', after @ ..], [byte, rest @ ..])
                | ([byte, rest @ ..], starred @ [b'*', after @ ..]) => {
                    // Letting the two share their literals first gives the shortest examples.
                    if after.first() == Some(byte) {
                        branches.push((starred, rest, merged.len() + 1));
                        (a, b) = (&after[1..], rest);
                    } else {
                        (a, b) = (starred, rest);
                    }
                    merged.push(*byte);
                }
                ([x, after_a @ ..], [y, after_b @ ..]) if x == y => {
                    merged.push(*x);
                    (a, b) = (after_a, after_b);
                }
                _ => break false,
            }
        };
        if aligned && let Some(found) = visit(&merged)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn collect_alignments(a: &str, b: &str, max_steps: usize) -> ProofResult<Vec<String>> {
        let mut globs = Vec::new();
        find_alignment(a.as_bytes(), b.as_bytes(), &StepBudget::new(max_steps), |glob| {
            globs.push(String::from_utf8(glob.to_vec()).unwrap());
            Ok(None::<()>)
        })?;
        globs.sort();
        globs.dedup();
        Ok(globs)
    }

    #[test]
    fn two_globs_give_each_interleaving_of_their_literals() {
        for (a, b, expected) in [
            ("/a*", "/b*", &[][..]),
            ("/a", "/a", &["/a"]),
            ("/a*", "/ab*", &["/ab*"]),
            ("/shop/*", "/*.pdf", &["/shop/*.pdf"]),
            ("/*a*", "/*b*", &["/*a*b*", "/*b*a*"]),
            ("/*a", "/*b", &[]),
        ] {
            assert_eq!(collect_alignments(a, b, 1000).unwrap(), expected, "{a} {b}");
            assert_eq!(collect_alignments(b, a, 1000).unwrap(), expected, "{b} {a}");
        }
    }

    #[test]
    fn an_exhausted_budget_is_an_error() {
        assert!(collect_alignments("/*a*a*a*", "/*b*b*b*", 10).is_err());
    }

    #[test]
    fn a_leading_wildcard_may_or_may_not_match_the_first_slash() {
        let globs = build_rooted_globs(Pattern { head: b"", tail: b"**/a", anchored: true });
        assert_eq!(globs, [&b"/a"[..], b"/*/a"]);
        assert!(build_rooted_globs(Pattern { head: b"a", tail: b"", anchored: false }).is_empty());
    }
}
