//! URL tests: verdicts for lists of URLs, their tallies, flips and expected verdicts.

pub(crate) mod expectations;
pub(crate) mod outcome;
pub(crate) mod tally;
pub(crate) mod test_agent;
