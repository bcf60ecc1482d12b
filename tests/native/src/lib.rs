//! What the tests, the fuzzers and the benchmark share.

pub mod brute_force;
pub mod data;
pub mod edit_invariants;
pub mod invariants;
pub mod reference;
