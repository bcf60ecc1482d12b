use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::proof::budget::ProofResult;
use crate::text::display::{create_excerpt, format_list};

pub(super) struct ManagedBlock;

impl Check for ManagedBlock {
    const METADATA: Metadata = Metadata {
        name: "managed-block",
        title: "Cloudflare added rules to the file",
        severity: Severity::Error,
        reason: "Cloudflare can put its own groups above yours. They merge with yours, and its Allow: / wins \
                 over your Disallow: /.",
        example: || {
            Example::from_text(
                "# BEGIN Cloudflare Managed content\nUser-agent: *\nAllow: /\n\
                 # END Cloudflare Managed Content\n\nUser-agent: *\nDisallow: /",
            )
        },
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let Some(managed_lines) = &audit.managed_lines else { return Ok(()) };
        let (start, end) = (*managed_lines.start(), *managed_lines.end());
        let (mut blocked_names, mut reopened) = (Vec::new(), None);
        for name in
            audit.iter_names().filter(|name| name.occurrences.iter().any(|other| managed_lines.contains(&other.line)))
        {
            let policy = audit.get_class_policy(name.class)?;
            let Some(disallow) = policy.find_match_all_disallow() else { continue };
            let winner = policy.find_winner(b"/", &audit.prover.budget)?;
            let Some(winner) = winner.filter(|&rule| managed_lines.contains(&policy.get_line(rule))) else { continue };
            if !policy.allows(Some(winner)) {
                blocked_names.push(create_excerpt(name.text));
            } else if !managed_lines.contains(&policy.get_line(disallow)) {
                reopened.get_or_insert((policy.get_line(winner), policy.get_line(disallow)));
            }
        }
        if let Some((allow_line, disallow_line)) = reopened {
            let message = format!(
                "Cloudflare added this rule. It wins over your {}, so crawlers can fetch a site that you closed. \
                 Turn off the managed robots.txt in Cloudflare.",
                audit.cite_line(disallow_line)
            );
            audit
                .report(Code::ManagedBlock, allow_line, message)
                .set_related_line(disallow_line)
                .set_example("/".into());
        } else {
            let effect = if blocked_names.is_empty() {
                "block no crawler".into()
            } else {
                format!("block {}", format_list(&blocked_names))
            };
            let message =
                format!("Cloudflare added lines {start} to {end}, which {effect}. To change them, use its settings.");
            audit.report(Code::ManagedBlock, start, message).set_severity(Severity::Info);
        }
        Ok(())
    }
}
