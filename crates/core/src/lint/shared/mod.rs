//! Logic that several checks use.

pub(super) mod agent_runs;
pub(super) mod blocked_crawlers;
pub(super) mod broken_agents;
pub(super) mod redundancy;
pub(super) mod references;
pub(super) mod removable_rules;
pub(super) mod search_blocks;
pub(super) mod sitemaps;
pub(super) mod spelling_fixes;
