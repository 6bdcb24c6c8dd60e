//! The first step: Unicode, LaTeX and HTML become one plain notation, which remembers where each
//! of its bytes came from.
//!
//! In plain text a subscript is `_{2}`, a superscript `^{2-}`, any dash `-`, any raised dot `*`,
//! any space but a tab ` `, and an arrow of one character `→`, `←` or `⇌`.

mod html;
mod latex;
mod unicode;

use std::borrow::Cow;
use std::ops::Range;

use super::error::{MAX_DEPTH, ParseError, ParseErrorKind};
use crate::Note;
use latex::{Command, enclosed};
use unicode::Meaning;

pub(super) struct Plain<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) notes: Vec<Note>,
    pub(super) source: &'a str,
    /// For each byte of the text, its bytes in the source. Empty if the two are the same.
    origins: Vec<Range<usize>>,
}

/// What an open brace is for.
#[derive(Clone, Copy, PartialEq)]
enum Brace {
    Script,
    Bracket,
    /// LaTeX's grouping, which does not show.
    Hidden,
}

struct Writer<'a> {
    plain: Plain<'a>,
    /// The bytes of the source that are being rewritten.
    current: Range<usize>,
    braces: Vec<(Brace, usize)>,
    is_latex: bool,
    argument_follows: bool,
}

impl<'a> Plain<'a> {
    pub(super) fn new(source: &'a str) -> Result<Self, ParseError> {
        let mut plain = Self::unchanged(source);
        let is_plain =
            |byte| matches!(byte, b' '..=b'}') && !matches!(byte, b'\\' | b'$' | b'&' | b'|');
        // With no early exit, this is done on many bytes at once.
        let has_tag =
            || source.match_indices('<').any(|(at, _)| html::tag(&source[at..]).is_some());
        if source.bytes().fold(true, |so_far, byte| so_far & is_plain(byte)) && !has_tag() {
            return Ok(plain);
        }
        plain.text = String::new().into();
        let is_latex = source.contains(['\\', '$']);
        Writer { plain, current: 0..0, braces: Vec::new(), is_latex, argument_follows: false }.run()
    }

    /// A text that is plain already.
    pub(super) fn unchanged(source: &'a str) -> Self {
        Self { text: source.into(), notes: Vec::new(), source, origins: Vec::new() }
    }

    /// Where these bytes of the text came from.
    pub(super) fn origin(&self, span: Range<usize>) -> Range<usize> {
        if !self.is_rewritten() {
            return span;
        }
        let start = self.origins.get(span.start).map_or(self.source.len(), |origin| origin.start);
        start..self.origins[span].last().map_or(start, |origin| origin.end)
    }

    /// Whether the source is markup, where a space after a subscript only ends the subscript.
    pub(super) fn is_markup(&self) -> bool {
        self.source.contains('_') || self.source.contains("<sub")
    }

    /// Whether the source is more than plain ASCII, as a table's row with its tabs or bars is.
    pub(super) fn is_rewritten(&self) -> bool {
        matches!(self.text, Cow::Owned(_))
    }

    pub(super) fn is_mhchem(&self) -> bool {
        self.is_rewritten() && self.source.contains(r"\ce")
    }
}

impl<'a> Writer<'a> {
    fn run(mut self) -> Result<Plain<'a>, ParseError> {
        let source = self.plain.source;
        while let Some(next) = source[self.current.end..].chars().next() {
            let rest = &source[self.current.end..];
            self.current = self.current.end..self.current.end + next.len_utf8();
            match next {
                '\\' => self.command(rest)?,
                '{' => self.open(rest)?,
                '}' => self.close(),
                _ => self.other(next, rest),
            }
        }
        match self.braces.iter().find(|(brace, _)| *brace == Brace::Hidden) {
            Some(&(_, at)) => Err(ParseErrorKind::Unclosed('{').at(at..at + 1)),
            None => Ok(self.plain),
        }
    }

    fn command(&mut self, rest: &str) -> Result<(), ParseError> {
        let (length, command) = latex::command(rest);
        self.current.end = self.current.start + length;
        let typed = &rest[..length];
        match command {
            Command::Text(text) => self.write(text),
            Command::Wrapper(text) => {
                self.write(text);
                self.argument_follows = true;
            }
            Command::Annotated(text) => {
                let remark = &typed[typed.find(['{', '[']).unwrap_or(0)..];
                self.plain.notes.push(Note::ignored(remark));
                self.write(text);
            }
            Command::Fraction(above, below) => self.fraction(&format!("{above}/{below}")),
            Command::Unknown => {
                return Err(ParseErrorKind::UnknownCommand(typed.into()).at(self.current.clone()));
            }
        }
        Ok(())
    }

    fn open(&mut self, rest: &str) -> Result<(), ParseError> {
        if self.braces.len() > MAX_DEPTH {
            return Err(ParseErrorKind::TooDeep.at(self.current.clone()));
        }
        let is_argument = std::mem::take(&mut self.argument_follows);
        // Even in LaTeX, braces that hold a charge or have a count are meant to show.
        let shows = |(inside, after): (&str, &str)| {
            let signs = inside.trim_matches(|each: char| each.is_ascii_digit() || each == ' ');
            let is_charge = !signs.is_empty() && signs.trim_matches(['+', '-']).is_empty();
            is_charge || after.starts_with(|next: char| next.is_ascii_digit())
        };
        let brace = if self.plain.text.ends_with(['_', '^']) {
            Brace::Script
        } else if !is_argument && (!self.is_latex || enclosed(rest).is_some_and(shows)) {
            Brace::Bracket
        } else {
            Brace::Hidden
        };
        if brace != Brace::Hidden {
            self.write("{");
        }
        self.braces.push((brace, self.current.start));
        Ok(())
    }

    fn close(&mut self) {
        if !matches!(self.braces.pop(), Some((Brace::Hidden, _))) {
            self.write("}");
        }
    }

    fn other(&mut self, mut character: char, rest: &str) {
        if let Some((length, text)) = html::tag(rest) {
            self.current.end = self.current.start + length;
            return self.write(text);
        }
        if let Some((length, meant)) = html::entity(rest) {
            self.current.end = self.current.start + length;
            character = meant;
        }
        match unicode::meaning(character) {
            Meaning::Nothing => {}
            Meaning::Plain(plain) => self.write(plain.encode_utf8(&mut [0; 4])),
            Meaning::Fraction(text) => self.fraction(text),
            Meaning::Script(mark, plain) => self.script(mark, plain),
        }
    }

    /// A fraction after a digit makes a mixed number, and must not run into it, nor into one after.
    fn fraction(&mut self, text: &str) {
        if self.plain.text.ends_with(|last: char| last.is_ascii_digit()) {
            self.write(" ");
        }
        self.write(text);
        if self.plain.source[self.current.end..].starts_with(char::is_numeric) {
            self.write(" ");
        }
    }

    /// Writes the whole run of Unicode subscripts or superscripts that begins here.
    fn script(&mut self, mark: char, first: char) {
        let mut run = String::from(first);
        let mut rest = self.plain.source[self.current.end..].chars();
        loop {
            let mut ahead = rest.clone().map(unicode::meaning);
            match (ahead.next(), ahead.next()) {
                (Some(Meaning::Script(same, next)), _) if same == mark => run.push(next),
                // Unicode has no small full stop, slash or q.
                (Some(Meaning::Plain(next @ ('.' | '/' | 'q'))), Some(Meaning::Script('_', _)))
                    if mark == '_' || next == '/' =>
                {
                    run.push(next);
                }
                (Some(Meaning::Script('_', next)), _) if run.contains('/') => run.push(next),
                _ => break,
            }
            rest.next();
        }
        self.current.end = self.plain.source.len() - rest.as_str().len();
        match run.find('(').map_or((&*run, ""), |at| run.split_at(at)) {
            _ if mark == '^' && run.contains('/') => self.fraction(&run),
            ("", state) if mark == '_' => self.write(state),
            (count, state) if mark == '_' => self.write(&format!("_{{{count}}}{state}")),
            _ => self.write(&format!("^{{{run}}}")),
        }
    }

    fn write(&mut self, text: &str) {
        if text == " " && self.braces.iter().any(|(brace, _)| *brace == Brace::Script) {
            return;
        }
        self.argument_follows &= text.trim().is_empty();
        self.plain.text.to_mut().push_str(text);
        self.plain.origins.resize(self.plain.text.len(), self.current.clone());
    }
}
