//! What operators say about their crawlers.
//!
//! ```
//! let applebot = robotscope::catalogue::find("applebot").unwrap();
//! assert_eq!((applebot.operator, applebot.fallbacks), ("Apple", &["Googlebot"][..]));
//! ```

mod crawler;
pub(crate) mod lookup;
pub(crate) mod matching;
mod table;

pub use crawler::{Claim, Crawler, Purpose};
pub use lookup::find;
pub use table::CRAWLERS;
