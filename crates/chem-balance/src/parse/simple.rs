//! A short cut for the terms that most equations are made of, such as `Ca(OH)2(aq)`.
//!
//! It takes only what can be read in no other way, and leaves all else to the full reader.

use super::cursor::split_symbol;
use crate::Element;

/// The formula and the state, if the text begins with a simple term, and what follows that.
pub(super) fn split(text: &str) -> Option<(&str, Option<&str>, &str)> {
    let mut rest = after_atoms(text)?;
    while let [b'(', b'A'..=b'Z', ..] = rest.as_bytes() {
        // With no count, `(S)` and `(II)` are slips.
        rest = after_count(after_atoms(&rest[1..])?.strip_prefix(')')?)?;
        rest = after_atoms(rest).unwrap_or(rest);
    }
    let (state, tail) = match rest.as_bytes() {
        [b'(', b's' | b'l' | b'g', b')', ..] => (Some(&rest[1..2]), &rest[3..]),
        [b'(', b'a', b'q', b')', ..] => (Some("aq"), &rest[4..]),
        _ => (None, rest),
    };
    matches!(tail.as_bytes(), [] | [b' ', b'+', b' ', b'A'..=b'Z', ..])
        .then(|| (&text[..text.len() - rest.len()], state, tail))
}

/// What follows one or more elements, each with any count.
fn after_atoms(text: &str) -> Option<&str> {
    let mut rest = text;
    while let (symbol, tail) = split_symbol(rest)
        && Element::from_symbol(symbol).is_some()
    {
        rest = after_count(tail).unwrap_or(tail);
    }
    (rest.len() < text.len()).then_some(rest)
}

fn after_count(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'1'..=b'9', b'0'..=b'9', ..] => Some(&text[2..]),
        [b'1'..=b'9', ..] => Some(&text[1..]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::parse;

    #[test]
    fn everyday_terms_take_the_short_cut() {
        assert_eq!(split("Ca3(PO4)2F(s) + H2"), Some(("Ca3(PO4)2F", Some("s"), " + H2")));
        assert_eq!(split("C12H22O11(aq)"), Some(("C12H22O11", Some("aq"), "")));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        /// A second space before the plus sends the term to the full reader.
        #[test]
        fn the_short_cut_agrees_with_the_full_reader(
            term in r"(H|He|I|S|Q|E|2|0|\(|\)|\)2|\(s\)|\(aq\)){1,6}",
        ) {
            let [quick, full] = [" ", "  "].map(|gap| {
                let reading = parse(&format!("{term}{gap}+ O -> O")).ok()?;
                Some((reading.notes(), reading.equation))
            });
            prop_assert_eq!(quick, full);
        }
    }
}
