//! Detects an agent that names no crawler.

use crate::catalogue::lookup::is_known_name;
use crate::catalogue::{CRAWLERS, Crawler};
use crate::robots::agent_selection::resolve_crawler_name;
use crate::robots::file::Robots;
use crate::text::display::create_excerpt;

impl Robots<'_> {
    /// A warning if `agent` is neither a known crawler nor a name in this file, with the nearest known name.
    /// Such an agent silently gets the rules for `*`.
    ///
    /// ```
    /// let robots = robotscope::Robots::parse("User-agent: *\nDisallow: /a\n")?;
    /// assert!(robots.describe_unknown_agent("Gogglebot").unwrap().ends_with("Did you mean Googlebot?"));
    /// assert_eq!(robots.describe_unknown_agent("Googlebot Smartphone"), None);
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    pub fn describe_unknown_agent(&self, agent: impl AsRef<[u8]>) -> Option<String> {
        let agent = agent.as_ref().trim_ascii();
        let name = resolve_crawler_name(self, agent).ok().filter(|_| agent != b"*")?;
        if name == b"*" {
            return Some("This User-Agent header names no known crawler, so it gets the rules for *.".into());
        }
        let is_in_file = self.get_document().names.iter().any(|other| other.equals(self.source(), name));
        if is_in_file || is_known_name(name) {
            return None;
        }
        let obeyed = self.agent(agent).ok()?.name().unwrap_or("*".into());
        let suggestion = suggest_crawler(name).map(|token| format!(" Did you mean {token}?")).unwrap_or_default();
        Some(format!(
            "\"{}\" is not a known crawler, so it gets the rules for {obeyed}.{suggestion}",
            create_excerpt(name)
        ))
    }
}

/// A looser match than [`find_closest_crawler`], since it only gives a hint.
fn suggest_crawler(name: &[u8]) -> Option<&'static str> {
    let lower_name = create_excerpt(name).to_ascii_lowercase();
    let first_word = lower_name.split(' ').next().unwrap_or_default();
    let get_distance = |crawler: &Crawler| {
        let token = crawler.token.to_ascii_lowercase();
        // `Google` and `Bing Search` are the start of a name.
        let is_prefix = first_word.len() >= 3 && token.starts_with(first_word);
        let distance = strsim::osa_distance(&lower_name, &token);
        if distance <= token.len() / 3 { Some(distance) } else { is_prefix.then_some(usize::MAX) }
    };
    CRAWLERS
        .iter()
        .filter_map(|crawler| Some((get_distance(crawler)?, crawler.token)))
        .min_by_key(|entry| entry.0)
        .map(|entry| entry.1)
}
