//! Finds the formula that a mistyped word was likely meant to be: `NaCl` for `nacl` or `NaCL`.
//!
//! Every way to cut the word into symbols has a cost, for the letters changed and for the rarity
//! of the elements. The cheapest is suggested.

use std::ops::Range;

use super::{ParseError, ParseErrorKind as Kind, look_alike, state};
use crate::note::list;
use crate::{Element, Species, Weight};

const MOST_MENDS: usize = 12;
const LONGEST_WORD: usize = 80;

/// Cyrillic and Greek letters, and the Latin ones that they look like.
const FOREIGN: (&str, &str) = ("АВСЕНКМОРТаеосрІіΑΒΕΖΗΙΚΜΝΟΡΤο", "ABCEHKMOPTaeocpIiABEZHIKMNOPTo");

/// Adds a mend to an error that a typo may have caused. `reread` tells what is wrong with a text.
pub(super) fn suggest(
    error: ParseError,
    text: &str,
    reread: impl Fn(&str) -> Option<ParseError>,
) -> ParseError {
    if !may_be_typo(&error) {
        return error;
    }
    let word = word_at(text, error.span.start);
    if let Some(formula) = named(&text[word.clone()]) {
        return Kind::Name(text[word.clone()].into()).at(word).mended_by(formula);
    }
    let (mut text, mut mends, mut next) = (text.to_owned(), Vec::new(), Some(error.clone()));
    while let Some(fault) = next.filter(|fault| may_be_typo(fault) && mends.len() < MOST_MENDS) {
        let word = word_at(&text, fault.span.start);
        let Some(mend) = respell(&text[word.clone()]).filter(|mend| *mend != text[word.clone()])
        else {
            break;
        };
        text.replace_range(word, &mend);
        mends.push(mend.replace(['_', '{', '}'], ""));
        next = reread(&text);
    }
    if mends.is_empty() { error } else { error.mended_by(list(mends)) }
}

fn may_be_typo(error: &ParseError) -> bool {
    error.mend.is_none()
        && matches!(
            error.kind,
            Kind::UnknownElement(_) | Kind::LowerCase(_) | Kind::Zero | Kind::Unexpected(_)
        )
}

/// The formula around this place, without its coefficient.
fn word_at(text: &str, at: usize) -> Range<usize> {
    let is_inside = |each: char| each.is_alphanumeric() || "()[]_{}.*".contains(each);
    let start = text[..at].trim_end_matches(is_inside).len();
    let end = text.len() - text[at..].trim_start_matches(is_inside).len();
    let word = &text[start..end];
    let bare = if word.starts_with('0') && !word.starts_with("0.") {
        word
    } else {
        word.trim_start_matches(|first: char| first.is_ascii_digit() || first == '.')
    };
    end - bare.len()..end
}

fn named(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    let name = match word.as_str() {
        "water" => return Some("H2O".into()),
        "aluminum" => "aluminium",
        "sulphur" => "sulfur",
        name => name,
    };
    let element = Element::all().find(|element| element.name() == name)?;
    let is_diatomic = matches!(element.number(), 1 | 7..=9 | 17 | 35 | 53);
    Some(format!("{element}{}", if is_diatomic { "2" } else { "" }))
}

fn respell(word: &str) -> Option<String> {
    // A long run of letters is a name, whatever symbols it happens to spell.
    if word.len() > LONGEST_WORD
        || word.len() > 5 && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
    {
        return None;
    }
    if word == "E" {
        return Some("e".into());
    }
    // The cheapest spelling of each tail of the word.
    let mut best: Vec<Option<(u32, String)>> = vec![None; word.len()];
    best.push(Some((0, String::new())));
    for (at, _) in word.char_indices().rev() {
        let whole =
            openings(&word[..at], &word[at..]).into_iter().filter_map(|(length, cost, text)| {
                let (rest_cost, rest) = best[at + length].as_ref()?;
                Some((cost + rest_cost, text + rest))
            });
        best[at] = whole.min();
    }
    let (_, mend) = best.swap_remove(0)?;
    let species: Species = super::read_species(&mend).ok()?;
    Some(look_alike::likely(&species.formula).map_or(mend, |better| better.spelling))
}

/// Each way to read the start of `rest`: the bytes used, the cost and the spelling.
fn openings(before: &str, rest: &str) -> Vec<(usize, u32, String)> {
    if let Some((_, tail)) = state::split(rest) {
        let length = rest.len() - tail.len();
        return vec![(length, 0, rest[..length].into())];
    }
    let mut letters = rest.chars();
    let Some(first) = letters.next() else { return Vec::new() };
    let mut ways = Vec::new();
    let is_leading_zero = first == '0'
        && !before.ends_with(|last: char| last.is_ascii_digit() || last == '.')
        && !letters.as_str().starts_with('.');
    if !first.is_alphabetic() && !is_leading_zero {
        return vec![(first.len_utf8(), 0, first.into())];
    }
    let second = letters.next();
    for (capital, cost) in meant(first, char::to_ascii_uppercase) {
        ways.push((first.len_utf8(), cost, capital.to_string()));
        for typed in second.into_iter() {
            let length = first.len_utf8() + typed.len_utf8();
            let smalls = meant(typed, char::to_ascii_lowercase);
            ways.extend(
                smalls.map(|(small, more)| (length, cost + more, format!("{capital}{small}"))),
            );
        }
    }
    let priced = |(length, cost, symbol): (usize, u32, String)| {
        Some((length, cost + rarity(&symbol)?, symbol))
    };
    ways.into_iter().filter_map(priced).collect()
}

/// The letters of one case that a character may stand for, each with its cost.
fn meant(typed: char, to_case: fn(&char) -> char) -> impl Iterator<Item = (char, u32)> {
    let latin = FOREIGN.0.chars().zip(FOREIGN.1.chars()).find(|(foreign, _)| *foreign == typed);
    let typed = latin.map_or(typed, |(_, latin)| latin);
    let twin = match typed {
        '0' => Some('O'),
        'I' | '1' => Some('l'),
        'l' => Some('I'),
        _ => None,
    };
    let recased = (to_case(&typed), u32::from(to_case(&typed) != typed));
    twin.filter(|twin| to_case(twin) == *twin).map(|twin| (twin, 2)).into_iter().chain([recased])
}

/// Low for the elements of everyday chemistry, so that `co2` is not cobalt and `sio2` is silica.
fn rarity(symbol: &str) -> Option<u32> {
    let is_among = |symbols: &str| symbols.split(' ').any(|known| known == symbol);
    Some(match Element::from_symbol(symbol)?.weight() {
        _ if is_among("H C N O") => 2,
        _ if is_among("S P F K Cl Br Na Ca Mg Al Si Fe Cu Zn Ag Ba Mn Cr Li Ni Pb Sn") => 4,
        _ if is_among("Hf Ho Os Nb Sc Cs In Yb D T") => 12,
        Weight::Standard(_) => 8,
        Weight::MassNumber(_) => 30,
    })
}
