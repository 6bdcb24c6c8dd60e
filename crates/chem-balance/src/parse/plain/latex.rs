//! The LaTeX commands that equations are written with.

use crate::parse::cursor::{enclosed, split_digits};
use crate::species::GREEK;

pub(super) enum Command<'a> {
    Text(&'static str),
    /// Text, and then an argument whose braces do not show.
    Wrapper(&'static str),
    /// Text, with a remark such as a catalyst that is set aside.
    Annotated(&'static str),
    Fraction(&'a str, &'a str),
    Unknown,
}

/// Each text, and the commands that stand for it.
const SYMBOLS: [(&str, &str); 14] = [
    ("→", "to rightarrow longrightarrow Rightarrow Longrightarrow rarr textrightarrow implies"),
    ("←", "gets leftarrow longleftarrow"),
    ("⇌", "rightleftharpoons leftrightharpoons longrightleftharpoons rightleftarrows"),
    (
        "⇌",
        "leftrightarrows leftrightarrow longleftrightarrow Leftrightarrow Longleftrightarrow iff",
    ),
    ("*", "cdot bullet cdotp textperiodcentered times ast"),
    ("↑", "uparrow"),
    ("↓", "downarrow"),
    ("≡", "equiv"),
    ("Δ", "Delta triangle"),
    ("ν", "nu"),
    ("°", "circ degree ominus"),
    (" ", "quad qquad space enspace thinspace"),
    ("", "left right big Big bigl bigr rm it bf displaystyle textstyle nonumber notag limits"),
    ("", "mathrel mathop"),
];

const WRAPPERS: &str = "ce ch cf chem pu text textrm textit textbf mathrm mathit mathbf mathsf mbox operatorname boxed";

/// The length and meaning of the command at the start of this text.
pub(super) fn command(text: &str) -> (usize, Command<'_>) {
    let letters = text[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
    if letters == 0 {
        return escape(text);
    }
    let (name, after) = text[1..].split_at(letters);
    let (rest, command) = named(name, after).unwrap_or((after, Command::Unknown));
    (text.len() - rest.len(), command)
}

fn escape(text: &str) -> (usize, Command<'_>) {
    let plain = match text.as_bytes().get(1) {
        Some(b',' | b';' | b':' | b' ' | b'\\') => " ",
        Some(b'!' | b'(' | b')' | b'[' | b']') => "",
        Some(b'{') => "{",
        Some(b'}') => "}",
        Some(b'_') => "_",
        _ => return (1, Command::Unknown),
    };
    (2, Command::Text(plain))
}

/// What is left after the command and its arguments, and what they mean.
fn named<'a>(name: &str, after: &'a str) -> Option<(&'a str, Command<'a>)> {
    let is_among = |names: &str| names.split(' ').any(|known| known == name);
    let annotated = |text| {
        let below = enclosed(after).filter(|_| after.starts_with('['));
        Some((argument(below.map_or(after, |(_, rest)| rest))?.1, Command::Annotated(text)))
    };
    match name {
        "textsubscript" => Some((after, Command::Wrapper("_"))),
        "textsuperscript" => Some((after, Command::Wrapper("^"))),
        "xrightarrow" => annotated("→"),
        "xleftarrow" => annotated("←"),
        "xrightleftharpoons" | "xleftrightarrow" => annotated("⇌"),
        "xlongequal" => annotated("="),
        "overset" | "underset" | "stackrel" => annotated(""),
        "begin" | "end" | "label" | "tag" | "hspace" | "vphantom" => {
            Some((argument(after)?.1, Command::Text("")))
        }
        "frac" | "tfrac" | "dfrac" | "nicefrac" | "sfrac" => {
            let (above, rest) = argument(after)?;
            let (below, rest) = argument(rest)?;
            let are_whole = [above, below].iter().all(|part| split_digits(part).1.is_empty());
            are_whole.then_some((rest, Command::Fraction(above, below)))
        }
        _ if is_among(WRAPPERS) => Some((after, Command::Wrapper(""))),
        _ => {
            let greek = GREEK.iter().filter(|(_, known)| *known == name);
            let (text, _) =
                SYMBOLS.iter().filter(|(_, names)| is_among(names)).chain(greek).next()?;
            Some((after, Command::Text(text)))
        }
    }
}

/// A group in braces or a lone digit, and what follows it.
fn argument(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    match text.bytes().next()? {
        b'{' => enclosed(text).map(|(inside, rest)| (inside.trim(), rest)),
        b'0'..=b'9' => Some(text.split_at(1)),
        _ => None,
    }
}
