use anyhow::Context;

use crate::http::{HttpClient, redact_credentials};
use crate::source::{resolve_robots_url, validate_auth_status};
use crate::terminal::output::Output;
use crate::terminal::stderr::print_note;

#[derive(clap::Args)]
pub struct Fetch {
    /// A domain, or the URL of any page on the site
    site: String,
    /// Accept status 401 or 403 instead of failing
    #[arg(long)]
    trust_status: bool,
    #[command(flatten)]
    client: HttpClient,
}

impl Fetch {
    pub fn run(self, out: &mut Output) -> anyhow::Result<()> {
        let url =
            resolve_robots_url(&if self.site.contains("://") { self.site } else { format!("https://{}", self.site) })?;
        let name = redact_credentials(&url);
        let describe_failure = || format!("cannot fetch {name}");
        let response = self.client.get(url.clone(), Some(&url.origin())).with_context(describe_failure)?;
        print_note(&format!("url: {name}"));
        response.redirects.iter().for_each(|(status, target)| print_note(&format!("redirect: {status} to {target}")));
        print_note(&format!("status: {}", response.status));
        print_note(&format!("content type: {}", response.content_type));
        validate_auth_status(&name, response.status, self.trust_status)?;
        Ok(out.write_file_content(&response.read_body().with_context(describe_failure)?)?)
    }
}
