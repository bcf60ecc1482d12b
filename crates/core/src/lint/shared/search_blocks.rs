//! Rules that keep Google or Bing from pages.

use std::cell::RefMut;

use crate::analysis::coverage::{Coverage, CoverageCause};
use crate::catalogue::lookup::MAIN_SEARCH_CRAWLERS;
use crate::lint::audit_context::AuditContext;
use crate::lint::code::Code;
use crate::lint::finding::{Finding, Severity};
use crate::proof::budget::ProofResult;
use crate::text::display::{create_excerpt, format_list};

/// One line, and the main search crawlers on which it has the same effect.
pub(in crate::lint) struct SearchBlock {
    pub line: u32,
    pub coverage: Coverage,
    pub example: Option<&'static str>,
    pub crawlers: Vec<&'static str>,
}

pub(in crate::lint) fn collect_search_blocks(
    audit: &AuditContext,
    find_cause: impl Fn(&str) -> ProofResult<Option<CoverageCause>>,
) -> ProofResult<Vec<SearchBlock>> {
    let mut blocks: Vec<SearchBlock> = Vec::new();
    for crawler in MAIN_SEARCH_CRAWLERS.into_iter().filter(|_| !audit.grouped_lines.groups.is_empty()) {
        let Some(CoverageCause { coverage, line: Some(line), example }) = find_cause(crawler)? else { continue };
        match blocks.iter_mut().find(|block| (block.line, block.coverage) == (line, coverage)) {
            Some(block) => block.crawlers.push(crawler),
            None => blocks.push(SearchBlock { line, coverage, example, crawlers: vec![crawler] }),
        }
    }
    Ok(blocks)
}

/// The blocks that leave a coverage for which `predicate` holds.
pub(in crate::lint) fn find_search_blocks(
    audit: &AuditContext,
    predicate: impl Fn(Coverage) -> bool,
) -> ProofResult<Vec<SearchBlock>> {
    collect_search_blocks(audit, |crawler| {
        Ok(Some(audit.get_crawler_coverage(crawler)?).filter(|cause| predicate(cause.coverage)))
    })
}

impl SearchBlock {
    /// Such as "Google and Bing".
    pub fn format_engines(&self) -> String {
        let engines: Vec<_> =
            self.crawlers.iter().map(|&crawler| if crawler == "bingbot" { "Bing" } else { "Google" }).collect();
        format_list(&engines)
    }

    /// Adds the finding. It is at most a warning if it rests on an unverified fallback alone.
    pub fn report<'a>(&self, audit: &'a AuditContext, code: Code, message: String) -> RefMut<'a, Finding> {
        let crawler = self.crawlers[0].as_bytes();
        let obeyed = audit.policies.resolve_crawler(crawler).0.names.resolve_fallback(crawler);
        let mut finding = audit.report(code, self.line, message);
        let Some((name, is_unverified)) = obeyed else { return finding };
        let text = create_excerpt(name.text);
        finding.set_related_line(name.get_line());
        finding.message.push_str(&format!(" The rule applies through the name {text} on line {}.", name.get_line()));
        // If the fallback is wrong, the crawler follows `*`.
        if is_unverified
            && audit
                .get_crawler_coverage("*")
                .is_ok_and(|cause| cause.coverage != self.coverage || cause.line.is_none())
        {
            finding.message.push_str(&format!(" It is not confirmed that {} still obeys that name.", self.crawlers[0]));
            finding.severity = finding.severity.min(Severity::Warning);
        }
        finding
    }
}
