//! Fixes, blocks and allows on files with several groups.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use robotscope::generate::Permission;
use robotscope::{Access, Dialect};
use robotscope_tests::edit_invariants::*;

use crate::generate::{create_seeded_config, generate_malformed_file};

const CRAWLERS: [&str; 8] =
    ["GPTBot", "Googlebot", "Applebot", "MJ12bot", "AdsBot-Google", "bingbot", "YandexBot", "*"];

fn generate_grouped_file() -> impl Strategy<Value = String> {
    const LINES: &[&str] = &[
        "User-agent: *",
        "User-agent: *",
        "User-agent: GPTBot",
        "user-agent: gptbot/1.0 # why",
        "User-agent: Googlebot",
        "User-agent: Applebot",
        "User-agent: MJ12bot",
        "User-agent: bingbot",
        "User-agent: Yandex",
        "Allow: /*b",
        "Useragent: CCBot",
        "User-agnet: CCBot",
        "Disallow: /",
        "Disallow: /",
        "Disallow:",
        "Disallow: /a",
        "Disallow: /a/b # why",
        "Disallow: a/b/c",
        "Disalow: /b",
        "Allow /b",
        "Allow: /",
        "Allow: /a/",
        "Allow: /a/index.html",
        "Crawl-delay: 1",
        "Crawl-delay: 2",
        "Sitemap: https://example.com/s.xml",
        "# remark",
        "",
    ];
    (vec(select(LINES), 0..14), select(&["\n", "\r\n"][..])).prop_map(|(lines, line_end)| lines.join(line_end))
}

proptest! {
    #![proptest_config(create_seeded_config(1000))]

    #[test]
    fn fixes_keep_each_crawlers_rules(source in generate_grouped_file()) {
        assert_fix_invariants(source.as_bytes());
    }

    #[test]
    fn block_then_allow_is_a_round_trip(
        source in prop_oneof![3 => generate_grouped_file(), 1 => generate_malformed_file()],
        dialect in select(Dialect::ALL),
    ) {
        assert_block_round_trips(source.as_bytes(), &CRAWLERS, dialect);
    }

    #[test]
    fn blocks_can_be_undone_in_any_order(
        source in generate_grouped_file(),
        crawlers in subsequence(&CRAWLERS[..], 2..=6).prop_shuffle(),
        rotation in 0..6_usize,
        dialect in select(Dialect::ALL),
    ) {
        let (mut text, mut blocked) = (source.clone().into_bytes(), Vec::new());
        for crawler in crawlers {
            let edited = match parse(&text, dialect).with_access(&[crawler], Permission::Block) {
                Err(error) if matches!(dialect, Dialect::Yandex | Dialect::Rfc9309) && is_broken_agent_error(&error) => continue,
                result => result.unwrap(),
            };
            blocked.extend((std::mem::replace(&mut text, edited) != text).then_some(crawler));
        }
        // The first block in a file without groups has no marker, so it counts as the owner's.
        if parse(source.as_bytes(), dialect).groups().len() > 0 {
            assert_equivalent(source.as_bytes(), &parse(&text, dialect).with_access(&blocked, Permission::Allow).unwrap(), dialect);
        }
        let rotation = rotation % blocked.len().max(1);
        blocked.rotate_left(rotation);
        for crawler in blocked {
            text = parse(&text, dialect).with_access(&[crawler], Permission::Allow).unwrap();
        }
        assert_equivalent(source.as_bytes(), &text, dialect);
    }

    #[test]
    fn allow_unblocks_one_crawler_and_blocks_nothing(
        source in generate_grouped_file(),
        crawler in select(&CRAWLERS[..]),
        dialect in select(Dialect::ALL),
    ) {
        let before = parse(source.as_bytes(), dialect);
        let edited = match before.with_access(&[crawler], Permission::Allow) {
            Err(error) if is_broken_agent_error(&error) => return Ok(()),
            result => result.unwrap(),
        };
        let after = parse(&edited, dialect);
        prop_assert_ne!(get_access(&after, crawler), Access::None);
        assert_only_related_crawlers_change(&before, &after, crawler);
        let changes = robotscope::diff(&before, &after).unwrap().changes;
        // The `yandex` dialect takes a name with a version for another crawler, whose line the edit removes.
        prop_assert!(changes.iter().all(|change| change.after.allowed == Some(true) || change.agents == ["gptbot/1.0"]), "{changes:?}");
    }
}
