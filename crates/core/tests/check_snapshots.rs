//! Each check's findings on its own example, so that a change of wording or of a fix shows as a diff.

use std::fmt::Write;

use robotscope::{Code, Fetched, Finding, Options, Robots};

fn audit_example(code: Code) -> Vec<Finding> {
    let example = code.example();
    let sitemap = "https://example.com/sitemap.xml";
    let (source, fetched) = match example.source {
        Some(source) => (source, Fetched::default()),
        None => {
            let unreachable_sitemaps = vec![(sitemap.to_owned(), "it answers 404".to_owned())];
            (
                format!("Sitemap: {sitemap}").into(),
                Fetched { content_type: Some("text/html".into()), unreachable_sitemaps },
            )
        }
    };
    let options = Options { url: Some(example.url), status: example.status, ..Options::default() };
    Robots::parse_with(&source, &options).unwrap().audit_fetched(&fetched)
}

#[test]
fn each_check_reports_its_example() {
    let mut codes = Code::ALL.to_vec();
    codes.sort_by_key(|code| code.name());
    let mut report = String::new();
    for code in codes {
        let finding =
            audit_example(code).into_iter().find(|finding| finding.code == code).unwrap_or_else(|| panic!("{code:?}"));
        let Finding { severity, line, columns, message, related_line, example, fix, .. } = finding;
        writeln!(report, "{} ({}) at {line}:{columns:?}\n  {message}", code.name(), severity.name()).unwrap();
        related_line.iter().for_each(|line| writeln!(report, "  related line: {line}").unwrap());
        example.iter().for_each(|url| writeln!(report, "  example: {url}").unwrap());
        if let Some(fix) = fix {
            writeln!(report, "  {:?} fix: {}, {:?} -> {:?}", fix.kind, fix.title, fix.range, fix.text).unwrap();
        }
    }
    insta::assert_snapshot!(report);
}
