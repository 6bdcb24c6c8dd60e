//! The rules that a page tells above its puzzles, each sentence once.

use sudoku_core::kind;

use crate::pieces::{piece_starts, regions};
use crate::puzzle::Numbered;

/// Some text, and the puzzles that it is true of.
struct Rule {
    text: String,
    numbers: Vec<u64>,
}

/// Paragraphs of rules. The classic's are known to all, so alone they are told only on a worksheet.
pub(crate) fn for_page(entries: &[Numbered<'_>], is_worksheet: bool) -> Vec<String> {
    if !is_worksheet && entries.iter().all(|entry| entry.puzzle.givens.kind().is_classic()) {
        return Vec::new();
    }
    let mut rules: Vec<Rule> = Vec::new();
    for entry in entries {
        for text in sentences(&entry.puzzle.givens, is_worksheet) {
            match rules.iter_mut().find(|rule| rule.text == text) {
                Some(rule) => rule.numbers.push(entry.number),
                None => rules.push(Rule { text, numbers: vec![entry.number] }),
            }
        }
    }
    let paragraph = |rules: &[Rule]| {
        let text = rules.iter().map(|rule| rule.text.as_str()).collect::<Vec<_>>().join(" ");
        let numbers: Vec<_> = rules[0].numbers.iter().map(u64::to_string).collect();
        if numbers.len() == entries.len() {
            text
        } else {
            format!("No. {}: {text}", numbers.join(", "))
        }
    };
    rules.chunk_by(|a, b| a.numbers == b.numbers).map(paragraph).collect()
}

fn sentences(givens: &kind::Puzzle, is_worksheet: bool) -> Vec<String> {
    let mut sentences = Vec::new();
    if is_worksheet {
        sentences.push("Fill in the empty squares.".to_owned());
    }
    sentences.extend(givens.rules().split_inclusive('.').map(|text| text.trim().to_owned()));
    let is_split = |squares| piece_starts(squares).len() > 1;
    if regions(givens.layout()).any(is_split) {
        sentences.push("Pieces with the same capital letter are one region.".to_owned());
    }
    if givens.layout().cages().iter().any(|cage| is_split(cage.squares())) {
        sentences.push("Pieces with the same small letter are one cage.".to_owned());
    }
    sentences
}
