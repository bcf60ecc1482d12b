//! The identifier of a check.

macro_rules! declare_codes {
    ($($section:literal { $($module:ident::$check:ident,)* })*) => {
        /// A check. Its name is stable.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[doc = concat!($section, ": see `docs/findings.md`, or [`reason`](Self::reason).")] $check,)*)*
        }

        impl Code {
            /// Every check, by section.
            pub const ALL: &[Self] = &[$($(Self::$check,)*)*];

            /// What part of a file it is about.
            pub fn section(self) -> &'static str {
                match self { $($(Self::$check => $section,)*)* }
            }
        }
    };
}

with_registry!(declare_codes);
