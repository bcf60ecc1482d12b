//! Seeded property tests.

mod edits;
mod generate;
mod proofs;

use generate::{create_seeded_config, generate_malformed_file, generate_path, generate_rule, generate_url_text};
use proptest::collection::vec;
use proptest::prelude::*;
use robotscope::Robots;
use robotscope_tests::edit_invariants::assert_fix_invariants;
use robotscope_tests::invariants;

proptest! {
    #![proptest_config(create_seeded_config(2000))]

    #[test]
    fn the_index_and_the_reference_matcher_pick_the_same_lines(rules in vec(generate_rule(), 0..30), paths in vec(generate_path(), 1..10)) {
        invariants::assert_matchers_agree(&rules, &paths);
    }

    #[test]
    fn urls_are_normalised_as_the_reference_does(text in generate_url_text()) {
        invariants::assert_url_is_normalized(&text);
    }

    #[test]
    fn every_view_of_a_file_agrees(source in prop_oneof![4 => generate_malformed_file().prop_map(String::into_bytes), 1 => vec(any::<u8>(), 0..200)]) {
        invariants::assert_views_agree(&source);
    }

    #[test]
    fn fixes_converge_and_add_no_error(source in generate_malformed_file()) {
        assert_fix_invariants(source.as_bytes());
    }

    #[test]
    fn line_ends_and_a_bom_change_nothing(source in generate_malformed_file()) {
        let clean = source.replace("\r\n", "\n").replace('\r', "\n");
        let expected = Robots::parse(&clean).unwrap().to_csv();
        for saved in [clean.replace('\n', "\r\n"), clean.replace('\n', "\r"), format!("\u{FEFF}{clean}")] {
            let robots = Robots::parse(&saved).unwrap();
            if robots.unreadable().is_none() && !clean.contains('\0') {
                prop_assert_eq!(&robots.to_csv(), &expected);
            }
        }
    }

    #[test]
    fn the_csv_reads_back_as_the_table(source in generate_malformed_file()) {
        let robots = Robots::parse(&source).unwrap();
        let csv = robots.to_csv();
        for (record, row) in csv::Reader::from_reader(csv.as_bytes()).records().zip(robots.directives()) {
            let record = record.unwrap();
            prop_assert!(record.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@', '\t', '\r'])));
            prop_assert!(record[2] == row.pattern || record[2].strip_prefix('\'') == Some(&row.pattern));
            prop_assert_eq!(record[5].parse(), Ok(row.line));
        }
    }
}

/// The start of a file is special: crawlers skip a byte-order mark there, and a signature names its format.
#[test]
fn a_removal_gives_no_line_a_new_meaning_at_the_start() {
    for source in [
        "\u{A0}\n\u{FEFF}User-agent: *\nDisallow: /\n".as_bytes(),
        "\u{A0}\r\n\u{200B}\r\n\u{FEFF}User-agent: *\r\nDisallow: /\r\n".as_bytes(),
        b"\xEF\xC2\xA0\n\xBB\xBFUser-agent: *\nDisallow: /\n",
        b"\xC2\xA0\n\xEFAllow: \\?\0a",
        b"\xC2\xA0\n\xFF\xFE: a\n",
        b"\xC2\xA0\n%PDF-: a\n",
    ] {
        assert_fix_invariants(source);
    }
}
