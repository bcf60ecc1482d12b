//! The audit and its fixes.

use robotscope::FixKind::{Intent, Manual, Safe};
use robotscope::{Code, Error, Finding, FixOptions, Options, Robots, Severity, apply_fixes};

fn audit_with(source: impl AsRef<[u8]>, status: u16) -> Vec<Finding> {
    let options = Options { url: Some("https://example.com/robots.txt"), status, ..Options::default() };
    Robots::parse_with(&source, &options).unwrap().audit()
}

fn find(source: &str, code: Code) -> Option<Finding> {
    audit_with(source, 200).into_iter().find(|finding| finding.code == code)
}

#[test]
fn every_example_gets_its_finding() {
    for &code in Code::ALL {
        let example = code.example();
        let Some(source) = example.source else { continue };
        let options = Options { url: Some(example.url), status: example.status, ..Options::default() };
        let found = Robots::parse_with(&source, &options).unwrap().audit();
        assert!(found.iter().any(|finding| finding.code == code && finding.severity == code.severity()), "{code:?}");
    }
}

#[test]
fn no_corrected_example_gets_its_finding() {
    for &code in Code::ALL {
        let example = code.corrected_example();
        let Some(source) = example.source else { continue };
        assert!(audit_with(source, example.status).iter().all(|finding| finding.code != code), "{code:?}");
    }
}

#[test]
fn a_sound_file_gets_no_finding() {
    let source = "User-agent: *\nAllow: /\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\nDisallow: /*?s=\n\
                  Content-Signal: ai-train=no\n\nUser-agent: MJ12bot\nDisallow: /\n\nSitemap: https://example.com/s.xml\n";
    assert_eq!(audit_with(source, 200), []);
    let missing: Vec<_> = audit_with("<html>", 404).iter().map(|finding| (finding.code, finding.severity)).collect();
    assert_eq!(missing, [(Code::FileNotServed, Severity::Info)]);
}

#[test]
fn look_alikes_of_a_fault_are_left_alone() {
    for (source, code) in [
        ("User-agent: *\nDisallow: /\nAllow: /$\n", Code::BlocksEverything),
        ("User-agent: *\nDisallow: /\nAllow: /*\n", Code::BlocksEverything),
        ("User-agent: *\nDisallow: /assets/\nAllow: /assets/*.css\nAllow: /assets/*.js\n", Code::BlocksAssets),
        ("User-agent: *\nDisallow: /*.json$\nDisallow: /admin/js/\n", Code::BlocksAssets),
        ("User-agent: a\n# and\nUser-agent: b\nDisallow: /\n", Code::AccidentalGroupMerge),
        ("User-agent: a\n\nUser-agent: b\n\nUser-agent: c\nDisallow: /\n", Code::AccidentalGroupMerge),
        ("User-agent: *\nCrawl-delay: 1\n\nUser-agent: *\nDisallow: /a\n", Code::AccidentalGroupMerge),
        ("User-agent: *\nDisallow: /\nUser-agent: Googlebot\nAllow: /\n", Code::NamedGroupDropsStarRules),
        ("User-agent: *\nDisallow: /a/b\nUser-agent: Googlebot\nDisallow: /a\n", Code::NamedGroupDropsStarRules),
        ("User-agent: *\nDisallow: /a\nUser-agent: AdsBot-Google\nDisallow:\n", Code::NamedGroupDropsStarRules),
        ("User-agent: *\nDisallow: /a\nAllow: /a/b\nDisallow: /a/b/c\n", Code::RedundantRule),
        ("User-agent: *\nDisallow: /a\nAllow: /*x\nDisallow: /a/b\n", Code::RedundantRule),
        ("User-agent: a\nUser-agent: b\nDisallow: /a/b\nUser-agent: a\nDisallow: /a\n", Code::RedundantRule),
        ("User-agent: *\nDisallow: /d/\nAllow: /d/index.html\nAllow: /d/index\n", Code::RedundantRule),
        ("User-agent: *\nAllow: /a\nDisallow: /a*\nAllow: /a/b/c\n", Code::OverriddenRule),
        ("User-agent: Roverbot\nUser-agent: docbot\nDisallow: /\n", Code::AgentTypo),
        ("User-agent: Googlebot 2.1\nUser-agent: MJ12bot\nDisallow: /a\n", Code::AgentTruncated),
        ("User-agent: *\nDisallow: /page.*.html\n", Code::RegexSyntax),
        ("User-agent: *\nDisallow: /\nAllow: /ads.txt\nAllow: /blog/\n", Code::BlocksEverything),
        ("User-agent: *\nDisallow: /*/feed/\nDisallow: /*.php$\n", Code::BlocksMostPages),
        ("User-agent: *\nDisallow: /\nAllow: /$\nAllow: /*.css\nAllow: /*.js\n", Code::BlocksAssets),
        ("User-agent: *\nDisallow: /*{{url}}\n", Code::TemplatePlaceholder),
        ("User-agent: *\nDisallow: /*/lp/\nDisallow: /*cart\n", Code::BroadWildcard),
        ("Sitemap: https://example.com/s.xml?from=https://example.org\n", Code::SitemapDoubleSlash),
        ("Sitemap: https://dev.to/s.xml\n", Code::SitemapStagingHost),
        ("User-agent: *\nDisallow: /\nSitemap: https://example.org/s.xml\n", Code::SitemapBlocked),
    ] {
        assert_eq!(find(source, code), None, "{source}");
    }
}

#[test]
fn milder_cases_get_a_milder_severity() {
    for (source, code, severity) in [
        (
            "User-agent: *\nDisallow: /\nUser-agent: Googlebot\nUser-agent: bingbot\nAllow: /\n",
            Code::BlocksEverything,
            Severity::Info,
        ),
        ("User-agent: a\nCrawl-delay: 1\nUser-agent: b\nDisallow: /x\n", Code::AccidentalGroupMerge, Severity::Warning),
        ("// a remark\n", Code::InvalidLine, Severity::Warning),
    ] {
        assert_eq!(find(source, code).unwrap().severity, severity, "{source}");
    }
}

#[test]
fn a_finding_names_the_other_line_and_a_url() {
    let finding =
        find("User-agent: *\nDisallow: /*.pdf$\nUser-agent: bingbot\nAllow: /\n", Code::NamedGroupDropsStarRules)
            .unwrap();
    assert_eq!((finding.line, finding.related_line, finding.example.as_deref()), (3, Some(2), Some("/x.pdf")));
    assert!(finding.message.contains("line 2"));
}

#[test]
fn each_fix_makes_the_expected_text() {
    for (code, kind, before, after) in [
        (Code::MissingColon, Safe, "Disallow /a # x", "Disallow: /a # x"),
        (Code::MissingColon, Safe, "Sitemap https://example.com/s", "Sitemap: https://example.com/s"),
        (Code::MisspeltDirective, Intent, "Dsiallow /a", "Disallow: /a"),
        (Code::InvisibleCharacter, Intent, "Disallow：\u{A0}/a", "Disallow: /a"),
        (Code::InvalidLine, Safe, "our rules", "# our rules"),
        (
            Code::SeveralDirectivesOnLine,
            Intent,
            "Disallow: /a Disallow: /bAllow: /c",
            "Disallow: /a\nDisallow: /b\nAllow: /c",
        ),
        (Code::PathWithoutSlash, Intent, "Disallow: ?sort=", "Disallow: /*?sort="),
        (Code::AbsoluteUrlInRule, Intent, "Disallow: http://example.com/a?b", "Disallow: /a?b"),
        (Code::SpaceInPath, Intent, "Disallow: /a /b", "Disallow: /a\nDisallow: /b"),
        (Code::RegexSyntax, Intent, "Disallow: /.*\\.pdf$", "Disallow: /*.pdf$"),
        (Code::HashInPath, Manual, "Disallow: /a\nDisallow: /#top", "Disallow: /a\n# Disallow: /#top"),
        (Code::InvalidCrawlDelay, Intent, "Crawl-delay: 5 seconds", "Crawl-delay: 5"),
        (Code::SitemapNotAbsolute, Safe, "Sitemap: /s.xml", "Sitemap: https://example.com/s.xml"),
        (Code::InvalidAgent, Intent, "User-agent: a, b", "User-agent: a\nUser-agent: b"),
        (Code::AgentTypo, Intent, "User-agent: Googelbot/2", "User-agent: Googlebot/2"),
        (Code::AgentTruncated, Intent, "User-agent: Googlebot Image", "User-agent: Googlebot-Image"),
        (Code::DuplicateRule, Safe, "Disallow: /a\nDisallow: /a # why", "Disallow: /a\n# why"),
        (
            Code::DuplicateRule,
            Manual,
            "Disallow: /a\nUser-agent: *\nDisallow: /a\nDisallow: /b",
            "Disallow: /a\nUser-agent: *\nDisallow: /b",
        ),
        (Code::RedundantRule, Manual, "Disallow: /a/\nDisallow: /a/b", "Disallow: /a/"),
        (Code::AllowDisallowTie, Manual, "Disallow: /a\nAllow: /a", "Allow: /a"),
        (Code::PathWithoutSlash, Intent, "Disallow: .pdf", "Disallow: /*.pdf$"),
        (Code::PathWithoutSlash, Intent, "Disallow: ./old/", "Disallow: /old/"),
        (Code::PathWithoutSlash, Intent, "Disallow: config.inc.php/x", "Disallow: /config.inc.php/x"),
        (Code::SitemapNotAbsolute, Safe, "Sitemap: index.php/s.xml", "Sitemap: https://example.com/index.php/s.xml"),
        (Code::SitemapNotAbsolute, Safe, "Sitemap: example.com/s.xml", "Sitemap: https://example.com/s.xml"),
        (
            Code::AccidentalGroupMerge,
            Intent,
            "Allow: /\nUser-agent: a\nCrawl-delay: 1\n\nUser-agent: b\nDisallow: /",
            "Allow: /\nUser-agent: a\nCrawl-delay: 1\nAllow: /\n\nUser-agent: b\nDisallow: /",
        ),
        (
            Code::NamedGroupDropsStarRules,
            Manual,
            "Disallow: /a\nAllow: /a/b\nUser-agent: b\nDisallow: /c",
            "Disallow: /a\nAllow: /a/b\nUser-agent: b\nDisallow: /a\nAllow: /a/b\nDisallow: /c",
        ),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let [before, after] =
                [before, after].map(|text| format!("\u{FEFF}User-agent: *\n{text}\n").replace('\n', line_end));
            let finding = [find(&before, code).unwrap()];
            for (intent, manual) in [(false, false), (true, false), (false, true), (true, true)] {
                let fixed = apply_fixes(&before, &finding, FixOptions { intent, manual }).unwrap();
                let is_selected = kind == Safe || (kind == Intent && intent) || (kind == Manual && manual);
                assert_eq!(&String::from_utf8(fixed).unwrap(), if is_selected { &after } else { &before }, "{code:?}");
            }
        }
    }
}

#[test]
fn a_relative_sitemap_asks_for_the_site_address() {
    let findings = Robots::parse("Sitemap: /s.xml\n").unwrap().audit();
    let finding = findings.iter().find(|finding| finding.code == Code::SitemapNotAbsolute).unwrap();
    assert!(finding.fix.is_none() && finding.message.contains("needs the site's address"));
}

#[test]
fn only_a_misspelt_agent_line_has_a_fix_among_the_faults_that_it_causes() {
    for source in [
        "User-agent: *\nDisallow: /cart\n\nUser-agnet: MJ12bot\nDisallow: /\nDisallow: /cart\n",
        "User-agnet: GPTBot\nDisallow: /premium/\n",
    ] {
        let findings = audit_with(source, 200);
        let fixable = findings.iter().filter(|finding| finding.fix.is_some());
        assert_eq!(fixable.map(|finding| finding.code).collect::<Vec<_>>(), [Code::MisspeltDirective], "{source}");
    }
}

#[test]
fn no_bulk_fix_guesses() {
    for source in [
        "User-agent: *\nDisallow: /\nAllow: https://example.com/\n",
        "User-agent: *\nDisallow: /private\nAlow: /private\n",
        "User-agent: *\nDisallow: /private - keep out\n",
        "Page not found\nBack to the home page\n",
        "User-agent: HTTrack [NC,OR]\nDisallow: /\n",
        "User-agent: Mediapartners (Googlebot)\nAllow: /\n",
        "User-agent: *\nDisallow: search.pl/x\nDisallow: none\n",
    ] {
        assert_eq!(Robots::parse(source).unwrap().fix_all(true, &[]).unwrap(), source.as_bytes(), "{source}");
    }
}

#[test]
fn a_final_redirect_status_is_an_error() {
    let findings = audit_with("", 301);
    assert_eq!((findings[0].code, findings[0].severity), (Code::TooManyRedirects, Severity::Error));
}

#[test]
fn no_fix_closes_the_site_or_moves_another_hosts_rule() {
    for line in [
        "Disallow: https://example.com/",
        "Dsiallow: /",
        "Disallow:\u{A0}/",
        "Disallow: https://example.org/a",
        "Disallow: www.example.org/a",
    ] {
        let source = format!("User-agent: *\n{line}\n");
        assert_eq!(apply_fixes(&source, &audit_with(&source, 200), true).unwrap(), source.as_bytes());
    }
}

#[test]
fn no_fix_is_safe_if_it_moves_a_rule_across_the_size_limit() {
    for (start, code, past_limit) in
        [("Disallow: /a\nDisallow: /a\n", Code::DuplicateRule, 5), ("Disallow /a\n", Code::MissingColon, 0)]
    {
        let (start, end) = (format!("User-agent: *\n{start}#"), "\nDisallow: /last");
        let source = format!("{start}{}{end}", "-".repeat(512_000 + past_limit - start.len() - end.len()));
        let findings = audit_with(&source, 200);
        assert!(findings.iter().any(|finding| finding.code == code));
        assert!(apply_fixes(&source, &findings, false).unwrap() == source.as_bytes());
    }
}

#[test]
fn findings_of_another_text_are_refused() {
    let findings = audit_with("User-agent: *\nDisallow /a\n", 200);
    assert_eq!(apply_fixes("User-agent: *\nDisallow /b\n", &findings, false), Err(Error::ForeignFindings));
}

#[test]
fn a_rule_that_another_fix_makes_needed_is_kept() {
    let source = "User-agent: *\nDisallow: shop\nAllow: /shop/sale\n";
    let fixed = apply_fixes(source, &audit_with(source, 200), true).unwrap();
    assert_eq!(fixed, b"User-agent: *\nDisallow: /shop\nAllow: /shop/sale\n");
}

#[test]
fn no_fix_copies_a_rule_that_would_lose_or_parts_two_names() {
    let outranked = "User-agent: *\nDisallow: /a\nUser-agent: Googlebot\nAllow: /*\n";
    for source in [outranked, &outranked.replace("/a", "/.*")] {
        assert_eq!(find(source, Code::NamedGroupDropsStarRules).unwrap().fix, None);
    }
    let source = "User-agent: a\n\u{200B}\nUser-agent: b\nDisallow: /\n";
    assert_eq!(
        apply_fixes(source, &audit_with(source, 200), false).unwrap(),
        b"User-agent: a\nUser-agent: b\nDisallow: /\n"
    );
}

#[test]
fn one_cause_is_one_finding_that_fixes_every_line() {
    let source = format!("User-agent: *\n{}Sitemap: https://example.com/s.xml\n", "Disallow: /a/\n".repeat(41));
    let findings = audit_with(&source, 200);
    assert_eq!((findings.len(), findings[0].occurrences.len()), (1, 39));
    assert!(findings[0].message.ends_with("and 27 more."), "{}", findings[0].message);
    assert_eq!(
        apply_fixes(&source, &findings, false).unwrap(),
        b"User-agent: *\nDisallow: /a/\nSitemap: https://example.com/s.xml\n"
    );
}

#[test]
fn a_manual_fix_is_applied_to_one_occurrence_at_a_time() {
    let source = "User-agent: *\nDisallow: /a/\nDisallow: /a/b\nDisallow: /a/c\n";
    let (finding, options) = (find(source, Code::RedundantRule).unwrap(), FixOptions { intent: false, manual: true });
    assert_eq!(
        apply_fixes(source, &finding.occurrences, options).unwrap(),
        b"User-agent: *\nDisallow: /a/\nDisallow: /a/b\n"
    );
    assert_eq!(apply_fixes(source, &[finding], options).unwrap(), b"User-agent: *\nDisallow: /a/\nDisallow: /a/c\n");
}

#[test]
fn a_blocked_site_gets_no_finding_that_the_block_explains() {
    let source = "User-agent: *\nDisallow: /\nDisallow: /cart/\nDisallow: /js/\nSitemap: https://example.com/s.xml\n";
    assert_eq!(
        audit_with(source, 200).iter().map(|finding| finding.code).collect::<Vec<_>>(),
        [Code::BlocksEverything]
    );
}

#[test]
fn a_file_below_the_root_says_so_beside_its_verdicts() {
    let options = Options { url: Some("https://example.com/docs/robots.txt?v=1"), ..Options::default() };
    assert!(Robots::parse_with("", &options).unwrap().unreadable().unwrap().contains("below the root"));
}

#[test]
fn asset_directories_are_not_pages() {
    for directory in ["/wp-content/uploads/", "/assets/", "/images", "/*/static/*"] {
        let source = format!("User-agent: *\nDisallow: /\nAllow: {directory}\n");
        assert_eq!(find(&source, Code::BlocksEverything).unwrap().severity, Severity::Critical, "{directory}");
        let finding = find(&format!("{source}Allow: /$\n"), Code::BlocksMostPages).unwrap();
        assert_eq!(finding.severity, Severity::Warning, "{directory}");
    }
    assert!(find("User-agent: *\nDisallow: /\nAllow: /images-of-rome/\n", Code::BlocksEverything).is_none());
}

#[test]
fn a_rule_for_every_trailing_slash_blocks_most_pages() {
    assert_eq!(find("User-agent: *\nDisallow: /*/$\n", Code::BlocksMostPages).unwrap().severity, Severity::Warning);
}

#[test]
fn a_merged_group_without_a_blank_line_is_not_fixed_automatically() {
    for (separator, expected_kind) in [("", Manual), ("\n", Intent)] {
        let source = format!("User-agent: GPTBot\nCrawl-delay: 10\n{separator}User-agent: CCBot\nDisallow: /\n");
        assert_eq!(find(&source, Code::AccidentalGroupMerge).unwrap().fix.unwrap().kind, expected_kind);
    }
}

#[test]
fn a_shared_site_block_is_not_advised_to_be_removed() {
    let get_message = |source| find(source, Code::BlocksEverything).unwrap().message;
    assert!(get_message("User-agent: *\nDisallow: /\n").contains("remove this rule"));
    assert!(
        get_message("User-agent: BadBot\nUser-agent: bingbot\nDisallow: /\n").contains("separate its User-agent line")
    );
}

#[test]
fn dropped_star_rules_are_found_in_bings_reading() {
    let source = "User-agent: *\nDisallow: /admin/\n\nUser-agent: bingbot\nCrawl-delay: 5\n\nUser-agent: AhrefsBot\nDisallow: /\n";
    let finding = find(source, Code::NamedGroupDropsStarRules).unwrap();
    assert_eq!((finding.severity, finding.line), (Severity::Warning, 4));
}
