//! The error type of all readers.

use std::io;

use crate::text::error::Error;

/// Why a list could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The input is malformed or in an unsupported format. The message names the cause.
    #[error("{0}")]
    Unreadable(String),
    /// The list exceeds [`LIST_BYTES`](crate::limits::LIST_BYTES).
    #[error("the list is larger than the limit of 512 MiB, after decompression; split it")]
    TooManyBytes,
    /// The list exceeds [`LIST_URLS`](crate::limits::LIST_URLS).
    #[error("{}", Error::TooManyUrls)]
    TooManyUrls,
    /// The caller's callback returned an error.
    #[error(transparent)]
    Stopped(io::Error),
}

impl ListError {
    pub(crate) fn from_message(message: impl Into<String>) -> Self {
        Self::Unreadable(message.into())
    }

    pub(crate) fn from_container_error(error: impl std::fmt::Display) -> Self {
        Self::Unreadable(format!("the archive or workbook cannot be read: {error}"))
    }
}

impl From<io::Error> for ListError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::TooManyBytes,
            _ => Self::Unreadable(format!("the list is corrupt or truncated: {error}")),
        }
    }
}

pub(crate) type ListResult<T = ()> = Result<T, ListError>;
