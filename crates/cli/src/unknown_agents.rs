//! Warns about agents that name no crawler.

use std::collections::HashSet;

use robotscope::Robots;

use crate::terminal::stderr::print_note;

/// Prints one warning for each distinct agent that is unknown in every one of its files.
pub struct UnknownAgentReporter<'a> {
    files: &'a [&'a Robots<'a>],
    seen_agents: HashSet<String>,
}

impl<'a> UnknownAgentReporter<'a> {
    pub fn new(files: &'a [&'a Robots<'a>]) -> Self {
        Self { files, seen_agents: HashSet::new() }
    }

    pub fn warn_if_unknown(&mut self, agent: &str) {
        let agent = agent.trim_ascii();
        if !self.seen_agents.insert(agent.to_ascii_lowercase()) {
            return;
        }
        let warnings: Option<Vec<_>> = self.files.iter().map(|robots| robots.describe_unknown_agent(agent)).collect();
        match warnings.as_deref() {
            Some([.., warning]) if warning.contains(agent) => print_note(&format!("warning: {warning}")),
            // The warning for a User-Agent header does not quote the header.
            Some([.., warning]) => print_note(&format!("warning: {agent}: {warning}")),
            _ => {}
        }
    }
}
