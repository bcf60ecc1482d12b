use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::matcher::pattern::Pattern;
use crate::proof::budget::ProofResult;

/// Words that are common in paths.
const WORDS: &str = "about account advantage article blog business careers category collection community company contact \
                     customer delivery design details documentation download events example features gallery guide help \
                     history information insurance language learning location management manual marketing media newsletter \
                     offers overview partners press pricing privacy products program projects research resources reviews \
                     services shipping shop solutions sport stories support team technology terms topics travel vintage";

/// Names that are common in queries.
const PARAMETERS: &str =
    "brand category color format group homepage keywords lang productid step tags type version zip";

pub(super) struct BroadWildcard;

impl Check for BroadWildcard {
    const METADATA: Metadata = Metadata {
        name: "broad-wildcard",
        title: "A wildcard rule matches unrelated pages",
        severity: Severity::Warning,
        reason: "After a *, a few letters match inside any word, and the end of a parameter's name matches \
                 longer names.",
        example: || Example::from_text("User-agent: *\nDisallow: /*lp*"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /lp/\nDisallow: /*/lp/"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let policy = audit.get_crawler_policy("Googlebot")?;
        for &rule in policy.ids.iter().filter(|&&id| !policy.allows(Some(id))) {
            let Pattern { head: b"" | b"/", tail, anchored: false } = policy.get_pattern(Some(rule)) else { continue };
            let Ok(literal) = str::from_utf8(tail).map(|tail| tail.trim_matches('*')) else { continue };
            let (example, advice, severity) = match literal.strip_suffix('=') {
                Some(name) if is_short_word(name) => {
                    let Some(parameter) = PARAMETERS.split(' ').find(|other| *other != name && other.ends_with(name))
                    else {
                        continue;
                    };
                    (format!("/?{parameter}=1"), format!("Write /*?{literal} and /*&{literal}"), Severity::Info)
                }
                None if is_short_word(literal) => {
                    let Some(word) = WORDS.split(' ').find(|word| !word.starts_with(literal) && word.contains(literal))
                    else {
                        continue;
                    };
                    (
                        format!("/{word}"),
                        format!("Put a / or another separator around \"{literal}\""),
                        Severity::Warning,
                    )
                }
                _ => continue,
            };
            if policy.find_winner(example.as_bytes(), &audit.prover.budget)? == Some(rule) {
                let message = format!(
                    "This matches \"{literal}\" anywhere in a URL, so Google cannot fetch pages such as {example} either. {advice}."
                );
                audit
                    .report(Code::BroadWildcard, policy.get_line(rule), message)
                    .set_severity(severity)
                    .set_example(example);
            }
        }
        Ok(())
    }
}

fn is_short_word(text: &str) -> bool {
    (1..=4).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_lowercase())
}
