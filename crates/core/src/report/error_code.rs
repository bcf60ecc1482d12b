//! Stable identifiers of errors, which the npm package exposes as `error.code`.

use crate::text::error::Error;

impl Error {
    /// Every value of [`get_code`](Self::get_code).
    pub const CODES: &[&str] = <Self as strum::VariantNames>::VARIANTS;

    /// The variant's name in kebab case, such as `not-a-url`. Unlike the message, it is stable.
    pub fn get_code(&self) -> &'static str {
        self.into()
    }
}
