//! Looks up a check by its code, and formats its examples.

use anyhow::bail;
use robotscope::Code;

/// The error for an unknown `name` suggests the nearest code.
pub fn parse_code(name: &str) -> anyhow::Result<Code> {
    if let Some(code) = Code::from_name(name) {
        return Ok(code);
    }
    let lower_name = name.to_ascii_lowercase();
    let get_distance =
        |code: &&Code| (!code.name().contains(&lower_name), strsim::osa_distance(&lower_name, code.name()));
    let nearest = Code::ALL.iter().min_by_key(get_distance).expect("Code::ALL is not empty");
    bail!("\"{name}\" is not a finding's code. Did you mean {}?", nearest.name())
}

/// The example and the corrected example of `code`, each indented under a heading.
pub fn format_examples(code: Code) -> String {
    let sections = [("Example", code.example()), ("Corrected", code.corrected_example())];
    let format_section = |(heading, example): (&str, robotscope::Example)| {
        let text = example.shown();
        let lines = text.lines().map(|line| if line.is_empty() { String::new() } else { format!("    {line}") });
        format!("{heading}:\n{}", lines.collect::<Vec<_>>().join("\n"))
    };
    sections.map(format_section).join("\n\n")
}
