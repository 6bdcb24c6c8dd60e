//! Finds where a name ends. What it means is for [`names`](crate::names) to say.

use crate::Species;
use crate::names::{self, NameError};
use crate::parse::ahead::{after_mark, bare_state};
use crate::parse::error::{ParseError, ParseErrorKind as Kind};
use crate::parse::lex::{Cursor, Token::*};
use crate::parse::words::{self, is_among, state_in_words};

/// An unknown word of no more letters than this may be a formula in lower case, such as `naocl`.
const LONGEST_TYPO: usize = 5;

/// The species that the words which come first name, and what follows. It is `None` if they are
/// better taken for a mistyped formula.
pub(super) fn name(at: Cursor<'_>) -> Result<Option<(Species, Cursor<'_>)>, ParseError> {
    if at.word().len() < "tin".len() || matches!(at.tokens, [_, Digits | Symbol(_), ..]) {
        return Ok(None);
    }
    let (mut end, mut state) = (at.skip(1), None);
    let rest = loop {
        let ahead = end.unspaced();
        let word = if let [Minus, Word, ..] = end.tokens { end.skip(1) } else { ahead };
        if let Some((inside, after)) = ahead.enclosed()
            && is_among(&inside.text().to_uppercase(), words::NUMERALS)
        {
            end = after;
        } else if word.word().is_empty()
            || is_among(word.word(), words::JOINERS)
            || bare_state(end).is_some()
            || after_mark(word).is_some()
        {
            break end;
        } else if let Some(named) = state_in_words(word.word()) {
            state = Some(named.into());
            break word.skip(1);
        } else {
            end = word.skip(1);
        }
    };
    let name = at.before(end);
    match names::species(name.text()) {
        Ok(species) => Ok(Some((Species { state, ..species }, rest))),
        Err(NameError::Unknown) if name.word().len() <= LONGEST_TYPO && name.len() == 1 => Ok(None),
        Err(NameError::Unknown) => Err(name.error(Kind::Name(name.text().into()))),
        Err(NameError::Unclear(choices)) => {
            Err(name.error(Kind::UnclearName { name: name.text().into(), choices }))
        }
    }
}
