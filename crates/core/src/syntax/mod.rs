//! Bytes → lines → groups: the one parser. It never fails, and it records each line's irregularities.

pub(crate) mod delay;
pub(crate) mod groups;
pub(crate) mod key;
pub(crate) mod line;
pub(crate) mod preferences;
pub(crate) mod recovery;
pub(crate) mod value;
