//! Files to start from.

use super::plan::{Plan, PlannedGroup};
use crate::catalogue::lookup::crawlers_for;
use crate::catalogue::{CRAWLERS, Claim, Purpose};

/// A file to start from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// Allow everything.
    AllowAll,
    /// Block everything.
    Staging,
    /// Opt out of AI training, but stay in search.
    NoAiTraining,
    /// A WordPress site.
    WordPress,
    /// A shop with filters.
    Shop,
    /// A Next.js app.
    NextJs,
}

impl Preset {
    /// Every preset, with its name and what it is for.
    pub const ALL: [(Self, &'static str, &'static str); 6] = [
        (Self::AllowAll, "allow-all", "Allow everything"),
        (Self::Staging, "staging", "Staging: block everything"),
        (Self::NoAiTraining, "no-ai-training", "Opt out of AI training, stay in search"),
        (Self::WordPress, "wordpress", "WordPress"),
        (Self::Shop, "shop", "A shop with filters"),
        (Self::NextJs, "nextjs", "A Next.js app"),
    ];

    /// The preset that has this `name` in [`ALL`](Self::ALL).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(_, preset_name, _)| *preset_name == name).map(|(preset, ..)| preset)
    }

    /// Its groups.
    pub fn plan(self) -> Plan {
        let groups = match self {
            Self::AllowAll => vec![create_group(&["*"], &[], &["/"])],
            Self::Staging => {
                // Crawlers that ignore `*` must be named.
                let wildcard_ignoring =
                    CRAWLERS.iter().filter(|crawler| !crawler.obeys_star && crawler.obeys_robots == Claim::Yes);
                vec![create_group(
                    &["*"].into_iter().chain(wildcard_ignoring.map(|crawler| crawler.token)).collect::<Vec<_>>(),
                    &["/"],
                    &[],
                )]
            }
            Self::NoAiTraining => {
                vec![create_group(&["*"], &[], &["/"]), create_group(&crawlers_for(Purpose::AiTraining), &["/"], &[])]
            }
            Self::WordPress => vec![create_group(&["*"], &["/wp-admin/", "/?s="], &["/wp-admin/admin-ajax.php"])],
            Self::Shop => {
                let pages = ["/cart$", "/cart/", "/cart?", "/checkout", "/account/", "/search?"];
                let filters = ["/*?sort=", "/*&sort=", "/*?filter", "/*&filter"];
                vec![create_group(&["*"], &[&pages[..], &filters].concat(), &[])]
            }
            Self::NextJs => vec![create_group(&["*"], &["/api/"], &["/api/og"])],
        };
        Plan { groups, sitemaps: Vec::new() }
    }
}

impl Plan {
    /// Inserts the groups of `preset` before this plan's groups.
    pub fn with_preset(mut self, preset: Option<Preset>) -> Self {
        self.groups.splice(..0, preset.into_iter().flat_map(|preset| preset.plan().groups));
        self
    }

    /// Appends patterns to the first group that names `*`, which is created if there is none.
    pub fn with_wildcard_rules(mut self, disallow: &[String], allow: &[String]) -> Self {
        let index = self.groups.iter().position(|group| group.user_agents.iter().any(|name| name == "*"));
        if index.is_none() {
            self.groups.insert(0, create_group(&["*"], &[], &[]));
        }
        let group = &mut self.groups[index.unwrap_or(0)];
        group.disallow.extend_from_slice(disallow);
        group.allow.extend_from_slice(allow);
        self
    }
}

fn create_group(user_agents: &[&str], disallow: &[&str], allow: &[&str]) -> PlannedGroup {
    let to_strings = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    PlannedGroup {
        user_agents: to_strings(user_agents),
        allow: to_strings(allow),
        disallow: to_strings(disallow),
        crawl_delay: None,
    }
}
