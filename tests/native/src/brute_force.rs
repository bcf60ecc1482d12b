//! Every short URL, to check the proofs against.

use std::sync::LazyLock;

use robotscope::{Decision, Robots};

/// What generated rules are made of, and a letter that they never use.
const ALPHABET: &[u8] = b"ab/.?%$x";
const MAX_LETTERS: usize = 4;

/// Up to four letters after the first slash, and a few longer ones.
pub static URLS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut paths = vec![String::from("/")];
    for shorter in 0.. {
        if paths[shorter].len() > MAX_LETTERS {
            break;
        }
        let longer: Vec<_> =
            ALPHABET.iter().map(|&letter| format!("{}{}", paths[shorter], char::from(letter))).collect();
        paths.extend(longer);
    }
    let endings = ["/../", "/./", "index.html"];
    let longer: Vec<_> =
        paths.iter().take(600).flat_map(|path| endings.map(|ending| format!("{path}{ending}"))).collect();
    paths.iter().chain(&longer).map(|path| format!("https://example.com{path}")).collect()
});

/// The decision on each of [`URLS`].
pub fn collect_decisions(robots: &Robots, agent: &str) -> Vec<Decision> {
    let agent = robots.agent(agent).unwrap();
    URLS.iter().map(|url| agent.decide(url).unwrap()).collect()
}
