//! Loads a robots.txt from a file, standard input or a site.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use robotscope::limits::{FILE_BYTES, READ_BYTES};
use robotscope::{Dialect, Options, Robots, is_nested_robots_url};
use url::Url;

use crate::http::{FetchResponse, HttpClient, redact_credentials};
use crate::terminal::stderr::print_note;

pub const STDIN: &str = "-";

#[derive(clap::Args)]
pub struct SourceLoader {
    /// Whose parsing and matching rules to apply; auto uses those of each crawler's operator
    #[arg(long, default_value = Dialect::default().name(), value_parser = create_dialect_parser())]
    dialect: Dialect,
    /// The site that a file is for, so that URLs and sitemaps on other hosts are detected; or the file's own URL
    #[arg(long, value_name = "URL", value_parser = resolve_robots_url)]
    site: Option<Url>,
    /// Treat status 401 or 403 as crawlers do: as no restrictions
    #[arg(long)]
    trust_status: bool,
    #[command(flatten)]
    pub client: HttpClient,
}

fn create_dialect_parser() -> impl TypedValueParser<Value = Dialect> {
    PossibleValuesParser::new(Dialect::ALL.iter().map(|dialect| dialect.name())).try_map(|name| name.parse::<Dialect>())
}

/// Whether to read the body of a 4xx response.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ErrorBody {
    Read,
    Discard,
}

pub struct LoadedFile {
    /// The path as given, or the URL.
    pub name: String,
    pub bytes: Vec<u8>,
    pub url: Option<Url>,
    pub status: u16,
    /// `None` unless it was fetched.
    pub content_type: Option<String>,
    dialect: Dialect,
}

/// A site requires a scheme, so that a mistyped file name never becomes a request.
pub fn is_site_url(source: &str) -> bool {
    source
        .split_once("://")
        .is_some_and(|(scheme, _)| scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https"))
}

/// The URL of the robots.txt that governs `page`. A robots.txt below the root stands for itself.
pub fn resolve_robots_url(page: &str) -> anyhow::Result<Url> {
    let resolve_url =
        |url: Url| url.join(if is_nested_robots_url(url.as_str()) { "robots.txt" } else { "/robots.txt" }).ok();
    let url = Url::parse(page).ok().filter(|_| is_site_url(page)).and_then(resolve_url);
    url.context("expected a site's URL, such as https://example.com")
}

pub fn open_input(path: &str) -> anyhow::Result<Box<dyn Read>> {
    Ok(if path == STDIN {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(|| format!("cannot read {path}"))?)
    })
}

pub fn validate_single_stdin<'a>(inputs: impl IntoIterator<Item = &'a String>) -> anyhow::Result<()> {
    if inputs.into_iter().filter(|input| *input == STDIN).count() > 1 {
        bail!("only one input can be - (standard input)")
    } else {
        Ok(())
    }
}

pub fn validate_auth_status(name: &str, status: u16, is_trusted: bool) -> anyhow::Result<()> {
    if matches!(status, 401 | 403) && !is_trusted {
        bail!(
            "{name} responds with status {status}, which usually means a login or a firewall in front of the real file. \
             Authenticate with --header or --user-agent, or pass --trust-status to treat it as crawlers do"
        );
    }
    Ok(())
}

fn describe_status(name: &str, response: &FetchResponse) -> String {
    match response.redirects.len() {
        0 => format!("{name} responds with status {}", response.status),
        redirect_count => format!("{name} responds with status {} after {redirect_count} redirects", response.status),
    }
}

impl SourceLoader {
    pub fn load_source(&self, source: &str) -> anyhow::Result<LoadedFile> {
        if is_site_url(source) {
            self.fetch_file(resolve_robots_url(source)?, Self::accept_status_for_verdicts, ErrorBody::Discard)
        } else {
            self.read_file(source)
        }
    }

    /// Like `load_source`, but keeps the body of a 4xx response, so that rules served with that status are reported.
    pub fn load_for_audit(&self, source: &str) -> anyhow::Result<LoadedFile> {
        if is_site_url(source) {
            self.fetch_file(resolve_robots_url(source)?, Self::accept_status_for_verdicts, ErrorBody::Read)
        } else {
            self.read_file(source)
        }
    }

    /// Like `load_source`, but fails unless a site's rules are known: a file derived from it would lack them.
    pub fn load_for_editing(&self, source: &str) -> anyhow::Result<LoadedFile> {
        if !is_site_url(source) {
            return self.read_file(source);
        }
        let file = self.fetch_file(resolve_robots_url(source)?, Self::accept_status_for_editing, ErrorBody::Discard)?;
        if let Some(cause) = file.parse_with_url(None)?.unreadable() {
            bail!("the rules of {} are unknown, so no file was generated. {cause}", file.name);
        }
        file.warn_if_unreadable(&file.parse()?);
        Ok(file)
    }

    fn accept_status_for_verdicts(&self, name: &str, response: &FetchResponse) -> anyhow::Result<()> {
        validate_auth_status(name, response.status, self.trust_status)?;
        if !(200..300).contains(&response.status) {
            print_note(&format!("{}, so that status decides every verdict.", describe_status(name, response)));
        }
        Ok(())
    }

    fn accept_status_for_editing(&self, name: &str, response: &FetchResponse) -> anyhow::Result<()> {
        let status = describe_status(name, response);
        match response.status {
            // Not 202, which firewalls send with a challenge, or 206, which is part of a file.
            200 | 203 | 204 => {}
            404 | 410 => print_note(&format!("{status}, so it has no robots.txt. Starting from an empty file.")),
            _ => bail!(
                "{status}, so its rules are unknown and no file was generated. \
                 Retry, pass a saved copy to --from, or omit --from to start a new file"
            ),
        }
        Ok(())
    }

    fn read_file(&self, path: &str) -> anyhow::Result<LoadedFile> {
        let host = path.split('/').next().unwrap_or_default();
        let looks_like_site =
            host.contains(['.', ':']) && !host.starts_with('.') && !host.ends_with(".txt") && !Path::new(host).exists();
        let input = open_input(path).map_err(|error| {
            if looks_like_site { anyhow!("{error:#}. If it is a site, write https://{path}") } else { error }
        })?;
        let mut bytes = Vec::new();
        input.take(FILE_BYTES as u64 + 1).read_to_end(&mut bytes).with_context(|| format!("cannot read {path}"))?;
        Ok(LoadedFile {
            name: path.to_owned(),
            bytes,
            url: self.site.clone(),
            status: 200,
            content_type: None,
            dialect: self.dialect,
        })
    }

    fn fetch_file(
        &self,
        url: Url,
        accept_status: fn(&Self, &str, &FetchResponse) -> anyhow::Result<()>,
        error_body: ErrorBody,
    ) -> anyhow::Result<LoadedFile> {
        let name = redact_credentials(&url);
        let describe_failure = || format!("cannot fetch {name}");
        let response = self.client.get(url.clone(), Some(&url.origin())).with_context(describe_failure)?;
        let (status, content_type) = (response.status, Some(response.content_type.clone()));
        accept_status(self, &name, &response)?;
        let bytes = if (200..300).contains(&status) {
            response.read_body().with_context(describe_failure)?
        } else if error_body == ErrorBody::Read && (400..500).contains(&status) {
            // The status decides every verdict, so an unreadable body is not an error.
            let mut body = response.read_body().unwrap_or_default();
            body.truncate(READ_BYTES);
            body
        } else {
            Vec::new()
        };
        if is_nested_robots_url(url.as_str()) && !(200..300).contains(&status) {
            print_note(&format!(
                "warning: crawlers read only /robots.txt, so the status of {name} does not affect them."
            ));
        }
        Ok(LoadedFile { name, bytes, url: Some(url), status, content_type, dialect: self.dialect })
    }
}

impl LoadedFile {
    pub fn parse(&self) -> anyhow::Result<Robots<'_>> {
        self.parse_with_url(self.url.as_ref().map(Url::as_str))
    }

    pub fn parse_with_url(&self, url: Option<&str>) -> anyhow::Result<Robots<'_>> {
        let options = Options { url, status: self.status, dialect: self.dialect };
        Robots::parse_with(&self.bytes, &options).with_context(|| self.name.clone())
    }

    /// `robots` is this file, parsed with any URL. A URL list can replace or remove the file's own, which decides
    /// `not-at-root`.
    pub fn find_unreadable_cause(&self, robots: &Robots) -> Option<String> {
        if self.url.as_ref().is_some_and(|url| is_nested_robots_url(url.as_str())) {
            self.parse().ok()?.unreadable()
        } else {
            robots.unreadable()
        }
    }

    /// Verdicts on an unreadable file are correct, but misleading without this warning.
    pub fn warn_if_unreadable(&self, robots: &Robots) {
        self.find_unreadable_cause(robots).inspect(|cause| print_note(&format!("warning: {}: {cause}", self.name)));
    }
}
