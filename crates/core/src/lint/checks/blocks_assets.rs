use crate::analysis::coverage::Coverage;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::matcher::pattern::Pattern;
use crate::proof::budget::ProofResult;
use crate::url::path::is_request_path;

const STYLESHEET: &str = "/assets/site.css";
const VERSIONED_SCRIPT: &str = "/app.js?v=3";

const EXTENSIONS: [&str; 11] = ["css", "js", "mjs", "woff", "woff2", "ttf", "png", "jpg", "jpeg", "webp", "svg"];

/// Directories that usually hold assets, and files that they would hold.
const DIRECTORIES: [(&[&str], &[&str]); 5] = [
    (&["css", "styles", "stylesheets"], &["site.css"]),
    (&["js", "javascript", "javascripts", "scripts"], &["site.js"]),
    (&["fonts"], &["site.woff2"]),
    (&["img", "images"], &["photo.jpg", "logo.png"]),
    (&["assets", "static", "themes"], &["css/site.css", "js/site.js"]),
];

/// Common platforms' asset paths, by the prefix that identifies the platform.
const PLATFORMS: [(&str, &[&str]); 3] = [
    (
        "/wp-",
        &[
            "/wp-includes/js/jquery/jquery.min.js",
            "/wp-content/themes/site/style.css",
            "/wp-content/plugins/site/site.js",
        ],
    ),
    ("/_next", &["/_next/static/chunks/main.js"]),
    ("/_nuxt", &["/_nuxt/entry.js"]),
];

pub(super) struct BlocksAssets;

impl Check for BlocksAssets {
    const METADATA: Metadata = Metadata {
        name: "blocks-assets",
        title: "Google cannot fetch styles, scripts or images",
        severity: Severity::Warning,
        reason: "Googlebot renders pages, and misjudges those whose styles, scripts, fonts or images it cannot \
                 fetch.",
        example: || Example::from_text("User-agent: *\nDisallow: /*.js$"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /admin/"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let coverage = audit.get_crawler_coverage("Googlebot")?.coverage;
        let policy = audit.get_crawler_policy("Googlebot")?;
        let find_blocking_rule = |path: &str| {
            let winner = policy.find_winner(path.as_bytes(), &audit.prover.budget)?;
            Ok(winner
                .filter(|&rule| !policy.allows(Some(rule)) && is_request_path(path.as_bytes(), audit.robots.dialect())))
        };
        let report = |rule, asset: &str, severity| {
            let message = format!(
                "Google cannot fetch files such as {asset}. If pages use them, it renders those pages wrongly. Allow them."
            );
            audit
                .report(Code::BlocksAssets, policy.get_line(rule), message)
                .set_severity(severity)
                .set_example(asset.into());
        };
        match coverage {
            Coverage::NoPages => return Ok(()),
            Coverage::HomePage | Coverage::ListedPaths => {
                let mut allow_rules = policy.ids.iter().filter(|&&id| policy.allows(Some(id)));
                if !allow_rules.any(|&id| mentions_assets(policy.rules.get_compared_pattern(id))) {
                    find_blocking_rule(STYLESHEET)?
                        .into_iter()
                        .for_each(|rule| report(rule, STYLESHEET, Severity::Warning));
                }
                return Ok(());
            }
            _ => {}
        }
        if let Some(rule) = find_blocking_rule(VERSIONED_SCRIPT)?
            && find_blocking_rule("/app.js")?.is_none()
        {
            report(rule, VERSIONED_SCRIPT, Severity::Info);
        }
        for &rule in policy.ids.iter().filter(|&&id| !policy.allows(Some(id))) {
            let (assets, severity) = guess_asset_paths(policy.get_pattern(Some(rule)));
            for asset in assets {
                if find_blocking_rule(&asset)? == Some(rule) {
                    report(rule, &asset, severity);
                    break;
                }
            }
        }
        Ok(())
    }
}

fn mentions_assets(pattern: &[u8]) -> bool {
    let is_asset_word = |word: &[u8]| {
        let directories =
            DIRECTORIES.iter().filter(|(_, files)| !files[0].ends_with(".jpg")).flat_map(|(names, _)| names.iter());
        directories
            .chain(&["next", "nuxt", "wp", "dist", "build", "bundles", "resources"])
            .any(|name| word.eq_ignore_ascii_case(name.as_bytes()))
    };
    pattern.split(|byte| !byte.is_ascii_alphanumeric()).any(is_asset_word)
}

/// Paths of assets that a pattern seems to be aimed at. It is a warning if pages almost surely need them.
fn guess_asset_paths(Pattern { head, tail, .. }: Pattern) -> (Vec<String>, Severity) {
    let text = [head, tail].concat();
    let text = String::from_utf8_lossy(&text);
    let text = text.trim_end_matches('*');
    if let Some((_, assets)) = PLATFORMS.iter().find(|(prefix, _)| text.starts_with(prefix)) {
        return (assets.iter().map(|&asset| asset.to_owned()).collect(), Severity::Warning);
    }
    let fill_wildcards = || format!("/{}", text.replace('*', "site").trim_start_matches('/'));
    if text.rsplit_once("*.").is_some_and(|(_, extension)| EXTENSIONS.contains(&extension)) {
        let blocks_all_code = matches!(text.trim_start_matches('/'), "*.css" | "*.js");
        return (vec![fill_wildcards()], if blocks_all_code { Severity::Warning } else { Severity::Info });
    }
    // A deep or administrative directory, serves few pages.
    let directory = text.trim_end_matches('/').rsplit('/').next().unwrap_or_default().trim_start_matches('*');
    let paths =
        match DIRECTORIES.iter().find(|(names, _)| names.iter().any(|name| directory.eq_ignore_ascii_case(name))) {
            Some((_, files)) if text.trim_matches('/').matches('/').count() <= 1 && !text.contains("admin") => {
                files.iter().map(|file| format!("{}/{file}", fill_wildcards().trim_end_matches('/'))).collect()
            }
            _ => Vec::new(),
        };
    (paths, Severity::Info)
}
