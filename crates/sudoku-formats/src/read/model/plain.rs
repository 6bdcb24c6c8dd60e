//! Typography to plain ASCII: wide digits, box drawing, odd spaces and colour codes.

use std::borrow::Cow;

/// The line with each character that can be part of a grid in its ASCII form.
#[inline]
pub(crate) fn plain(line: &str) -> Cow<'_, str> {
    // No early exit, so that the loop becomes vector instructions.
    if line.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~' | b'\t')) {
        return line.into();
    }
    let (mut text, mut characters) = (String::new(), line.chars());
    while let Some(character) = characters.next() {
        if character == '\x1b' {
            characters.find(char::is_ascii_alphabetic);
        } else if character == '…' {
            text.push_str("...");
        } else {
            text.extend(ascii(character));
        }
    }
    text.into()
}

fn ascii(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\x1a' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '−' | '\u{2010}'..='\u{2015}' => {
            '-'
        }
        '\u{2500}'..='\u{257f}' => '+',
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '□' | '○' | '〇' => '.',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '、' => ',',
        '\t' | '\n' => character,
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}
