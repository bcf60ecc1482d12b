use clap::builder::{PossibleValue, PossibleValuesParser};
use robotscope::catalogue::{self, Purpose};
use robotscope::generate::{Permission, Plan, Preset, crawlers_for};
use robotscope::{Access, Options, Robots};

use crate::source::SourceLoader;
use crate::terminal::output::Output;
use crate::terminal::stderr::print_note;
use crate::verdicts::changes::format_change;

#[derive(clap::Args)]
pub struct Generate {
    /// The template for a new file
    #[arg(value_parser = PossibleValuesParser::new(Preset::ALL.map(|(_, name, title)| PossibleValue::new(name).help(title))))]
    preset: Option<String>,
    /// Start from this file, - or site instead. The result goes to standard output
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["preset", "disallow", "allow", "sitemap"])]
    from: Option<String>,
    /// Add a Disallow rule for *
    #[arg(long, value_name = "PATTERN")]
    disallow: Vec<String>,
    /// Add an Allow rule for *
    #[arg(long, value_name = "PATTERN")]
    allow: Vec<String>,
    /// Add a Sitemap line
    #[arg(long, value_name = "URL")]
    sitemap: Vec<String>,
    /// Block a crawler, or all of a purpose such as ai-training
    #[arg(long, value_name = "CRAWLER")]
    block: Vec<String>,
    /// Revert or override the block on a crawler, or on all of a purpose
    #[arg(long, value_name = "CRAWLER")]
    unblock: Vec<String>,
    #[command(flatten)]
    loader: SourceLoader,
}

impl Generate {
    pub fn run(self, out: &mut Output) -> anyhow::Result<()> {
        let original = match &self.from {
            Some(source) => self.loader.load_for_editing(source)?.parse()?.into_owned(),
            None => Robots::parse(&self.create_plan().to_text()?)?.into_owned(),
        };
        let options = Options { dialect: original.dialect(), ..Options::default() };
        let mut text = original.source().to_vec();
        let (blocked, unblocked) = (expand_purposes(&self.block), expand_purposes(&self.unblock));
        // Unblocking a fallback such as * also unblocks the crawlers that relied on it, so those are blocked again.
        let still_blocked: Vec<&str> =
            blocked.iter().copied().filter(|name| !contains_name(&unblocked, name)).collect();
        for (crawlers, permission) in
            [(&blocked, Permission::Block), (&unblocked, Permission::Allow), (&still_blocked, Permission::Block)]
        {
            text = Robots::parse_with(&text, &options)?.with_access(crawlers, permission)?;
        }
        for name in blocked.iter().chain(&unblocked) {
            if original.describe_unknown_agent(name).is_some() {
                print_note(&format!("{name} is in neither the catalogue nor the file. Check its spelling."));
            }
        }
        let edited = Robots::parse_with(&text, &options)?;
        self.report_redundant_blocks(&original, &options, &unblocked)?;
        report_remaining_blocks(&edited, &unblocked)?;
        report_unaffected_crawlers(&edited, &blocked, &unblocked);
        if self.from.is_some() {
            robotscope::diff(&original, &edited)?.changes.iter().for_each(|change| print_note(&format_change(change)));
        }
        Ok(out.write_file_content(&text)?)
    }

    fn create_plan(&self) -> Plan {
        let preset = self.preset.as_deref().and_then(Preset::from_name);
        let plan = Plan { sitemaps: self.sitemap.clone(), ..Plan::default() };
        plan.with_preset(preset).with_wildcard_rules(&self.disallow, &self.allow)
    }

    /// Prints a note for each `--block` argument that changes nothing in `original`.
    fn report_redundant_blocks(&self, original: &Robots, options: &Options, unblocked: &[&str]) -> anyhow::Result<()> {
        // An unblocked fallback makes a block necessary that `original` does not need.
        let Ok(unblocked_text) = original.with_access(unblocked, Permission::Allow) else { return Ok(()) };
        let baselines = [original, &Robots::parse_with(&unblocked_text, options)?];
        for name in &self.block {
            let crawlers = expand_purposes(std::slice::from_ref(name));
            let is_unchanged = |robots: &&Robots| {
                robots.with_access(&crawlers, Permission::Block).is_ok_and(|text| text == robots.source())
            };
            if baselines.iter().all(is_unchanged) {
                print_note(&format!("{name} is already blocked, so nothing was written for it."));
            }
        }
        Ok(())
    }
}

/// Prints a note for each of `unblocked` that `edited` still blocks from `/`.
fn report_remaining_blocks(edited: &Robots, unblocked: &[&str]) -> anyhow::Result<()> {
    for name in unblocked {
        let verdict = edited.check("/", name.trim())?;
        if verdict.allowed == Some(false) {
            print_note(&format!("{name} is still blocked from / ({}).", verdict.describe_cause()));
        }
    }
    Ok(())
}

/// Prints a note for each crawler that falls back to an edited name, but has a group of its own with the opposite effect.
fn report_unaffected_crawlers(edited: &Robots, blocked: &[&str], unblocked: &[&str]) {
    for crawler in edited.crawler_access() {
        let token = &*crawler.token;
        let has_own_group = crawler.agent.is_some_and(|agent| agent.eq_ignore_ascii_case(token));
        let (names, state) = if crawler.access == Access::None { (unblocked, "blocked") } else { (blocked, "allowed") };
        let fallbacks = catalogue::find(token).map_or(&[][..], |known| known.fallbacks);
        if let Some(fallback) = fallbacks.iter().find(|fallback| contains_name(names, fallback))
            && has_own_group
            && !contains_name(blocked, token)
            && !contains_name(unblocked, token)
        {
            print_note(&format!("{token} is still {state}, because it obeys its own group instead of {fallback}'s."));
        }
    }
}

fn contains_name(names: &[&str], name: &str) -> bool {
    names.iter().any(|other| other.trim().eq_ignore_ascii_case(name.trim()))
}

fn expand_purposes(names: &[String]) -> Vec<&str> {
    names.iter().flat_map(|name| Purpose::named(name).map_or(vec![name.as_str()], crawlers_for)).collect()
}
