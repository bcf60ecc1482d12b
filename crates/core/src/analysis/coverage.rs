//! How many of a site's pages a crawler can fetch.
//!
//! [`Access`] is proved, but `Some` covers both a site with one blocked directory and one that is
//! closed apart from `/ads.txt`. This tells those apart, by what sites' URLs usually look like.

use crate::matcher::pattern::Pattern;
use crate::proof::budget::ProofResult;
use crate::proof::policy::Policy;
use crate::proof::prover::Prover;
use crate::text::bytes::find_ignore_case;

/// How many of a site's pages a crawler can fetch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Coverage {
    /// All but those that specific rules block.
    MostPages,
    /// A rule such as `/*/` blocks most pages of a typical site.
    FewPages,
    /// Only the paths that Allow rules list.
    ListedPaths,
    /// Only the home page.
    HomePage,
    /// No page. At most `ads.txt`, sitemaps, `/.well-known/`, assets and the like are open.
    NoPages,
}

impl Coverage {
    /// As results spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn has_pages(self) -> bool {
        self != Self::NoPages
    }
}

#[derive(Clone, Copy)]
pub(crate) struct CoverageCause {
    pub coverage: Coverage,
    /// The Disallow that limits it.
    pub line: Option<u32>,
    /// For [`Coverage::FewPages`], a typical page that is blocked.
    pub example: Option<&'static str>,
}

/// A path that no specific rule is written for, and those of typical pages.
const ARBITRARY_PATH: &[u8] = b"/zqxw";
const TYPICAL_PATHS: [(&[u8], &str); 4] = [
    (b"/zqxw/wxqz", "/section/page"),
    (b"/zqxw.html", "/page.html"),
    (b"/zqxw-wxqz", "/about-us"),
    (b"/zqxw/", "/page/"),
];

/// Parts of the paths of files that are not pages.
const SERVICE_FILE_PARTS: [&str; 8] = [
    "sitemap",
    ".well-known",
    "favicon",
    "apple-app-site-association",
    "apple-touch-icon",
    "/google",
    "admin-ajax",
    "manifest",
];
const NON_PAGE_EXTENSIONS: &str = "css gif gz ico jpeg jpg js json mjs png svg txt webp woff woff2 xml";
const ASSET_DIRECTORIES: &str = "_next assets css fonts images img js static uploads wp-content wp-includes";

pub(crate) fn classify_coverage(policy: &Policy, prover: &Prover) -> ProofResult<CoverageCause> {
    let find_blocking_line = |path: &[u8]| {
        let winner = policy.find_winner(path, &prover.budget)?;
        Ok((!policy.allows(winner)).then(|| winner.map(|rule| policy.get_line(rule))))
    };
    let Some(line) = find_blocking_line(ARBITRARY_PATH)? else {
        for (path, example) in TYPICAL_PATHS {
            if let Some(line) = find_blocking_line(path)? {
                return Ok(CoverageCause { coverage: Coverage::FewPages, line, example: Some(example) });
            }
        }
        return Ok(CoverageCause { coverage: Coverage::MostPages, line: None, example: None });
    };
    let mut coverage = Coverage::NoPages;
    let allow_rules = policy.ids.iter().copied().filter(|&id| policy.allows(Some(id))).map(Some);
    for candidate in policy.allows(None).then_some(None).into_iter().chain(allow_rules) {
        let pattern = policy.get_pattern(candidate);
        if is_non_page(pattern) || policy.find_any_decided_path(candidate, prover)?.is_none() {
            continue;
        }
        if !is_home_page(pattern) {
            return Ok(CoverageCause { coverage: Coverage::ListedPaths, line, example: None });
        }
        coverage = Coverage::HomePage;
    }
    Ok(CoverageCause { coverage, line, example: None })
}

fn is_non_page(Pattern { head, tail, .. }: Pattern) -> bool {
    let text = [head, tail].concat().to_ascii_lowercase();
    let name = text.split(|&byte| byte == b'?').next().unwrap_or_default();
    let name = &name[..name.iter().rposition(|&byte| byte != b'*').map_or(0, |index| index + 1)];
    let extension = name.iter().rposition(|&byte| byte == b'.').map(|index| &name[index + 1..]);
    SERVICE_FILE_PARTS
        .iter()
        .any(|part| find_ignore_case(&text, part).is_some() && (*part != "/google" || extension == Some(b"html")))
        || NON_PAGE_EXTENSIONS.split(' ').any(|known| extension == Some(known.as_bytes()))
        || name
            .split(|&byte| byte == b'/')
            .any(|segment| ASSET_DIRECTORIES.split(' ').any(|known| segment == known.as_bytes()))
}

fn is_home_page(Pattern { head, tail, anchored }: Pattern) -> bool {
    (head == b"/" && tail.is_empty() && anchored) || head.starts_with(b"/?") || head.starts_with(b"/index.")
}
