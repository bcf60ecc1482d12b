//! Reasons about every URL at once. `docs/proofs.md` explains the method and why it is exact.

mod align;
pub(crate) mod budget;
pub(crate) mod flips;
pub(crate) mod names;
pub(crate) mod policy;
pub(crate) mod policy_cache;
mod prefix_index;
pub(crate) mod prover;
