//! Bounds the cost of a proof.

use std::cell::Cell;

/// The proof did not finish, nearly always because it exceeded its step budget.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Undecided;

pub(crate) type ProofResult<T> = Result<T, Undecided>;

/// A budget of steps of very roughly ten nanoseconds. Steps, unlike time, give every
/// machine the same answer.
#[derive(Debug)]
pub(crate) struct StepBudget(Cell<usize>);

impl StepBudget {
    pub fn new(steps: usize) -> Self {
        Self(Cell::new(steps))
    }

    pub fn renew(&self, steps: usize) {
        self.0.set(steps);
    }

    pub fn spend(&self, steps: usize) -> ProofResult<()> {
        let remaining = self.0.get().checked_sub(steps);
        self.0.set(remaining.unwrap_or(0));
        remaining.map(drop).ok_or(Undecided)
    }
}
