//! Finds the formula that a mistyped word was likely meant to be: `NaCl` for `nacl` or `NaCL`.
//!
//! Every way to cut the word into symbols has a cost, for the letters changed and for the rarity
//! of the elements. The cheapest is suggested.

use std::ops::Range;

use super::{ParseError, ParseErrorKind as Kind, Reading, look_alike, state};
use crate::note::list;
use crate::{Element, Species, Weight};

const MOST_MENDS: usize = 12;
const LONGEST_WORD: usize = 80;

/// Cyrillic and Greek letters, and the Latin ones that they look like.
const FOREIGN: (&str, &str) = ("АВСЕНКМОРТаеосрІіΑΒΕΖΗΙΚΜΝΟΡΤο", "ABCEHKMOPTaeocpIiABEZHIKMNOPTo");

/// Names that students type, beside those of the elements.
const NAMES: [(&str, &str); 9] = [
    ("water", "H2O"),
    ("carbon dioxide", "CO2"),
    ("carbon monoxide", "CO"),
    ("ammonia", "NH3"),
    ("methane", "CH4"),
    ("glucose", "C6H12O6"),
    ("ozone", "O3"),
    ("aluminum", "Al"),
    ("sulphur", "S"),
];

/// Adds a mend to an error that a typo may have caused. `reread` reads a mended text.
pub(super) fn suggest(
    error: ParseError,
    text: &str,
    reread: impl Fn(&str) -> Result<Reading, ParseError>,
) -> ParseError {
    if !may_be_typo(&error) {
        return error;
    }
    if let Some(span) = name_at(text, error.span.start) {
        let name = &text[span.clone()];
        return ParseError { mend: formula_of(name), ..Kind::Name(name.into()).at(span) };
    }
    let (mut text, mut mends, mut next) = (text.to_owned(), Vec::new(), Err(error.clone()));
    while let Err(fault) = &next
        && may_be_typo(fault)
        && mends.len() < MOST_MENDS
    {
        let word = word_at(&text, fault.span.start);
        let Some(mend) = respell(&text[word.clone()]).filter(|mend| *mend != text[word.clone()])
        else {
            break;
        };
        text.replace_range(word, &mend);
        mends.push(mend.replace(['_', '{', '}'], ""));
        next = reread(&text);
    }
    // The same hand has likely made the slips that still parse.
    let terms = next.iter().flat_map(|reading| reading.equation.terms());
    let look_alikes = terms.filter_map(|term| look_alike::likely(&term.species.formula));
    mends.extend(look_alikes.map(|each| each.spelling).take(MOST_MENDS));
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

/// The name around this place, with any small words that follow it: `Sodium chloride`.
fn name_at(text: &str, at: usize) -> Option<Range<usize>> {
    let word = word_at(text, at);
    let typed = &text[word.clone()];
    let is_small = |text: &str| text.bytes().all(|byte| byte.is_ascii_lowercase());
    // A long run of letters is a name, whatever symbols it happens to spell.
    let is_name = typed.get(1..).is_some_and(is_small)
        && (typed.len() > 5 || typed.len() > 3 && respell(typed).is_none());
    let more = text[word.end..].split(' ').skip(1);
    let more = more.take_while(|next| next.len() > 2 && is_small(next)).map(|next| next.len() + 1);
    let length = if text[word.end..].starts_with(' ') { more.sum() } else { 0 };
    (is_name || formula_of(typed).is_some()).then_some(word.start..word.end + length)
}

fn formula_of(name: &str) -> Option<String> {
    if let Some((_, formula)) = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        return Some((*formula).into());
    }
    let element = Element::all().find(|element| element.name().eq_ignore_ascii_case(name))?;
    let is_diatomic = matches!(element.number(), 1 | 7..=9 | 17 | 35 | 53);
    Some(format!("{element}{}", if is_diatomic { "2" } else { "" }))
}

fn respell(word: &str) -> Option<String> {
    if word.len() > LONGEST_WORD {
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
    // With D, T and the radioactive elements, any word spells something: `ATP`, `rust`.
    let is_far_fetched = |(element, _): (Element, _)| {
        element.is_isotope() || matches!(element.weight(), Weight::MassNumber(_))
    };
    if !word.contains(|each: char| each.is_ascii_digit())
        && species.formula.atoms().any(is_far_fetched)
    {
        return None;
    }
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
    // The `Co` of `CoCL2` was typed with care, and is not lightly taken for `CO`.
    let across = before.chars().last().map(|last| String::from_iter([last, first]));
    let splitting =
        if across.is_some_and(|pair| Element::from_symbol(&pair).is_some()) { 5 } else { 0 };
    for (capital, cost) in meant(first, char::to_ascii_uppercase) {
        let cost = cost + splitting;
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
