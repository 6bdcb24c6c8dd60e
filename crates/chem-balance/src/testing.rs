//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// Property tests that run the same cases every time.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(118), failure_persistence: None, ..Config::default() }
}

/// Checks rows of a text, ` ⊢ ` and what must come of it, and lists all that fail.
pub(crate) fn check(table: &str, outcome: impl Fn(&str) -> String) {
    let rows = table.lines().map(str::trim).filter(|row| !row.is_empty());
    let wrong = rows.filter_map(|row| {
        let (text, expected) = row.split_once(" ⊢ ").expect("a row has two parts");
        let got = outcome(text.trim_end());
        (got != expected).then(|| format!("{text}\n   expected {expected}\n        got {got}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "\n{wrong}");
}
