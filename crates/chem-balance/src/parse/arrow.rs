//! Finds the arrow, with any conditions written on it, and where the equation ends.

use std::ops::Range;

use super::cursor::{enclosed, starts_with_digit, unspaced};
use super::plain::Plain;
use super::{ParseError, ParseErrorKind, aside, formula, margin, term};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Forward,
    Backward,
    Both,
}

#[derive(Clone)]
pub(super) struct Arrow {
    /// With its conditions.
    pub(super) span: Range<usize>,
    pub(super) direction: Direction,
    pub(super) conditions: Option<Range<usize>>,
    /// If it is as long as `-->` and touches a formula: how many dashes may be that one's charge.
    pub(super) spare_dashes: usize,
}

const WORDS: [&str; 4] = [" yields ", " gives ", " produces ", " forms "];

/// The first byte of `→`, `←` and `⇌`.
const LEAD_BYTE: u8 = 0xE2;
const ARROW_BYTES: [bool; 256] = byte_set(b"<=>\xE2");
const ARROW_OR_REMARK_BYTES: [bool; 256] = byte_set(b"<=>\xE2() ;,#[");

const fn byte_set(mut bytes: &[u8]) -> [bool; 256] {
    let mut set = [false; 256];
    while let [byte, rest @ ..] = bytes {
        (set[*byte as usize], bytes) = (true, rest);
    }
    set
}

/// The one arrow in this span of the text, and where a remark after the equation begins.
pub(super) fn find(plain: &Plain<'_>, span: Range<usize>) -> Result<(Arrow, usize), ParseError> {
    let text = &plain.text[..span.end];
    let (mut arrows, mut at) = (Vec::<Arrow>::with_capacity(1), span.start);
    let mut in_brackets = false;
    loop {
        let floor = arrows.last().map_or(span.start, |last| last.span.end);
        let stops = if arrows.is_empty() { &ARROW_BYTES } else { &ARROW_OR_REMARK_BYTES };
        at += text.as_bytes()[at..].iter().take_while(|&&byte| !stops[usize::from(byte)]).count();
        match text.as_bytes().get(at).copied() {
            None => break,
            Some(b'<' | b'=' | b'>' | LEAD_BYTE) => {
                if let Some(arrow) = shaft(text, floor, at) {
                    let arrow = with_conditions(arrow, text, floor, plain.is_mhchem());
                    at = arrow.span.end;
                    arrows.push(arrow);
                    continue;
                }
            }
            Some(bracket @ (b'(' | b')')) => in_brackets = bracket == b'(',
            Some(b',') if in_brackets => {}
            Some(_) if margin::is_remark(&text[floor..at], &text[at..]) => break,
            Some(_) => {}
        }
        at += 1;
    }
    if arrows.len() > 1 {
        join_halves(&mut arrows, text);
        drop_double_bonds(&mut arrows, text);
    }
    match &arrows[..] {
        [] => in_words(text, span.start).ok_or(ParseErrorKind::MissingArrow.at(span)),
        [arrow] => Ok(arrow.clone()),
        [_, second, ..] => Err(ParseErrorKind::SecondArrow.at(second.span.clone())),
    }
    .map(|arrow| (arrow, at))
}

impl Arrow {
    fn new(span: Range<usize>, direction: Direction) -> Self {
        Self { span, direction, conditions: None, spare_dashes: 0 }
    }
}

/// The arrow whose first character other than a dash is at `at`. It begins at `floor` or later.
fn shaft(text: &str, floor: usize, at: usize) -> Option<Arrow> {
    let (before, rest) = (&text[floor..at], &text[at..]);
    let (tail, undashed) = match rest.chars().next()? {
        '<' => (rest.trim_start_matches('<').trim_start_matches(['-', '=']), before),
        '=' => (rest.trim_start_matches('='), before),
        '>' => (rest, before.strip_suffix(" - ").unwrap_or(before.trim_end_matches('-'))),
        '→' | '←' | '⇌' => {
            // Dashes that touch a formula are its charge.
            let undashed = Some(before.trim_end_matches('-')).filter(|text| text.ends_with(' '));
            (rest.trim_start_matches(['→', '←', '⇌']), undashed.unwrap_or(before))
        }
        _ => return None,
    };
    let tail = tail.strip_prefix(" >").unwrap_or(tail).trim_start_matches('>');
    let span = floor + undashed.len()..text.len() - tail.len();
    let drawn = &text[span.clone()];
    let direction = match (drawn.contains(['<', '←', '⇌']), drawn.contains(['>', '→', '⇌']))
    {
        (true, true) => Direction::Both,
        (true, false) if drawn == "<" => return None,
        (true, false) => Direction::Backward,
        (false, _) => Direction::Forward,
    };
    let dashes = if undashed.ends_with(' ') { 0 } else { before.len() - undashed.len() };
    let spare_dashes = if drawn.starts_with('-') { dashes.saturating_sub(1) } else { 0 };
    Some(Arrow { spare_dashes, ..Arrow::new(span, direction) })
}

fn with_conditions(mut arrow: Arrow, text: &str, floor: usize, is_mhchem: bool) -> Arrow {
    let (before, after) = (&text[floor..arrow.span.start], &text[arrow.span.end..]);
    if let Some(tail) = after_conditions(after, is_mhchem) {
        arrow.conditions = Some(arrow.span.end..text.len() - tail.len());
        arrow.span.end = text.len() - tail.len();
    } else if let Some(inside) = conditions_in_shaft(before) {
        arrow.conditions =
            Some(arrow.span.start - inside.trim_start_matches('-').len()..arrow.span.start);
        arrow.span.start -= inside.len();
        arrow.spare_dashes = 0;
    }
    arrow
}

/// What follows `[Pt]`, `[above][below]`, `(heat)` or `Δ`, unless the brackets belong to a product.
fn after_conditions(after: &str, is_mhchem: bool) -> Option<&str> {
    let tail = if after.starts_with('[') {
        let (inside, mut tail) = enclosed(after)?;
        if let Some((_, rest)) =
            enclosed(tail).filter(|(_, rest)| tail.starts_with('[') && rest.starts_with(' '))
        {
            tail = rest;
        }
        let may_be_formula = inside
            .starts_with(|first: char| first.is_ascii_uppercase() || first == '(')
            || formula::split_isotope(after).is_some();
        Some(tail).filter(|_| is_mhchem || tail.starts_with(' ') || !may_be_formula)?
    } else {
        aside::after_heating(unspaced(after)).or_else(|| aside::after_gloss(unspaced(after)))?
    };
    term::begins(tail).then_some(tail)
}

/// The `--heat` of `--heat-->`.
fn conditions_in_shaft(before: &str) -> Option<&str> {
    let last_term = &before[before.bytes().rposition(|byte| byte == b'+').unwrap_or(0)..];
    let dash = last_term.as_bytes().windows(2).position(|pair| pair == b" -")?;
    let inside = &last_term[dash + 1..];
    let words = inside.trim_matches(['-', ' ']);
    let is_subtraction =
        inside.starts_with("- ") || starts_with_digit(&inside[1..]) || words == "e";
    (!words.is_empty() && !is_subtraction).then_some(inside)
}

/// Makes one arrow of ` =MnO2= ` or `=Δ=`, as Chinese textbooks write conditions.
fn join_halves(arrows: &mut Vec<Arrow>, text: &str) {
    let [first, second] = &arrows[..] else { return };
    let (span, inside) = (first.span.start..second.span.end, first.span.end..second.span.start);
    let words = &text[inside.clone()];
    let stands_apart = text[..span.start].ends_with(' ') && text[span.end..].starts_with(' ');
    let is_condition = !words.is_empty()
        && !words.contains([' ', '+'])
        && (stands_apart || !words.contains(|each: char| each.is_ascii_uppercase()));
    if is_condition && text[span.clone()].starts_with('=') {
        *arrows = vec![Arrow { conditions: Some(inside), ..Arrow::new(span, second.direction) }];
    }
}

/// Beside another arrow, an `=` that touches atoms on both sides is a double bond.
fn drop_double_bonds(arrows: &mut Vec<Arrow>, text: &str) {
    let is_bond = |arrow: &Arrow| {
        &text[arrow.span.clone()] == "="
            && text[..arrow.span.start]
                .ends_with(|last: char| last.is_alphanumeric() || "()]}".contains(last))
            && text[arrow.span.end..].starts_with(|next: char| next.is_alphabetic() || next == '(')
    };
    if !arrows.iter().all(is_bond) {
        arrows.retain(|arrow| !is_bond(arrow));
    }
}

fn in_words(text: &str, start: usize) -> Option<Arrow> {
    WORDS.iter().find_map(|word| {
        let at = start + text[start..].find(word)?;
        Some(Arrow::new(at..at + word.len(), Direction::Forward))
    })
}
