//! What the characters of word processors, web pages and East Asian keyboards stand for.
//!
//! Letters of other alphabets are left alone, even where they look Latin: they are typos.

use crate::render::{SUBSCRIPTS, SUPERSCRIPTS};

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Nothing,
    Plain(char),
    /// `_` or `^`, and the character that is lowered or raised.
    Script(char, char),
    Fraction(&'static str),
}

/// Each plain character, and all that mean it. Word's arrows are glyphs of the fonts Wingdings and
/// Symbol, which paste as private characters or as `à`, `è`, `ó` and `®`.
const SAME: [(char, &str); 20] = [
    ('-', "‐‑‒–—―−﹣─➖˗"),
    ('+', "﹢➕˖"),
    ('*', "·•∙⋅・･‧⸱●∗×"),
    ('/', "⁄∕"),
    ('=', "═﹦"),
    ('→', "⟶⇒⟹➔➜➝➞➙➛➟➡⇾⭢⮕⇨⇀↦⟼🡒🡢🡪àè®\u{f0e0}\u{f0e8}\u{f0ae}\u{f0de}"),
    ('⇌', "⇄⇆⇋↔⟷⇔⟺⥂⥄⥨⥦⇿⬌🣐🣑🣒ó\u{f0f3}\u{f0ab}\u{f0db}"),
    ('←', "⟵⇐⟸⬅\u{f0df}\u{f0ac}"),
    ('Δ', "∆△"),
    ('°', "º˚⦵"),
    ('e', "ē"),
    // A radical's dot above its atom.
    ('C', "Ċ"),
    ('H', "Ḣ"),
    ('N', "Ṅ"),
    ('O', "Ȯ"),
    ('h', "ℎ"),
    ('l', "ℓ"),
    ('.', "。"),
    ('[', "【"),
    (']', "】"),
];

const LOWERED: (&str, &str) = ("₍₎ₐₗₛ₊₋ₙₓ", "()als+-nx");
const RAISED: (&str, &str) = ("⁺⁻¯ˉ⁽⁾˙ⁿ", "+---()*n");

const FRACTIONS: [(char, &str); 9] = [
    ('½', "1/2"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅕', "1/5"),
    ('⅙', "1/6"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
];

pub(super) fn meaning(character: char) -> Meaning {
    let after = |first: char| u32::from(character) - u32::from(first);
    let ascii = |first: u8, offset: u32| Meaning::Plain((first + offset as u8).into());
    match character {
        '$' | '〖' | '〗' | '\u{ad}' | '\u{307}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => {
            Meaning::Nothing
        }
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            Meaning::Nothing
        }
        '~' | '&' => Meaning::Plain(' '),
        '\t' => Meaning::Plain('\t'),
        _ if character.is_whitespace() => Meaning::Plain(' '),
        _ if character.is_ascii() => Meaning::Plain(character),
        '！'..='｝' => ascii(b'!', after('！')),
        // The bold and italic alphabets of equation editors.
        '𝐀'..='𝚣' if after('𝐀') % 52 < 26 => ascii(b'A', after('𝐀') % 52),
        '𝐀'..='𝚣' => ascii(b'a', after('𝐀') % 26),
        '𝟎'..='𝟿' => ascii(b'0', after('𝟎') % 10),
        _ => listed(character).unwrap_or(Meaning::Plain(character)),
    }
}

fn listed(character: char) -> Option<Meaning> {
    let script = |mark, digits: [char; 10], (small, plain): (&str, &str)| {
        let mut pairs = digits.into_iter().zip('0'..='9').chain(small.chars().zip(plain.chars()));
        pairs.find(|(small, _)| *small == character).map(|(_, plain)| Meaning::Script(mark, plain))
    };
    let same = || SAME.iter().find(|(_, others)| others.contains(character));
    let fraction = || FRACTIONS.iter().find(|(glyph, _)| *glyph == character);
    script('_', SUBSCRIPTS, LOWERED)
        .or_else(|| script('^', SUPERSCRIPTS, RAISED))
        .or_else(|| same().map(|&(plain, _)| Meaning::Plain(plain)))
        .or_else(|| fraction().map(|(_, text)| Meaning::Fraction(text)))
}
