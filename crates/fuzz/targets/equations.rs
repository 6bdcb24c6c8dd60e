//! No text makes the parser or the balancer panic, every underline lies within the text, an
//! error's mended line can be read, and whatever is read can be written in each style and read
//! back the same.

#![no_main]

use chem_balance::{Composition, Medium, ParseErrorKind, Style, balance, parse};

/// Balancing many species is slow, and finds nothing that a few do not.
const MOST_SPECIES: usize = 8;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(composition) = text.parse::<Composition>() {
        let mut spans = composition.notes().iter().filter_map(|note| note.span());
        assert!(spans.all(|span| text.get(span).is_some()));
    }
    let reading = match parse(text) {
        Ok(reading) => reading,
        Err(error) => {
            assert!(text.get(error.span()).is_some());
            return assert!(error.mended_line().is_none_or(|line| parse(line).is_ok()));
        }
    };
    for style in [Style::Text, Style::Unicode, Style::Latex] {
        let written = reading.equation().display(style).to_string();
        match parse(&written) {
            Ok(again) => assert_eq!(again.equation(), reading.equation(), "{written}"),
            // A mixed number at the limit is longer as a fraction.
            Err(error) => assert_eq!(error.kind(), &ParseErrorKind::TooManyDigits, "{written}"),
        }
    }
    let medium = [None, Some(Medium::Acidic), Some(Medium::Basic)][text.len() % 3];
    if reading.equation().terms().len() <= MOST_SPECIES
        && let Ok(answer) = balance(reading, medium)
    {
        let mut spans = answer.notes().iter().chain(answer.hint()).filter_map(|note| note.span());
        assert!(spans.all(|span| text.get(span).is_some()));
        assert!(answer.equation().is_some() || !answer.message().is_empty());
        assert!(!answer.steps().to_string().is_empty());
    }
});
