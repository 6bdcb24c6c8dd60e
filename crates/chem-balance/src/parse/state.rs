//! States such as `(aq)`. Only known words count, so that `(oh)` is still caught as a typo.

use super::cursor::unspaced;

const STATES: &str = "aq s l g v a c ac f fl k cr am ads sol soln sln solv liq vap alc org ppt conc dil \
    aqueous solid liquid gas vapor vapour steam ice molten fused amorphous crystal \
    dilute concentrated excess hot cold sat graphite gr diamond rhombic monoclinic white red black \
    calcite aragonite quartz rutile anatase";

/// The state that the text begins with, and what follows it.
pub(super) fn split(text: &str) -> Option<(&str, &str)> {
    if let Some(lowered) = text.strip_prefix("_{") {
        let (state, rest) = split(lowered).or_else(|| bare(lowered, '}'))?;
        return Some((state, rest.strip_prefix('}')?));
    }
    let text = text.strip_prefix('_').unwrap_or(text);
    let close = match text.bytes().next()? {
        b'(' => ')',
        b'[' => ']',
        _ => return None,
    };
    bare(&text[1..], close).map(|(state, rest)| (state, &rest[1..]))
}

/// A common state that stands after a space with no brackets, as in `NaCl aq`.
pub(super) fn split_unbracketed(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(' ')?;
    let (state, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_lowercase).count());
    let stands_alone = rest.is_empty() || rest.starts_with([' ', '+']);
    (stands_alone && matches!(state, "aq" | "s" | "l" | "g")).then_some((state, rest))
}

/// A state up to `close`, and the rest from there. Details may follow a comma: `aq, 1 M`.
fn bare(text: &str, close: char) -> Option<(&str, &str)> {
    let text = unspaced(text);
    let is_allowed = |byte: &u8| byte.is_ascii_alphanumeric() || b" ,.".contains(byte);
    let (state, rest) = text.split_at(text.bytes().take(40).take_while(is_allowed).count());
    let word = state.split([',', '.', ' ']).next()?;
    let is_known = match word {
        // These capitals are no elements, unlike those of `(S)`.
        "AQ" | "Aq" | "L" | "G" => true,
        _ => word.starts_with(char::is_lowercase) && STATES.split(' ').any(|known| known == word),
    };
    (is_known && rest.starts_with(close)).then_some((state.trim_end_matches([' ', '.']), rest))
}

/// The state as it is written out.
pub(super) fn tidy(state: &str) -> Box<str> {
    match state {
        // Text copied from MathML has a space between any two letters.
        "a q" => "aq".into(),
        _ if state.len() <= 2 => state.to_ascii_lowercase().into(),
        _ => state.into(),
    }
}
