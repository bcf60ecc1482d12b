use crate::analysis::coverage::Coverage;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Grouping, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::search_blocks::find_search_blocks;
use crate::proof::budget::ProofResult;

pub(super) struct BlocksMostPages;

impl Check for BlocksMostPages {
    const METADATA: Metadata = Metadata {
        name: "blocks-most-pages",
        title: "Most pages are blocked from search",
        severity: Severity::Warning,
        reason: "Only the home page is open, or one rule matches most pages of any site.",
        example: || Example::from_text("User-agent: *\nDisallow: /*/"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /private/"),
    };

    const GROUPING: Grouping = Grouping::None;

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let is_limited = |coverage| matches!(coverage, Coverage::HomePage | Coverage::ListedPaths | Coverage::FewPages);
        for block in find_search_blocks(audit, is_limited)? {
            let (engines, mut example) = (block.format_engines(), None);
            let message = match block.coverage {
                Coverage::HomePage => format!(
                    "{engines} cannot fetch any page but the home page. Remove this rule, unless the site has no other."
                ),
                Coverage::ListedPaths => format!(
                    "{engines} can fetch only the paths that an Allow rule lists. Check that every page for search is among them."
                ),
                _ => {
                    example = block.example;
                    format!(
                        "{engines} cannot fetch pages such as {}, which is most of a typical site. Make the rule more specific.",
                        example.unwrap_or_default()
                    )
                }
            };
            let mut finding = block.report(audit, Code::BlocksMostPages, message);
            finding.example = example.map(String::from);
            if block.coverage == Coverage::ListedPaths {
                finding.set_severity(Severity::Info);
            }
        }
        Ok(())
    }
}
