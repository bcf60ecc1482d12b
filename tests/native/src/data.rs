//! Reads the shared conformance cases and corpus.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use base64::prelude::*;
use robotscope::lists::{ListError, ListReport, read_urls};
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub fn get_repository_path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A path in the shared data. Without that data this says what is skipped, or under CI fails.
pub fn find_shared_path(path: &str) -> Option<PathBuf> {
    let root = get_repository_path().join(std::env::var_os("ROBOTSCOPE_DATA").unwrap_or("../shared".into()));
    if root.exists() {
        return Some(root.join(path));
    }
    assert!(std::env::var_os("CI").is_none(), "{} is missing; set ROBOTSCOPE_DATA", root.display());
    // The test harness would capture eprintln!.
    writeln!(io::stderr(), "skipped {path}: no shared data; set ROBOTSCOPE_DATA").unwrap();
    None
}

/// The objects of a `.jsonl` or `.jsonl.gz` file.
pub fn read_lines<T: DeserializeOwned>(path: &Path) -> Vec<T> {
    let file = File::open(path).unwrap();
    let gzipped = path.extension().is_some_and(|extension| extension == "gz");
    let bytes: Box<dyn Read> = if gzipped { Box::new(flate2::read::GzDecoder::new(file)) } else { Box::new(file) };
    BufReader::new(bytes).lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// The objects of every file in a directory.
pub fn read_directory<T: DeserializeOwned>(directory: &Path) -> Vec<T> {
    let objects: Vec<T> = fs::read_dir(directory).unwrap().flat_map(|file| read_lines(&file.unwrap().path())).collect();
    assert!(!objects.is_empty(), "{} is empty", directory.display());
    objects
}

#[derive(Deserialize)]
pub struct Source {
    robots: Option<String>,
    robots_base64: Option<String>,
}

impl Source {
    pub fn bytes(&self) -> Vec<u8> {
        match &self.robots_base64 {
            Some(encoded) => BASE64_STANDARD.decode(encoded).unwrap(),
            None => self.robots.clone().unwrap().into_bytes(),
        }
    }
}

#[derive(Deserialize)]
pub struct Site {
    pub site: String,
    #[serde(flatten)]
    pub source: Source,
    pub urls: Vec<String>,
    pub probes: Vec<String>,
    /// For each agent, a `0` or `1` for each of `urls` and then `probes`.
    pub allowed: BTreeMap<String, String>,
}

pub fn read_list(bytes: &[u8], column: Option<&str>) -> Result<(Vec<String>, ListReport), ListError> {
    let mut urls = Vec::new();
    let report = read_urls(bytes, column, |url| {
        urls.push(url.to_owned());
        Ok(())
    })?;
    Ok((urls, report))
}
