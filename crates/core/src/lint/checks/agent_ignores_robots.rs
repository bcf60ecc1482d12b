use crate::catalogue::{self, Claim};
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::proof::budget::ProofResult;
use crate::proof::policy_cache::Access;

pub(super) struct AgentIgnoresRobots;

impl Check for AgentIgnoresRobots {
    const METADATA: Metadata = Metadata {
        name: "agent-ignores-robots",
        title: "A crawler might ignore the file",
        severity: Severity::Info,
        reason: "The operator says that robots.txt may not apply to this crawler.",
        example: || Example::from_text("User-agent: Perplexity-User\nDisallow: /"),
        corrected_example: || Example::from_bytes("A firewall rule for that crawler", b""),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        for distinct_name in audit.iter_names() {
            let Some(crawler) = catalogue::find(distinct_name.text) else { continue };
            let behavior = match crawler.obeys_robots {
                Claim::No => "does not obey robots.txt",
                Claim::Partly => "does not always obey robots.txt",
                Claim::Yes | Claim::Unknown => continue,
            };
            if audit.get_crawler_access(crawler.token)?.access != Access::All {
                let attribution =
                    if crawler.verified { format!("{} says", crawler.operator) } else { "It is reported".into() };
                let message = format!(
                    "{attribution} that {} {behavior}. To be sure of keeping it out, block it at the server.",
                    crawler.token
                );
                audit.report(Code::AgentIgnoresRobots, distinct_name.get_line(), message);
            }
        }
        Ok(())
    }
}
