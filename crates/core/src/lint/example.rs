//! The example that each check is documented and tested with.

/// A file that gets a certain finding.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// Its bytes. `None` if only a fetch can show the fault.
    pub source: Option<Vec<u8>>,
    /// Its address.
    pub url: &'static str,
    /// Its HTTP status.
    pub status: u16,
    /// What to show a reader, where the bytes are not readable text.
    pub description: Option<String>,
}

const ROOT_URL: &str = "https://example.com/robots.txt";

impl Example {
    /// The description, or else the file's text.
    pub fn shown(&self) -> String {
        self.description
            .clone()
            .unwrap_or_else(|| String::from_utf8_lossy(self.source.as_deref().unwrap_or_default()).into())
    }

    pub(super) fn from_text(source: &str) -> Self {
        Self { source: Some(source.into()), url: ROOT_URL, status: 200, description: None }
    }

    pub(super) fn from_bytes(description: &str, source: &[u8]) -> Self {
        Self { source: Some(source.into()), ..Self::from_description(description) }
    }

    pub(super) fn from_description(description: &str) -> Self {
        Self { source: None, url: ROOT_URL, status: 200, description: Some(description.into()) }
    }

    pub(super) fn from_status(status: u16) -> Self {
        Self { status, ..Self::from_bytes(&format!("HTTP status {status}"), b"") }
    }

    pub(super) fn from_repeated_text(description: &str, text: &str, count: usize) -> Self {
        Self::from_bytes(description, format!("User-agent: *\n{}", text.repeat(count)).as_bytes())
    }
}
