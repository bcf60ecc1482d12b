//! Inputs made of few fragments, so that rules often match URLs.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use robotscope_tests::reference::Rule;

pub fn create_seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(9309), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn generate_text(pieces: &'static [&'static str], max_count: usize) -> impl Strategy<Value = Vec<u8>> {
    vec(select(pieces), 0..=max_count).prop_map(|pieces| pieces.concat().into_bytes())
}

const PATH_PIECES: &[&str] = &[
    "a",
    "a",
    "b",
    "/",
    "/",
    ".",
    "?",
    "$",
    "*",
    "*",
    "%",
    "%2f",
    "é",
    "index.html",
    "a-long-folder-name-that-outgrows-the-exact-keys/",
];

pub fn generate_path() -> impl Strategy<Value = Vec<u8>> {
    generate_text(PATH_PIECES, 7).prop_map(|rest| [b"/", &rest[..]].concat())
}

pub fn generate_rule() -> impl Strategy<Value = Rule> {
    (any::<bool>(), select(&["/", "/", "/", "/", "*", ""][..]), generate_text(PATH_PIECES, 5))
        .prop_map(|(allow, start, rest)| Rule { allow, pattern: [start.as_bytes(), &rest].concat() })
}

pub fn generate_url_text() -> impl Strategy<Value = Vec<u8>> {
    const PIECES: &[&str] = &[
        "https://",
        "//",
        "/",
        "/",
        ".",
        "..",
        "a",
        "example.com",
        "xn--",
        ":",
        "80",
        "@",
        "[",
        "]",
        "?",
        "#",
        "%",
        "%2e",
        "%c3",
        "f",
        "é",
        " ",
        "\t",
        "\0",
        "\\",
        "*",
        "$",
    ];
    generate_text(PIECES, 12)
}

pub fn generate_malformed_file() -> impl Strategy<Value = String> {
    const KEYS: &[&str] = &[
        "User-agent: ",
        "User-agent: ",
        "Disallow: ",
        "Disallow: /",
        "Allow: /",
        "Disalow: /",
        "Disallow ",
        "Sitemap: ",
        "Crawl-delay: ",
        "Content-Signal: ",
        "Request-rate: ",
        "\u{A0}Allow: ",
        "Dsiallow: /",
        "# ",
        "",
        "",
    ];
    const VALUES: &[&str] = &[
        "*",
        "*",
        "a",
        "a",
        "b",
        "Googlebot",
        "/",
        "1",
        "2",
        ".",
        " ",
        ",",
        ":",
        "#",
        "$",
        "é",
        "\0",
        "\u{200B}",
        "“",
        "\"",
        "=",
        "index.html",
        "https://example.com/",
        "Allow: /",
        "[a-z]",
        "(",
    ];
    let line = (select(KEYS), generate_text(VALUES, 3), select(&["\n", "\n", "\r\n", "\r"][..]));
    vec(line.prop_map(|(key, value, end)| [key.as_bytes(), &value, end.as_bytes()].concat()), 0..14)
        .prop_map(|lines| String::from_utf8(lines.concat()).unwrap())
}
