//! Refuses values that would make the generator write something other than what was asked.

use crate::catalogue::lookup::{MAIN_SEARCH_CRAWLERS, find_closest_crawler, is_known_name};
use crate::catalogue::{self, CRAWLERS};
use crate::proof::budget::StepBudget;
use crate::proof::policy_cache::PolicyCache;
use crate::robots::file::Robots;
use crate::syntax::delay::parse_delay;
use crate::syntax::value::get_token_length;
use crate::text::display::create_excerpt;
use crate::text::error::Error;
use crate::text::limits::LINE_BYTES;
use crate::url::split::Url;

/// Bounds the rule sets built for the tie check.
const MAX_STEPS: usize = 30_000_000;

/// The trimmed name, if a User-agent line with it reaches no known crawler of another name.
pub(super) fn validate_name(name: &str) -> Result<&str, Error> {
    let is_valid = |name: &str| name == "*" || (!name.is_empty() && !name.contains([',', '*', '(', '/', ':']));
    let name = validate_value(name, "one crawler's name or *", is_valid)?;
    let token = &name[..get_token_length(name.as_bytes())];
    let is_known = |name: &str| is_known_name(name.as_bytes());
    if token != name && is_known(token) && !is_known(name) {
        let advice = match find_closest_crawler(name.as_bytes()) {
            Some(crawler) => format!("Did you mean {}?", crawler.token),
            None => "Give one crawler's exact name for each value.".into(),
        };
        return Err(create_error(
            name,
            format!("is read only as far as \"{token}\", so it would apply to {token}. {advice}"),
        ));
    }
    Ok(name)
}

/// Refuses an unknown name that resembles a purpose, a known crawler or a list of crawlers.
pub(super) fn reject_misspelt_name(name: &str) -> Result<(), Error> {
    if catalogue::find(name).is_some() {
        return Ok(());
    }
    let lower_name = name.to_ascii_lowercase();
    let is_similar_purpose = |purpose: &&str| {
        // A short purpose, such as `seo`, is one edit away from too many real names.
        let max_distance = (purpose.len() / 5).min(2);
        purpose.len().abs_diff(name.len()) <= max_distance && strsim::osa_distance(purpose, &lower_name) <= max_distance
    };
    let mut words = name.split([' ', ';', '|', '"', '\'', '“', '”', '\u{A0}']);
    let engine_token = MAIN_SEARCH_CRAWLERS.into_iter().find(|token| token.eq_ignore_ascii_case(&format!("{name}bot")));
    let reason =
        if let Some(token) = find_closest_crawler(name.as_bytes()).map(|crawler| crawler.token).or(engine_token) {
            format!("is not a known crawler. Did you mean {token}?")
        } else if let Some(purpose) = CRAWLERS.iter().map(|crawler| crawler.purpose.name()).find(is_similar_purpose) {
            if purpose == name {
                "is a purpose, and a User-agent line takes a crawler's name. Block or allow the purpose instead.".into()
            } else {
                format!("is not a crawler's name. Did you mean the purpose {purpose}?")
            }
        } else if let Some(crawler) = words.find_map(catalogue::find) {
            format!("would not apply to {}. Give one crawler's exact name for each value.", crawler.token)
        } else {
            return Ok(());
        };
    Err(create_error(name, reason))
}

pub(super) fn encode_pattern(pattern: &str) -> Result<String, Error> {
    let pattern = validate_value(pattern, "a pattern that starts with / or *", |text| text.starts_with(['/', '*']))?;
    let has_path_after_space = pattern.split_whitespace().skip(1).any(|word| word.starts_with(['/', '*']));
    // `/*,*` and `/*;/` are real patterns, so after punctuation only a named path counts.
    let is_named_path = |part: &str| part.strip_prefix('/').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    if has_path_after_space || pattern.split([',', ';']).skip(1).any(is_named_path) {
        let reason = "would be read as one path. Give each pattern separately, or write a literal space as %20.";
        return Err(create_error(pattern, reason.into()));
    }
    Ok(pattern.replace(' ', "%20"))
}

pub(super) fn encode_sitemap(url: &str) -> Result<String, Error> {
    let url = validate_value(url, "an absolute sitemap URL", |url| Url::is_absolute(url.as_bytes()))?;
    let mut later_parts =
        url.split(|character: char| character.is_whitespace() || matches!(character, ',' | ';')).skip(1);
    if later_parts.any(|part| part.starts_with('/') || Url::is_absolute(part.as_bytes())) {
        return Err(create_error(url, "would be read as one URL. Give each sitemap separately.".into()));
    }
    Ok(url.replace(' ', "%20"))
}

pub(super) fn format_delay(seconds: f64) -> Result<String, Error> {
    let is_valid = |text: &str| parse_delay(text.as_bytes()).is_some();
    validate_value(&seconds.to_string(), "a delay of zero or more seconds", is_valid).map(String::from)
}

/// Refuses a file in which one crawler has the same pattern as an Allow and as a Disallow.
pub(super) fn reject_ties(text: &str) -> Result<(), Error> {
    let robots = Robots::parse(text)?;
    let (policies, budget) = (PolicyCache::new(&robots), StepBudget::new(MAX_STEPS));
    for distinct_name in policies.names.all.iter().filter(|distinct_name| !distinct_name.is_fragment) {
        let Ok(policy) = policies.get_policy(distinct_name.class, &budget) else { break };
        let is_tied = |&&id: &&_| {
            !policy.allows(Some(id)) && policy.find_rule(true, policy.rules.get_compared_pattern(id)).is_some()
        };
        if let Some(&id) = policy.ids.iter().find(is_tied) {
            return Err(Error::MisleadingValue {
                value: create_excerpt(policy.rules.get(id).written.get_bytes(robots.source())),
                reason: format!(
                    "is both allowed and disallowed for {}, and Allow wins a tie. Remove one, or choose another preset.",
                    create_excerpt(distinct_name.text)
                ),
            });
        }
    }
    Ok(())
}

/// The trimmed text, if it is valid and crawlers would read all of it as one value.
fn validate_value<'t>(
    text: &'t str,
    expected: &'static str,
    is_valid: impl Fn(&str) -> bool,
) -> Result<&'t str, Error> {
    let text = text.trim();
    let ends_value = |character: char| character.is_control() || matches!(character, '#' | '\u{2028}' | '\u{2029}');
    if is_valid(text) && !text.contains(ends_value) && 3 * text.len() < LINE_BYTES {
        Ok(text)
    } else {
        Err(Error::InvalidValue { expected, got: create_excerpt(text.as_bytes()) })
    }
}

fn create_error(value: &str, reason: String) -> Error {
    Error::MisleadingValue { value: create_excerpt(value.as_bytes()), reason }
}
