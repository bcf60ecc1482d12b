//! Prints the verdicts of `check` and the changes of `diff`.

pub mod changes;
pub mod evidence;
mod json_array;
pub mod printer;
pub mod rows;
