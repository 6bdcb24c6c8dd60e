//! The LaTeX commands that equations are written with.

use crate::parse::error::MAX_DEPTH;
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
const SYMBOLS: [(&str, &str); 18] = [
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
    ("μ", "mu"),
    ("η", "eta"),
    ("κ", "kappa"),
    ("inf", "infty"),
    ("°", "circ degree ominus"),
    (" ", "quad qquad space enspace thinspace"),
    ("", "left right big Big bigl bigr rm it bf displaystyle textstyle nonumber notag limits"),
    ("", "mathrel mathop"),
];

const WRAPPERS: &str = "ce ch cf chem pu text textrm textit textbf mathrm mathit mathbf mathsf mbox \
    operatorname boxed underline emph bm boldsymbol dot";

/// Commands that colour their argument. Some sites add a capital for the shade: `\blueD`.
const COLOURS: &str = "red blue green orange purple pink gray grey teal gold maroon mint yellow";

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
    let annotated = |text| Some((argument(after_option(after))?.1, Command::Annotated(text)));
    let hue = name.trim_end_matches(|shade: char| shade.is_ascii_uppercase());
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
        "color" | "textcolor" | "colorbox" | "mathcolor" => {
            Some((argument(after_option(after))?.1, Command::Wrapper("")))
        }
        "bond" => Some((argument(after)?.1, Command::Text("≡"))),
        "frac" | "tfrac" | "dfrac" | "nicefrac" | "sfrac" => {
            let (above, rest) = argument(after)?;
            let (below, rest) = argument(rest)?;
            let are_whole = above.chars().chain(below.chars()).all(|each| each.is_ascii_digit());
            are_whole.then_some((rest, Command::Fraction(above, below)))
        }
        _ if is_among(WRAPPERS) || COLOURS.split(' ').any(|known| known == hue) => {
            Some((after, Command::Wrapper("")))
        }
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

/// After any argument in square brackets.
fn after_option(text: &str) -> &str {
    match enclosed(text) {
        Some((_, rest)) if text.starts_with('[') => rest,
        _ => text,
    }
}

/// If the text begins with a brace or a square bracket: what that holds, and what follows it.
pub(super) fn enclosed(text: &str) -> Option<(&str, &str)> {
    let (open, close) = match text.bytes().next()? {
        b'{' => (b'{', b'}'),
        b'[' => (b'[', b']'),
        _ => return None,
    };
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth = depth + usize::from(byte == open) - usize::from(byte == close);
        // Giving up past the limit keeps the search for many unclosed braces linear.
        depth == 0 || depth > 2 * MAX_DEPTH
    })?;
    (depth == 0).then(|| (&text[1..end], &text[end + 1..]))
}
