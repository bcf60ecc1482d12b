//! "Am I opted out of AI training but still in search?"

use super::access::CrawlerAccess;
use super::coverage::Coverage;
use crate::catalogue;
use crate::catalogue::lookup::MAIN_SEARCH_CRAWLERS;
use crate::text::display::format_list;

impl CrawlerAccess<'_> {
    /// One sentence on AI training and search, from the result of
    /// [`crawler_access`](crate::Robots::crawler_access).
    pub fn summary(crawlers: &[Self]) -> String {
        if crawlers.iter().any(|crawler| crawler.is_file_below_root) {
            return "Crawlers ignore this file, because it is not at the root of its site.".to_owned();
        }
        let collect_tokens = |predicate: &dyn Fn(&Self) -> bool| -> Vec<&str> {
            crawlers.iter().filter(|crawler| predicate(crawler)).map(|crawler| &*crawler.token).collect()
        };
        let is_training =
            |crawler: &Self| catalogue::find(&*crawler.token).is_some_and(|known| known.decides_training());
        let is_search = |crawler: &Self| MAIN_SEARCH_CRAWLERS.contains(&&*crawler.token);
        if !collect_tokens(&|crawler| !crawler.proved && (is_training(crawler) || is_search(crawler))).is_empty() {
            return "Crawler access is undecided, because its proof exceeded the step limit.".to_owned();
        }
        let allowed = collect_tokens(&|crawler| is_training(crawler) && crawler.coverage.has_pages());
        let total_count = collect_tokens(&is_training).len();
        let blocked_count = total_count - allowed.len();
        let tally = format!("the file blocks {blocked_count} of {total_count} main training crawlers");
        let training = match blocked_count {
            0 => "You are not opted out of AI training".to_owned(),
            _ if allowed.is_empty() => format!("You are opted out of AI training ({tally})"),
            _ => format!("You are only partly opted out of AI training ({tally}, but not {})", format_list(&allowed)),
        };
        let is_blocked_search = |crawler: &Self| is_search(crawler) && !crawler.coverage.has_pages();
        let confirmed = collect_tokens(&|crawler| is_blocked_search(crawler) && !crawler.unverified_fallback);
        let limited = collect_tokens(&|crawler| is_search(crawler) && crawler.coverage != Coverage::MostPages);
        let without_home_page = collect_tokens(&|crawler| is_search(crawler) && crawler.is_home_page_blocked);
        let search = match &collect_tokens(&is_blocked_search)[..] {
            [] if limited.is_empty() && without_home_page.is_empty() => "you are still in search".to_owned(),
            [] if limited.is_empty() => {
                format!("you are only partly in search: {} cannot fetch the home page", format_list(&without_home_page))
            }
            [] => format!("you are only partly in search: {} cannot fetch most pages", format_list(&limited)),
            blocked if confirmed.is_empty() => {
                format!(
                    "you may be out of search: {} cannot fetch any page if it follows its unverified fallback",
                    format_list(blocked)
                )
            }
            ["bingbot"] if limited == ["bingbot"] => {
                "you are out of Bing's search: bingbot cannot fetch any page".into()
            }
            blocked => format!("you are out of search: {} cannot fetch any page", format_list(blocked)),
        };
        format!("{training}, and {search}.")
    }
}
