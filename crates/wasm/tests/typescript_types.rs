//! Generates the package's result types and constants from the Rust ones, and checks that the committed file is current.
//!
//! To rewrite the file: `npm run types`.

use std::path::Path;
use std::{env, fs};

use robotscope::catalogue::{Claim, Purpose};
use robotscope::file_kind::FileKind;
use robotscope::generate::{Plan, PlannedGroup, Preset, PresetRecord};
use robotscope::url_tests::{ExpectationCounts, ExpectationFailure, RuleHits, UrlFilter, UrlOutcome, VerdictCounts};
use robotscope::*;
use ts_rs::{Config, TS, TypeVisitor};

const OUTPUT_PATH: &str = "../../web/src/types/generated.ts";
const HEADER: &str = "// Generated from crates/core by `npm run types`. Do not edit.\n";

/// Collects the declaration of each visited type and of the types that it references, once each.
#[derive(Default)]
struct DeclarationCollector {
    declarations: Vec<String>,
}

impl TypeVisitor for DeclarationCollector {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Primitives and containers have no declaration.
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&Config::default()));
        if !self.declarations.contains(&declaration) {
            self.declarations.push(declaration);
            T::visit_dependencies(self);
        }
    }
}

/// Rewrites rustdoc's links and Rust's literals for readers of TypeScript.
fn convert_doc_comments(declaration: &str) -> String {
    let mut text = declaration.replace("[`", "`");
    while let Some(start) = text.find("`](") {
        let end = start + text[start..].find(')').expect("a link target ends with a parenthesis");
        text.replace_range(start + 1..=end, "");
    }
    let replacements = [("`]", "`"), ("`None`", "`null`"), ("`Some(true)`", "`true`"), ("`Access::Some`", "`some`")];
    replacements.iter().fold(text, |text, (rust, typescript)| text.replace(rust, typescript))
}

/// Puts each field of an object type on its own line, and declares the type as an interface.
fn format_declaration(declaration: &str) -> String {
    let declaration = convert_doc_comments(declaration);
    let Some((head, fields)) = declaration.split_once(" = { ") else { return format!("{declaration}\n") };
    let mut text = format!("{} {{\n", head.replace("export type", "export interface"));
    for line in fields.trim_end_matches("};").lines().map(str::trim_end).filter(|line| !line.is_empty()) {
        match line.strip_suffix(',').filter(|_| !line.starts_with(" *")) {
            Some(field) => text += &format!("  {field};\n"),
            None => text += &format!("  {line}\n"),
        }
    }
    text + "}\n"
}

fn declare_union<'a>(type_name: &str, doc: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let literals: Vec<_> = names.into_iter().map(|name| format!("{name:?}")).collect();
    format!("/** {doc} */\nexport type {type_name} = {};\n", literals.join(" | "))
}

/// Declares an array of `names` in the order that wasm indexes them, and the union of its items.
fn declare_array<'a>(constant: &str, type_name: &str, doc: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.collect();
    format!(
        "/** {doc} */\nexport const {constant} = {names:?} as const;\n\n{}",
        declare_union(type_name, doc, names.iter().copied())
    )
}

fn generate_typescript() -> String {
    let mut collector = DeclarationCollector::default();
    macro_rules! collect_types {
        ($($name:ty),*) => { $(collector.visit::<$name>();)* };
    }
    collect_types!(RobotsRecord, Verdict, Directive, FindingRecord, CheckRecord, CrawlerAccess, Purpose, Claim, Diff);
    collect_types!(PresetRecord, Plan, PlannedGroup, FileKind);
    collect_types!(VerdictCounts, RuleHits, ExpectationCounts, ExpectationFailure);
    // ts-rs does not visit dependencies in a deterministic order.
    collector.declarations.sort_by_key(|text| text.split_once("export type").map(|(_, rest)| rest.to_owned()));

    let dialects = Dialect::ALL.iter().map(|dialect| dialect.name());
    let outcomes = [UrlOutcome::Blocked, UrlOutcome::Allowed, UrlOutcome::OtherOrigin, UrlOutcome::NotAUrl];
    let outcomes = outcomes.into_iter().map(UrlOutcome::name);
    let filters = UrlFilter::ALL.iter().map(<&str>::from);
    let error_codes = Error::CODES.iter().copied().chain(["invalid-argument", "unreadable-list"]);
    let mut sections = vec![
        HEADER.to_owned(),
        declare_array("DIALECTS", "Dialect", "The values of the `dialect` option.", dialects),
        format!("export const DEFAULT_DIALECT: Dialect = {:?};\n", Dialect::default().name()),
        declare_array("URL_OUTCOMES", "UrlOutcome", "The names of the codes in `Verdicts.verdicts`.", outcomes),
        declare_array("URL_FILTERS", "UrlFilter", "The filters of a URL test.", filters),
        declare_union("PresetName", "The names of the presets.", Preset::ALL.map(|(_, name, _)| name)),
        declare_union("ErrorCode", "The `code` of an error that this package throws.", error_codes),
    ];
    sections.extend(collector.declarations.iter().map(|declaration| format_declaration(declaration)));
    sections.join("\n")
}

#[test]
fn the_committed_typescript_types_are_current() {
    let (path, expected) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(OUTPUT_PATH), generate_typescript());
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &expected).unwrap();
    }
    let actual = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(actual == expected, "{OUTPUT_PATH} is out of date; run `npm run types`");
}
