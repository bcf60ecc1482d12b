//! How much input is read, and how much is accepted.

/// Crawlers read this many bytes of a file. Later lines decide no verdict.
pub const READ_BYTES: usize = 512_000;

/// Google reads this many bytes of one line.
pub const LINE_BYTES: usize = 16_663;

/// A larger file is refused.
pub const FILE_BYTES: usize = 32 << 20;

/// A file with more lines is refused.
pub const FILE_LINES: usize = 1_000_000;

/// Anything longer is not a URL.
pub const URL_BYTES: usize = 64 << 10;

/// A longer crawler name or User-Agent header is refused, as web servers refuse it.
pub const AGENT_BYTES: usize = 8 << 10;

/// A longer list of URLs is refused.
pub const LIST_URLS: usize = 5_000_000;

/// A list that decompresses to more is refused.
pub const LIST_BYTES: usize = 512 << 20;
