//! Benchmarks the crate against other robots.txt crates: one parse of each file, then one check of each URL, as Googlebot.

use std::hint::black_box;
use std::time::{Duration, Instant};

use robotscope_tests::data::{Site, find_shared_path, read_lines};

const AGENT: &str = "Googlebot";

/// Google's port parses the file again for each URL, so it is timed on a sample and scaled.
const MAX_PORT_URLS: usize = 200;

type TestCase = (String, Vec<String>);

fn run_robotscope((source, urls): &TestCase) -> usize {
    let robots = robotscope::Robots::parse(source).unwrap();
    let agent = robots.agent(AGENT).unwrap();
    urls.iter().filter(|url| agent.is_allowed(url).unwrap()).count()
}

fn run_texting_robots((source, urls): &TestCase) -> usize {
    texting_robots::Robot::new(AGENT, source.as_bytes())
        .map_or(0, |robot| urls.iter().filter(|url| robot.allowed(url)).count())
}

fn run_robotstxt((source, urls): &TestCase) -> usize {
    let mut matcher = robotstxt::DefaultMatcher::default();
    urls.iter().take(MAX_PORT_URLS).filter(|url| matcher.one_agent_allowed_by_robots(source, AGENT, url)).count()
}

/// The minimum duration of the runs that start within one second, with at least three runs.
fn measure_min_duration(files: &[TestCase], engine: fn(&TestCase) -> usize) -> Duration {
    let benchmark_start = Instant::now();
    let runs = (0..).take_while(|&run| run < 3 || benchmark_start.elapsed() < Duration::from_secs(1));
    let durations = runs.map(|_| {
        let start = Instant::now();
        black_box(black_box(files).iter().map(engine).sum::<usize>());
        start.elapsed()
    });
    durations.min().unwrap()
}

fn main() {
    let Some(corpus) = find_shared_path("corpus") else { return };
    println!("\n## The crate against its peers\n");
    println!("| Workload | robotscope | Ratio to `texting_robots` | Ratio to `robotstxt` |\n| --- | --- | --- | --- |");
    for (title, name, max_url_count) in [
        ("`sites`, one URL a file", "sites", 1),
        ("`sites`, all URLs", "sites", usize::MAX),
        ("`wildcards`", "wildcards", usize::MAX),
        ("`large`", "large", usize::MAX),
    ] {
        let sites: Vec<Site> = read_lines(&corpus.join(format!("{name}.jsonl.gz")));
        let create_test_case = |site: Site| {
            (String::from_utf8(site.source.bytes()).unwrap(), site.urls.into_iter().take(max_url_count).collect())
        };
        let files: Vec<TestCase> = sites.into_iter().map(create_test_case).collect();
        let count_urls =
            |max_url_count: usize| files.iter().map(|(_, urls)| urls.len().min(max_url_count)).sum::<usize>() as f64;
        let robotscope_duration = measure_min_duration(&files, run_robotscope);
        let texting_robots_ratio =
            measure_min_duration(&files, run_texting_robots).div_duration_f64(robotscope_duration);
        let robotstxt_ratio = measure_min_duration(&files, run_robotstxt).div_duration_f64(robotscope_duration)
            * count_urls(usize::MAX)
            / count_urls(MAX_PORT_URLS);
        println!("| {title} | {robotscope_duration:.2?} | {texting_robots_ratio:.1}× | {robotstxt_ratio:.1}× |");
    }
}
