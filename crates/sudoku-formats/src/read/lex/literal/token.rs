//! The tokens of a literal, and where on a line one starts.

use crate::read::lex::rows::after_index;
use crate::read::model::MOST_OF_A_ROW;

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open,
    Close,
    /// MATLAB's `;`.
    RowEnd,
    /// The name before a `:` or `=`.
    Key(&'a str),
    /// The name before a bracket: `np.array`, `vec!`.
    Call,
    Word(&'a str),
    Quoted(&'a str),
}

/// Where on this line a literal starts, unlike a bracket in prose or in `grid[0][1]`.
#[inline]
pub(in crate::read::lex) fn start(text: &str) -> Option<usize> {
    let mut brackets = memchr::memchr3_iter(b'[', b'{', b'(', text.as_bytes());
    brackets.find(|&at| is_led_in(text, at) && starts_with_value(&text[at..]))
}

/// Whether what stands before this bracket leads up to a value.
fn is_led_in(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end();
    let ends_with = |signs: &[&str]| signs.iter().any(|sign| before.ends_with(sign));
    let is_value_next = ends_with(&["=", "(", "<-", "return"]);
    match text.as_bytes()[at] {
        b'(' if before.is_empty() => text[at + 1..].trim_start().starts_with(['(', '[']),
        b'(' => before.ends_with('='),
        b'{' => before.is_empty() || is_value_next || before.ends_with(']'),
        _ if before.is_empty() => after_index(text).is_none(),
        _ => {
            is_value_next
                || ends_with(&[":", "vec!"])
                || before.strip_suffix('-').is_some_and(is_indent)
        }
    }
}

fn is_indent(text: &str) -> bool {
    text.trim_end().is_empty()
}

/// Whether this bracket holds a value, and not a word or the time of a message.
fn starts_with_value(text: &str) -> bool {
    let inside = text[1..].trim_start();
    let after_number = inside.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_number.len() < inside.len() {
        return text.starts_with('{') || !after_number.starts_with([':', '/', '-']);
    }
    let after_name = inside.trim_start_matches(|c: char| c.is_alphanumeric() || c == '.');
    let is_call_on_number = matches!(after_name.as_bytes(), [b'(', b'0'..=b'9', b')', ..]);
    inside.is_empty()
        || inside.starts_with(['[', '{', '(', '"', '\'', '-', '.', '#', '%'])
        || ["//", "/*", "None", "null"].iter().any(|word| inside.starts_with(word))
        || (after_name.starts_with(':') && !after_name.starts_with("://"))
        || is_call_on_number
}

/// Whether the line is the rows of a matrix between semicolons.
pub(in crate::read::lex) fn lacks_only_brackets(text: &str) -> bool {
    let is_row = |part: &&str| {
        let digits = part.bytes().filter(u8::is_ascii_digit).count();
        digits > MOST_OF_A_ROW && !part.contains(char::is_alphabetic)
    };
    text.contains(';')
        && text.split(';').filter(is_row).count() > MOST_OF_A_ROW
        && !text.contains(['[', ']', '(', ')', '{', '}', '#', '%', '/', '"', '\''])
}

/// The first token and what follows it, or `None` at a line's end, comment or continuation.
pub(super) fn next(text: &str) -> Option<(Token<'_>, &str)> {
    let is_filler = |c: char| c.is_whitespace() || matches!(c, ',' | ':' | '=' | '|');
    let text = text.trim_start_matches(is_filler);
    let (token, length) = match *text.as_bytes() {
        [] | [b'#' | b'%', ..] | [b'/', b'/' | b'*', ..] => return None,
        [b'.', b'.', b'.'] | [b'.', b'.', b'.', b' ' | b'%', ..] => return None,
        [b'[' | b'{' | b'(', ..] => (Token::Open, 1),
        [b']' | b'}' | b')', ..] => (Token::Close, 1),
        [b';', ..] => (Token::RowEnd, 1),
        [quote @ (b'"' | b'\''), ..] => {
            let length = quoted_length(&text[1..], quote);
            (Token::Quoted(&text[1..1 + length]), text.len().min(length + 2))
        }
        _ => {
            let mut word = text.split(|c| is_filler(c) || "[]{}();#%".contains(c)).next()?;
            // MATLAB's continuation may touch the last number.
            if let [b'0'..=b'9', b'.', b'.', b'.'] = word.as_bytes() {
                word = &word[..1];
            }
            let is_call =
                word.starts_with(char::is_alphabetic) && text[word.len()..].starts_with(['(', '[']);
            (if is_call { Token::Call } else { Token::Word(word) }, word.len())
        }
    };
    let rest = text[length..].trim_start_matches([' ', '\t', ',']);
    Some(match token {
        Token::Word(name) | Token::Quoted(name) if rest.starts_with([':', '=']) => {
            (Token::Key(name), rest)
        }
        _ => (token, rest),
    })
}

/// The bytes before the closing quote, or all of them if there is none.
fn quoted_length(text: &str, quote: u8) -> usize {
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        if byte == quote && !is_escaped {
            return at;
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    text.len()
}
