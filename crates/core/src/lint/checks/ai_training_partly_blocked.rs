use crate::catalogue::Crawler;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::blocked_crawlers::partition_crawlers;
use crate::proof::budget::ProofResult;
use crate::text::display::format_list;

pub(super) struct AiTrainingPartlyBlocked;

impl Check for AiTrainingPartlyBlocked {
    const METADATA: Metadata = Metadata {
        name: "ai-training-partly-blocked",
        title: "Only some AI training crawlers are blocked",
        severity: Severity::Info,
        reason: "Each operator has its own name, so blocking some training crawlers leaves the others in.",
        example: || Example::from_text("User-agent: GPTBot\nDisallow: /"),
        corrected_example: || {
            Example::from_bytes(
                "The output of `robotscope generate --from robots.txt --block ai-training`",
                b"User-agent: *\nDisallow: /",
            )
        },
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let partition = partition_crawlers(audit, Crawler::decides_training)?;
        if let Some(partition) = partition.filter(|partition| !partition.allowed.is_empty()) {
            let (blocked, allowed) = (format_list(&partition.blocked), format_list(&partition.allowed));
            audit.report(
                Code::AiTrainingPartlyBlocked,
                partition.line,
                format!("The file blocks {blocked} from AI training, but not {allowed}."),
            );
        }
        Ok(())
    }
}
