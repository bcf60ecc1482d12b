use crate::catalogue;
use crate::lint::audit_context::{AuditContext, build_comment_fix};
use crate::lint::check::{Check, Grouping, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::FixKind;
use crate::lint::shared::search_blocks::{SearchBlock, find_search_blocks};
use crate::proof::budget::ProofResult;
use crate::text::display::format_list;

pub(super) struct SearchAndAiShareBlock;

impl Check for SearchAndAiShareBlock {
    const METADATA: Metadata = Metadata {
        name: "search-and-ai-share-block",
        title: "A search engine is blocked with AI crawlers",
        severity: Severity::Warning,
        reason: "A search engine is listed among AI crawlers and blocked with them.",
        example: || Example::from_text("User-agent: GPTBot\nUser-agent: bingbot\nDisallow: /"),
        corrected_example: || Example::from_text("User-agent: GPTBot\nDisallow: /"),
    };
    const GROUPING: Grouping = Grouping::ByRelatedLine;

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let document = audit.robots.get_document();
        for SearchBlock { line: rule_line, crawlers: search_tokens, .. } in
            find_search_blocks(audit, |coverage| !coverage.has_pages())?
        {
            let Some(group) = document.find_group_index(rule_line) else { continue };
            let names = document.names[document.groups[group].names.clone()].iter();
            let crawlers: Vec<_> =
                names.filter_map(|name| Some((catalogue::find(audit.get_text(name.text))?, name.line))).collect();
            let ai_crawlers = crawlers.iter().filter(|(crawler, _)| crawler.purpose.is_ai());
            let ai_tokens: Vec<_> = ai_crawlers.map(|(crawler, _)| crawler.token).collect();
            if ai_tokens.is_empty() {
                continue;
            }
            for (crawler, line) in crawlers.iter().filter(|(crawler, _)| search_tokens.contains(&crawler.token)) {
                let message = format!(
                    "{} crawls for search, but shares {} with the AI crawlers {}. Opting out of AI does not need that.",
                    crawler.token,
                    audit.cite_line(rule_line),
                    format_list(&ai_tokens)
                );
                let fix = build_comment_fix(FixKind::Manual, "Take it out of this group", audit.get_line(*line));
                audit
                    .report(Code::SearchAndAiShareBlock, *line, message)
                    .set_related_line(rule_line)
                    .set_fix(Some(fix));
            }
        }
        Ok(())
    }
}
