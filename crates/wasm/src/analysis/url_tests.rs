//! URL tests. The tested file is in slot 0 and, with `has_before`, the earlier file is in slot 1.

use js_sys::{Array, Uint32Array};
use robotscope::Robots;
use robotscope::url_tests::{
    ExpectationCounts, ExpectedOutcome, TestAgent, UrlCsvWriter, UrlFilter, UrlOutcome, UrlResult, UrlTally,
    write_failures_csv, write_rule_hits_csv,
};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::url_batches::{UrlBatchWriter, visit_url_batches};
use crate::convert::{create_argument_error, to_error, to_js};
use crate::csv_output::create_csv_blob;
use crate::file_slots::with_file;

#[wasm_bindgen]
extern "C" {
    pub type ResultReceiver;

    /// For each URL from `start_index`, `words` has its `UrlFilter` mask and then one [`pack_result`] per crawler.
    #[wasm_bindgen(method, js_name = receiveResults)]
    fn receive_results(this: &ResultReceiver, start_index: usize, words: &[u32]);
}

fn with_files<T>(has_before: bool, read: impl FnOnce(&Robots, Option<&Robots>) -> T) -> T {
    with_file(0, |robots| with_file(usize::from(has_before), |before| read(robots, has_before.then_some(before))))
}

/// Bits 0–1 are the outcome, bits 2–3 the earlier file's outcome, and the rest the deciding line.
#[inline(always)]
fn pack_result(result: &UrlResult) -> u32 {
    result.line.unwrap_or(0) << 4 | (result.before.unwrap_or(result.outcome) as u32) << 2 | result.outcome as u32
}

/// `results` has one item for each of `agents`. Reusing it avoids a capacity check for each URL.
#[inline(always)]
fn test_url_for_agents(agents: &[TestAgent], url: &[u8], results: &mut [UrlResult]) {
    for (index, agent) in agents.iter().enumerate() {
        results[index] = agent.test_url(url);
    }
}

fn allocate_results(agents: &[TestAgent]) -> Vec<UrlResult> {
    agents.iter().map(|agent| agent.test_url(b"")).collect()
}

/// Bits 0–1 of `word` are 0 for no expectation, 1 for blocked, 2 for allowed and 3 for the default verdict. The rest
/// is 0 for the default crawlers, or else 1 plus an index into the row agents.
fn unpack_expectation(word: u32) -> Option<(ExpectedOutcome, Option<usize>)> {
    let verdict = match word & 3 {
        0 => return None,
        1 => Some(UrlOutcome::Blocked),
        2 => Some(UrlOutcome::Allowed),
        _ => None,
    };
    Some((ExpectedOutcome::new(verdict, None), (word as usize >> 2).checked_sub(1)))
}

/// `expectations` is empty, or has one word for each URL: see [`unpack_expectation`].
///
/// Returns `[agent counts, other-origin count, rules, expectation counts, failures]`. A failure is four words: the
/// URL's index, an index into `agent_names` followed by `row_agent_names`, the expected outcome, and [`pack_result`].
#[wasm_bindgen]
pub fn test_urls(
    has_before: bool,
    agent_names: Vec<String>,
    urls: &UrlBatchWriter,
    row_agent_names: Vec<String>,
    expectations: &[u32],
    receiver: &ResultReceiver,
) -> Result<Array, JsValue> {
    with_files(has_before, |robots, before| {
        let agents = TestAgent::resolve_all(&agent_names, robots, before).map_err(to_error)?;
        let row_agents = TestAgent::resolve_all(&row_agent_names, robots, None).map_err(to_error)?;
        let (mut tally, mut expectation_counts) = (UrlTally::new(agents.len()), ExpectationCounts::default());
        let (mut results, mut words, mut failures) = (allocate_results(&agents), Vec::new(), Vec::new());
        let stride = agents.len() + 1;
        visit_url_batches(urls, &mut |start_index, batch| {
            words.resize(batch.len() * stride, 0);
            for (batch_index, url) in batch.iter().enumerate() {
                test_url_for_agents(&agents, url, &mut results);
                tally.add_url(url, &results);
                words[batch_index * stride] = u32::from(UrlFilter::compute_mask(&results));
                for (agent_index, result) in results.iter().enumerate() {
                    words[batch_index * stride + 1 + agent_index] = pack_result(result);
                }

                let url_index = start_index + batch_index;
                let Some(&word) = expectations.get(url_index) else { continue };
                let Some((expected, row_agent_index)) = unpack_expectation(word) else { continue };
                let row_result = row_agent_index.map(|index| row_agents[index].test_url(url));
                let results = row_result.as_ref().map_or(&results[..], std::slice::from_ref);
                if expectation_counts.add_row(expected, results) {
                    let first_agent_index = row_agent_index.map_or(0, |index| agents.len() + index);
                    for (agent_index, result) in (first_agent_index as u32..).zip(results) {
                        if result.outcome.contradicts(expected.outcome) {
                            let packed_result = pack_result(result);
                            failures.extend([url_index as u32, agent_index, expected.outcome as u32, packed_result]);
                        }
                    }
                }
            }
            receiver.receive_results(start_index, &words);
        })?;
        let rules = tally.iter_rule_hits(robots).map(|rule| to_js(&rule)).collect::<Result<Array, _>>()?;
        Ok(Array::of5(
            &to_js(&tally.agents)?,
            &tally.origins.url_count.into(),
            &rules,
            &to_js(&expectation_counts)?,
            &Uint32Array::from(&failures[..]),
        ))
    })
}

/// `filter_index` is an index into `UrlFilter::ALL`.
#[wasm_bindgen]
pub fn export_urls_csv(
    has_before: bool,
    agent_names: Vec<String>,
    urls: &UrlBatchWriter,
    filter_index: usize,
) -> Result<Blob, JsValue> {
    with_files(has_before, |robots, before| {
        let agents = TestAgent::resolve_all(&agent_names, robots, before).map_err(to_error)?;
        let (mut results, mut read_result) = (allocate_results(&agents), Ok(()));
        let blob = create_csv_blob(|out| {
            let (mut csv, mut write_result) = (UrlCsvWriter::new(&agent_names, has_before, out)?, Ok(()));
            read_result = visit_url_batches(urls, &mut |_, batch| {
                for url in batch {
                    test_url_for_agents(&agents, url, &mut results);
                    if write_result.is_ok() && UrlFilter::ALL[filter_index].matches(&results) {
                        write_result = csv.write_url(str::from_utf8(url).unwrap_or_default(), &results);
                    }
                }
            });
            write_result.and_then(|()| csv.finish())
        });
        read_result.and(blob)
    })
}

#[wasm_bindgen]
pub fn export_rules_csv(rules: &Array) -> Result<Blob, JsValue> {
    let mut error = None;
    let blob = create_csv_blob(|out| write_rule_hits_csv(deserialize_rows(rules, &mut error), out));
    error.map_or(blob, Err)
}

#[wasm_bindgen]
pub fn export_failures_csv(failures: &Array) -> Result<Blob, JsValue> {
    let mut error = None;
    let blob = create_csv_blob(|out| write_failures_csv(deserialize_rows(failures, &mut error), out));
    error.map_or(blob, Err)
}

/// Deserializes lazily, so that wasm memory holds one row at a time. An invalid row sets `error` and ends the iterator.
fn deserialize_rows<T: DeserializeOwned>(rows: &Array, error: &mut Option<JsValue>) -> impl Iterator<Item = T> {
    rows.iter().map_while(|row| {
        let store_error = |cause| *error = Some(create_argument_error(&format!("expected a row of testUrls: {cause}")));
        serde_wasm_bindgen::from_value(row).map_err(store_error).ok()
    })
}
