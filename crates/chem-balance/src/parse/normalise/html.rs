//! The tags and entities of a web page's source. Each function gives a length and a meaning.

const STYLING: [&str; 13] =
    ["i", "b", "em", "strong", "span", "p", "div", "br", "li", "td", "small", "chem", "math"];

const ENTITIES: [(&str, char); 21] = [
    ("gt", '>'),
    ("lt", '<'),
    ("plus", '+'),
    ("equals", '='),
    ("minus", '-'),
    ("ndash", '-'),
    ("mdash", '-'),
    ("nbsp", ' '),
    ("thinsp", ' '),
    ("rarr", '→'),
    ("rArr", '→'),
    ("larr", '←'),
    ("harr", '⇌'),
    ("hArr", '⇌'),
    ("rlhar", '⇌'),
    ("uarr", '↑'),
    ("darr", '↓'),
    ("middot", '*'),
    ("bull", '*'),
    ("frac12", '½'),
    ("Delta", 'Δ'),
];

pub(super) fn tag(text: &str) -> Option<(usize, &'static str)> {
    let name = text.strip_prefix('<')?;
    if !name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '/') {
        return None;
    }
    let inside = up_to(name, '>', 200)?;
    let name = inside.split(' ').next()?.to_ascii_lowercase();
    let plain = match name.as_str() {
        "sub" => "_{",
        "sup" => "^{",
        "/sub" | "/sup" => "}",
        _ if STYLING.contains(&name.trim_matches('/')) => "",
        _ => return None,
    };
    Some((inside.len() + 2, plain))
}

pub(super) fn entity(text: &str) -> Option<(usize, char)> {
    let name = up_to(text.strip_prefix('&')?, ';', 10)?;
    let character = match name.strip_prefix('#') {
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number.parse().ok()?,
        })?,
        None => ENTITIES.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((name.len() + 2, character))
}

fn up_to(text: &str, end: char, reach: usize) -> Option<&str> {
    text.char_indices().take(reach).find(|(_, next)| *next == end).map(|(at, _)| &text[..at])
}
