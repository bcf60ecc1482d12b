use crate::catalogue::lookup::find_closest_crawler;
use crate::catalogue::{self, Crawler};
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Grouping, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::spelling_fixes::build_name_fix;
use crate::proof::budget::ProofResult;
use crate::syntax::value::get_token_length;
use crate::text::display::create_excerpt;

pub(super) struct AgentTypo;

impl Check for AgentTypo {
    const METADATA: Metadata = Metadata {
        name: "agent-typo",
        title: "A crawler's name is misspelt",
        severity: Severity::Warning,
        reason: "The crawler that was meant does not answer to this spelling.",
        example: || Example::from_text("User-agent: GPT-Bot\nDisallow: /"),
        corrected_example: || Example::from_text("User-agent: GPTBot\nDisallow: /"),
    };
    const GROUPING: Grouping = Grouping::None;

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let is_known =
            |name: &[u8]| catalogue::find(name).or_else(|| catalogue::find(&name[..get_token_length(name)])).is_some();
        for distinct_name in audit.iter_names().filter(|distinct_name| !is_known(distinct_name.text)) {
            let Some(intended) =
                find_closest_crawler(distinct_name.text).or_else(|| find_by_domain(distinct_name.text))
            else {
                continue;
            };
            // A file that also has the right spelling lists the variant deliberately.
            if audit.policies.names.get(intended.token.as_bytes()).is_none() {
                let (name, token) = (create_excerpt(distinct_name.text), intended.token);
                let message =
                    format!("No known crawler is called \"{name}\". {token} does not obey this line. Write {token}.");
                audit
                    .report(Code::AgentTypo, distinct_name.get_line(), message)
                    .set_fix(Some(build_name_fix(distinct_name.occurrences[0].text, intended)));
            }
        }
        Ok(())
    }
}

/// The crawler that `MJ12bot.com` stands for.
fn find_by_domain(name: &[u8]) -> Option<&'static Crawler> {
    catalogue::find(&name[..name.iter().rposition(|&byte| byte == b'.')?])
}
