//! `docs/findings.md` is made from the checks' declarations. `UPDATE_DOCS=1` rewrites it.

use std::fmt::Write;
use std::fs;

use robotscope::{Code, Example};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/findings.md");

fn format_example(label: &str, example: &Example) -> String {
    match &example.description {
        Some(description) => format!("{label}: {}.", description.replace("A ", "a ").replace("The ", "the ")),
        None => format!("{label}:\n\n```text\n{}\n```", example.shown()),
    }
}

fn generate_page() -> String {
    let mut page = String::from(
        "# Findings\n\nEvery check of [the audit](audit.md). This page is generated from \
         `crates/core/src/lint/checks` by `UPDATE_DOCS=1 cargo test --test findings_doc`.\n",
    );
    for section in Code::ALL.chunk_by(|a, b| a.section() == b.section()) {
        writeln!(page, "\n## {}", section[0].section()).unwrap();
        for code in section {
            let reason = code.reason().replace('*', "\\*");
            writeln!(page, "\n### `{}` ({})\n\n**{}.** {reason}\n", code.name(), code.severity().name(), code.title())
                .unwrap();
            writeln!(page, "{}\n", format_example("Example", &code.example())).unwrap();
            writeln!(page, "{}", format_example("Corrected", &code.corrected_example())).unwrap();
        }
    }
    page
}

#[test]
fn the_manual_lists_every_check() {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PATH, generate_page()).unwrap();
    }
    assert!(
        fs::read_to_string(PATH).unwrap().replace("\r\n", "\n") == generate_page(),
        "run UPDATE_DOCS=1 cargo test --test findings_doc"
    );
}
