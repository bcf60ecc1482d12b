//! An HTTP client that follows RFC 9309 §2.3.

use std::io::Read;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail};
use flate2::read::MultiGzDecoder;
use robotscope::limits::FILE_BYTES;
use ureq::http::{HeaderName, HeaderValue, Response, header};
use ureq::tls::{RootCerts, TlsConfig};
use url::{Origin, Url};

const MAX_REDIRECTS: usize = 5;

#[derive(clap::Args)]
#[command(next_help_heading = "Fetching")]
pub struct HttpClient {
    /// A request header, sent only to the origin that you named
    #[arg(long = "header", short = 'H', value_name = "NAME: VALUE", value_parser = parse_header)]
    headers: Vec<(HeaderName, HeaderValue)>,
    /// The User-Agent header for the origin that you named
    #[arg(long, value_name = "TEXT")]
    user_agent: Option<HeaderValue>,
    /// The timeout for one fetch, including redirects
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

fn parse_header(text: &str) -> anyhow::Result<(HeaderName, HeaderValue)> {
    let (name, value) = text.split_once(':').context("expected NAME: VALUE")?;
    Ok((name.trim().parse()?, value.trim().parse()?))
}

pub struct FetchResponse {
    pub status: u16,
    pub content_type: String,
    /// The status and target of each redirect that was followed.
    pub redirects: Vec<(u16, String)>,
    response: Response<ureq::Body>,
}

impl FetchResponse {
    /// The decoded body. An encoding other than gzip is an error: its raw bytes would parse as no rules.
    pub fn read_body(self) -> anyhow::Result<Vec<u8>> {
        let encodings = self.list_content_encodings();
        let is_gzip = match &encodings[..] {
            [] => false,
            [encoding] if matches!(encoding.as_str(), "gzip" | "x-gzip") => true,
            _ => bail!(
                "its Content-Encoding is \"{}\", and only gzip was requested and can be decoded",
                encodings.join(", ")
            ),
        };
        let body = read_limited(self.response.into_body().into_reader(), "the response body is incomplete")?;
        if is_gzip && !body.is_empty() {
            read_limited(MultiGzDecoder::new(&body[..]), "its Content-Encoding is gzip, but the body is not valid gzip")
        } else {
            Ok(body)
        }
    }

    /// The codings of every Content-Encoding header, in lower case, without `identity`.
    fn list_content_encodings(&self) -> Vec<String> {
        let values = self.response.headers().get_all(header::CONTENT_ENCODING).iter();
        values
            .flat_map(|value| value.as_bytes().split(|&byte| byte == b','))
            .map(|encoding| String::from_utf8_lossy(encoding.trim_ascii()).to_ascii_lowercase())
            .filter(|encoding| !matches!(encoding.as_str(), "" | "identity"))
            .collect()
    }
}

/// Stops one byte past `FILE_BYTES`, so that an unbounded body terminates.
fn read_limited(input: impl Read, error_context: &'static str) -> anyhow::Result<Vec<u8>> {
    let mut body = Vec::new();
    input.take(FILE_BYTES as u64 + 1).read_to_end(&mut body).context(error_context)?;
    if body.len() > FILE_BYTES { Err(robotscope::Error::TooManyBytes.into()) } else { Ok(body) }
}

impl HttpClient {
    /// After `MAX_REDIRECTS`, the next redirect response is returned, which crawlers treat as a missing file.
    /// Custom headers are sent only until the first request outside `trusted_origin`.
    pub fn get(&self, mut url: Url, trusted_origin: Option<&Origin>) -> anyhow::Result<FetchResponse> {
        let agent = create_http_agent();
        let deadline = Instant::now() + Duration::from_secs(self.timeout);
        let (mut redirects, mut is_trusted) = (Vec::new(), true);
        loop {
            if !matches!(url.scheme(), "http" | "https") {
                bail!("{} is not an http or https URL", redact_credentials(&url));
            }
            is_trusted &= trusted_origin == Some(&url.origin());
            let mut request = agent.get(url.as_str());
            let user_agent = self.user_agent.clone().map(|value| (header::USER_AGENT, value));
            for (name, value) in self.headers.iter().chain(&user_agent).filter(|_| is_trusted) {
                request = request.header(name, value);
            }
            let remaining_time = Some(deadline.saturating_duration_since(Instant::now()));
            let response =
                request.config().timeout_global(remaining_time).build().call().map_err(|error| match error {
                    ureq::Error::Timeout(_) => {
                        anyhow!("timed out after {} seconds; raise --timeout if the site is slow", self.timeout)
                    }
                    other => anyhow!("{other}"),
                })?;
            let get_header =
                |name| response.headers().get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
            let status = response.status().as_u16();
            match get_header(header::LOCATION)
                .filter(|_| response.status().is_redirection() && redirects.len() < MAX_REDIRECTS)
            {
                Some(location) => {
                    url = url.join(&location).with_context(|| format!("it redirects to \"{location}\""))?;
                    redirects.push((status, redact_credentials(&url)));
                }
                None => {
                    return Ok(FetchResponse {
                        status,
                        content_type: get_header(header::CONTENT_TYPE).unwrap_or_default(),
                        redirects,
                        response,
                    });
                }
            }
        }
    }
}

/// Uses the system's root certificates, so that a staging site with a private CA is trusted as in a browser.
fn create_http_agent() -> ureq::Agent {
    ureq::Agent::config_builder()
        .user_agent(concat!("robotscope/", env!("CARGO_PKG_VERSION")))
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .accept_encoding("gzip")
        .http_status_as_error(false)
        .max_redirects(0)
        .build()
        .into()
}

/// Formats `url` without its username and password.
pub fn redact_credentials(url: &Url) -> String {
    let mut url = url.clone();
    _ = (url.set_username(""), url.set_password(None));
    url.into()
}
