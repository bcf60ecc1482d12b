//! Blocking and allowing crawlers in an existing file.

use robotscope::generate::Permission::{self, Allow, Block};
use robotscope::{Error, Robots};

fn set_access(source: &str, crawlers: &[&str], permission: Permission) -> Result<String, Error> {
    Ok(String::from_utf8(Robots::parse(source)?.with_access(crawlers, permission)?).unwrap())
}

/// Runs `assert_case` on both texts with each kind of line ending. `#!` abbreviates the marker prefix.
fn for_each_line_end(before: &str, after: &str, assert_case: impl Fn(&str, &str)) {
    for line_end in ["\n", "\r\n", "\r"].into_iter().take(if before.is_empty() { 1 } else { 3 }) {
        assert_case(&before.replace('\n', line_end), &after.replace("#!", "# robotscope/1").replace('\n', line_end));
    }
}

#[test]
fn a_block_writes_the_expected_text_and_allow_restores_every_byte() {
    for (before, after) in [
        ("", "User-agent: GPTBot\nDisallow: /\n"),
        (
            "User-agent: *\nDisallow: /a",
            "User-agent: *\nDisallow: /a\n\n#! blocked: GPTBot\nUser-agent: GPTBot\nDisallow: /",
        ),
        (
            "\u{FEFF}# All\nUser-agent: *\nCrawl-delay: 1\n",
            "\u{FEFF}#! blocked: GPTBot\nUser-agent: GPTBot\nDisallow: /\n\n# All\nUser-agent: *\nCrawl-delay: 1\n",
        ),
        (
            "User-agent: a\nAllow: /\n\nUser-agent: b\nDisalow: /b\n\n",
            "User-agent: a\nAllow: /\n\n#! blocked: GPTBot\nUser-agent: GPTBot\nDisallow: /\n\nUser-agent: b\nDisalow: /b\n\n",
        ),
        (
            "User-agent: gptbot\nAllow: /a # why\nDisallow: /\n",
            "#! disabled: User-agent: gptbot\n#! disabled: Allow: /a # why\n#! disabled: Disallow: /\n\n\
             User-agent: GPTBot\nDisallow: /\n",
        ),
        (
            "User-agent: a\nUser-agent: GPTBot # why\nDisallow: /a\n",
            "User-agent: a\n#! disabled: User-agent: GPTBot # why\nDisallow: /a\n\nUser-agent: GPTBot\nDisallow: /\n",
        ),
        (
            "User-agent: GPTBot\nCrawl-delay: 9\nUser-agent: a\nAllow: /\n",
            "#! disabled: User-agent: GPTBot\n#! disabled: Crawl-delay: 9\nUser-agent: a\nAllow: /\n\n\
             User-agent: GPTBot\nDisallow: /\n",
        ),
        (
            "User-agent: *\nDisallow: /\nAllow: /blog/\n",
            "User-agent: *\nDisallow: /\nAllow: /blog/\n\n#! blocked: GPTBot\nUser-agent: GPTBot\nDisallow: /\n",
        ),
    ] {
        for_each_line_end(before, after, |before, after| {
            assert_eq!(set_access(before, &["GPTBot"], Block).unwrap(), after);
            assert_eq!(set_access(after, &["GPTBot"], Block).unwrap(), after);
            assert_eq!(set_access(after, &["GPTBot"], Allow).unwrap(), before);
        });
    }
}

#[test]
fn allow_lifts_a_site_block_that_the_owner_wrote() {
    for (before, after) in [
        ("User-agent: *\nDisallow: /a\n# AI\nUser-agent: GPTBot\nDisallow: /\n", "User-agent: *\nDisallow: /a\n# AI\n"),
        ("User-agent: GPTBot\nDisallow: */\n", ""),
        ("User-agent: *\nDisallow: /\n", "User-agent: *\nDisallow: /\n\nUser-agent: GPTBot\nAllow: /\n"),
        ("User-agent: GPTBot\nDisallow: /\nAllow: /\n", "User-agent: GPTBot\nDisallow: /\nAllow: /\n"),
        (
            "User-agent: *\nDisallow: /a\nCrawl-delay: 2\nUser-agent: b\nUser-agent: GPTBot\nDisallow: /\nDisallow: /b\n",
            "User-agent: *\nDisallow: /a\nCrawl-delay: 2\nUser-agent: b\nDisallow: /\nDisallow: /b\n\n\
             User-agent: GPTBot\nDisallow: /b\nDisallow: /a\nCrawl-delay: 2\n",
        ),
        (
            "User-agent: *\nDisallow: /a\nDisallow: /blog/x\n\nUser-agent: GPTBot\nDisallow: /\nAllow: /blog/\n",
            "User-agent: *\nDisallow: /a\nDisallow: /blog/x\n\nUser-agent: GPTBot\nAllow: /blog/\nDisallow: /a\n",
        ),
    ] {
        for_each_line_end(before, after, |before, after| {
            assert_eq!(set_access(before, &["GPTBot"], Allow).unwrap(), after)
        });
    }
}

#[test]
fn a_crawler_allowed_under_a_blocked_fallback_gets_the_displaced_rules() {
    let source = "User-agent: Googlebot\nDisallow: /\nAllow: /blog/\nCrawl-delay: 3\n";
    let blocked = set_access(source, &["Googlebot"], Block).unwrap();
    let allowed = set_access(&blocked, &["Applebot"], Allow).unwrap();
    assert_eq!(allowed, blocked + "\nUser-agent: Applebot\nDisallow: /\nAllow: /blog/\nCrawl-delay: 3\n");
}

#[test]
fn a_marker_does_not_separate_the_wildcard_from_its_rules() {
    let source = "User-agent: *\nUser-agent: GPTBot\nUser-agent: a\nDisallow: /a\n";
    let blocked = set_access(source, &["GPTBot"], Block).unwrap();
    assert!(!Robots::parse(&blocked).unwrap().is_allowed("/a", "YandexBot").unwrap());
    assert_eq!(set_access(&blocked, &["GPTBot"], Allow).unwrap(), source);
}

#[test]
fn markers_of_version_1_are_restored() {
    let stored = include_str!("../../../tests/fixtures/markers-v1.txt");
    let restored = include_str!("../../../tests/fixtures/markers-v1-restored.txt");
    let crawlers = ["GPTBot", "CCBot", "bingbot", "Applebot"];
    assert_eq!(set_access(stored, &crawlers, Allow).unwrap(), restored);
    let one_by_one = crawlers.iter().fold(stored.to_owned(), |text, name| set_access(&text, &[name], Allow).unwrap());
    assert_eq!(one_by_one, restored);
    assert_eq!(set_access(restored, &crawlers, Block).unwrap(), stored);
}

#[test]
fn an_edit_that_cannot_be_made_safely_is_refused() {
    for (source, expected) in [
        ("<html>".to_owned(), "HTML"),
        ("#".repeat(512_000), "512,000 bytes"),
        ("# robotscope/2 disabled: User-agent: a\n".into(), "Line 1 has a marker of version 2"),
        (
            "User-agent: *\nAllow: /\n# robotscope/1 disabled: User-agent: a\nDisallow: /a\n".into(),
            "Line 4 is in a group",
        ),
    ] {
        let error = set_access(&source, &["GPTBot"], Block).unwrap_err();
        assert!(matches!(&error, Error::NotEditable(reason) if reason.contains(expected)), "{error}");
    }
}

#[test]
fn allow_does_not_remove_the_rules_below_a_broken_agent_line() {
    for broken_key in ["User-agnet", "\u{200D}User-agent"] {
        let source = format!("User-agent: GPTBot\nDisallow: /\n\n{broken_key}: CCBot\nDisallow: /\n");
        let error = set_access(&source, &["GPTBot"], Allow).unwrap_err();
        assert!(error.to_string().contains("Line 4 is a broken User-agent line"), "{error}");
    }
}

#[test]
fn allowing_several_crawlers_first_undoes_only_the_blocks_that_were_added() {
    let source = "User-agent: *\nDisallow: /a\n\nUser-agent: GPTBot\nDisallow: /\n";
    let crawlers = ["GPTBot", "CCBot", "ClaudeBot"];
    let blocked = set_access(source, &crawlers, Block).unwrap();
    assert!(blocked.contains("# robotscope/1 blocked: CCBot, ClaudeBot\n"));
    assert!(set_access(&blocked, &["CCBot"], Allow).unwrap().contains("# robotscope/1 blocked: ClaudeBot\n"));
    assert_eq!(set_access(&blocked, &crawlers, Allow).unwrap(), source);
    assert_eq!(set_access(source, &crawlers, Allow).unwrap(), "User-agent: *\nDisallow: /a\n");
}

#[test]
fn an_explicit_block_outlasts_the_block_of_a_fallback() {
    let steps = [("Googlebot", Block), ("Googlebot-Image", Block), ("Googlebot", Allow)];
    let source = "User-agent: Googlebot\nDisallow: /g\n";
    let text = steps
        .iter()
        .fold(source.to_owned(), |text, &(name, permission)| set_access(&text, &[name], permission).unwrap());
    let robots = Robots::parse(&text).unwrap();
    assert_eq!(["Googlebot", "Googlebot-Image"].map(|name| robots.is_allowed("/", name).unwrap()), [true, false]);
    assert_eq!(set_access(&text, &["Googlebot-Image"], Allow).unwrap(), source);
}

#[test]
fn allow_works_after_the_displaced_rules_were_deleted() {
    let source = "User-agent: *\nDisallow: /a\n\n# robotscope/1 disabled: User-agent: GPTBot\n\nUser-agent: GPTBot\nDisallow: /\n";
    assert_eq!(set_access(source, &["GPTBot"], Allow).unwrap().trim_end(), "User-agent: *\nDisallow: /a");
}

#[test]
fn an_edit_that_gives_yandex_another_groups_rules_is_rejected() {
    let source = "User-agent: *\nDisallow: /a\n\nUser-agent: GPTBot\nDisallow: /\n\nUser agent: CCBot\nDisallow: /\n";
    let error = set_access(source, &["GPTBot"], Allow).unwrap_err();
    assert!(error.to_string().contains("Line 7 is a broken User-agent line"), "{error}");
}

#[test]
fn a_search_engines_name_is_not_its_crawlers() {
    for (name, expected_token) in [("Bing", "bingbot"), ("google", "Googlebot")] {
        let error = set_access("User-agent: *\nDisallow: /a\n", &[name], Block).unwrap_err();
        assert!(error.to_string().ends_with(&format!("Did you mean {expected_token}?")), "{error}");
    }
}
