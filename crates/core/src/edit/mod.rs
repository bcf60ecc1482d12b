//! Writes a robots.txt, and edits one.

mod editable_line;
mod editor;
mod inheritance;
mod markers;
pub(crate) mod plan;
pub(crate) mod presets;
pub(crate) mod set_access;
mod validation;
