//! Files with a grid in one column of each line, and the choice among several such columns.

use super::error::Cause;
use super::field::fold;
use super::record::Content;
use super::role::{Prefer, Role, keep_best};
use super::table::{Reading, read_row};
use super::{Options, RecordError, line};

const SEPARATORS: [char; 5] = ['\t', ';', ',', '|', ' '];

/// The column names of a file, as far as it has any.
#[derive(Default)]
pub(super) struct Columns {
    header: Option<Header>,
}

struct Header {
    separator: char,
    names: Vec<String>,
    /// The column of grids, once a line has shown that this is a header and no title.
    chosen: Option<usize>,
}

impl Columns {
    pub(super) fn are_in_use(&self) -> bool {
        self.header.as_ref().is_some_and(|header| header.chosen.is_some())
    }

    /// Notes a line of prose, which may name the columns of the lines to come.
    pub(super) fn offer_header(&mut self, text: &str) {
        let Some(separator) = SEPARATORS.into_iter().find(|&separator| text.contains(separator))
        else {
            return;
        };
        // More names than this are the words of a paragraph.
        let names = split(text, separator).take(256).map(str::to_owned).collect();
        let new = Header { separator, names, chosen: None };
        // A row of units, or a remark, does not displace a header.
        if self
            .header
            .as_ref()
            .is_none_or(|old| new.names_a_grid() || !(old.names_a_grid() || self.are_in_use()))
        {
            self.header = Some(new);
        }
    }

    /// Whether this is a line of the columns that ends inside a quoted field.
    pub(super) fn leaves_quote_open(&self, text: &str) -> bool {
        let Some(header) = self.header.as_ref().filter(|_| text.contains('"')) else {
            return false;
        };
        let opens_field = |(at, _)| at == 0 || text[..at].ends_with(header.separator);
        text.matches('"').count() % 2 == 1
            && text.match_indices('"').any(opens_field)
            && [Role::Puzzle, Role::Solution, Role::Grid]
                .iter()
                .any(|&role| header.column_of(role).is_some())
            && header.separator != ' '
    }

    pub(super) fn forget_header(&mut self) {
        self.header = None;
    }

    /// The grid on this line, if the line is one that should hold a grid.
    pub(super) fn read(&mut self, text: &str, options: &Options) -> Result<Option<Content>, Cause> {
        if let Some(header) = &mut self.header
            && let Some(content) = header.read(text, options)?
        {
            return Ok(Some(content));
        }
        let words: Vec<_> = line::grid_words(text).collect();
        Ok(match words[..] {
            [] => None,
            [word] => Some(line::read(word)),
            _ => {
                Some(match numbered(text, options).or_else(|| by_blanks(&words, options.prefer)) {
                    Some(word) => line::read(word),
                    None => Content::Unreadable(RecordError::SeveralGrids(words.len())),
                })
            }
        })
    }
}

impl Header {
    fn read(&mut self, text: &str, options: &Options) -> Result<Option<Content>, Cause> {
        // A line cut short is still a record, and its one grid may be the wrong one.
        let is_cut_short = || {
            self.separator != ' '
                && line::is_grid_word(text)
                && (self.chosen.is_some() || self.names_both())
        };
        if !text.contains(self.separator) && !is_cut_short() {
            return Ok(None);
        }
        if self.chosen.is_none() {
            self.chosen = self.choose(text, options)?;
        }
        let Some(column) = self.chosen else { return Ok(None) };
        let content = self.grid_in(text, column);
        let is_record = || {
            let is_header_again =
                split(text, self.separator).take(self.names.len()).eq(&self.names);
            self.separator != ' ' && text.contains(char::is_alphanumeric) && !is_header_again
        };
        Ok((!matches!(content, Content::Unreadable(_)) || is_record()).then_some(content))
    }

    fn grid_in(&self, text: &str, column: usize) -> Content {
        let field = split(text, self.separator).nth(column).and_then(grid);
        field.unwrap_or_else(|| {
            Content::Unreadable(RecordError::NoGridInColumn(self.names[column].clone()))
        })
    }

    /// The column to read, if this line shows that the file has columns of grids.
    fn choose(&self, text: &str, options: &Options) -> Result<Option<usize>, Cause> {
        let fields: Vec<_> = split(text, self.separator).collect();
        let fits = fields.len() == self.names.len();
        let has_grid =
            |column: usize| fields.get(column).is_some_and(|field| grid(field).is_some());
        let names_both = self.names_both();
        let is_damaged_record =
            names_both && fits && self.separator != ' ' && text.contains(char::is_numeric);
        // Under a title in words, a line must match it word for word to be in its columns.
        let has_grids = (fits || self.separator != ' ') && (0..self.names.len()).any(has_grid);
        if !has_grids && !is_damaged_record {
            return Ok(None);
        }
        if let Some(wanted) = &options.column {
            let named = self.names.iter().position(|name| name.eq_ignore_ascii_case(wanted.trim()));
            let found =
                named.or(column_number(options).filter(|&column| column < self.names.len()));
            let missing =
                || Cause::NoSuchColumn { wanted: wanted.clone(), present: self.names.join(", ") };
            return found.map(Some).ok_or_else(missing);
        }
        // A damaged first record must not turn the choice to the other column.
        let is_named_for_grids = |column: usize| {
            let is_id = fields.get(column).is_some_and(|field| (1..9).contains(&field.len()))
                && !names_both;
            !is_id
                && [Role::Puzzle, Role::Solution]
                    .iter()
                    .any(|&role| self.column_of(role) == Some(column))
        };
        let mut columns: Vec<_> =
            (0..self.names.len()).filter(|&at| has_grid(at) || is_named_for_grids(at)).collect();
        keep_best(&mut columns, |&column| Role::of(&self.names[column]).rank(options.prefer));
        Ok(if let [column] = columns[..] { Some(column) } else { None })
    }

    /// The first column whose name is just a word for this role.
    fn column_of(&self, role: Role) -> Option<usize> {
        self.names
            .iter()
            .position(|name| name.chars().all(char::is_alphabetic) && Role::of(name) == role)
    }

    fn names_both(&self) -> bool {
        [Role::Puzzle, Role::Solution].iter().all(|&role| self.column_of(role).is_some())
    }

    fn names_a_grid(&self) -> bool {
        self.separator != ' ' && self.names.iter().any(|name| Role::of(name) != Role::Unknown)
    }
}

/// The grid in a field, as one word or as 81 separate entries.
fn grid(field: &str) -> Option<Content> {
    if field.len() == 81 && !field.contains(' ') {
        return Some(line::read(field));
    }
    if let [word] = line::grid_words(field).collect::<Vec<_>>()[..] {
        return Some(line::read(word));
    }
    match (field.len() > 81).then(|| read_row(0, field))? {
        Reading::Row(row) if row.is_whole_grid() => Some(Content::Table(fold(&row.fields))),
        _ => None,
    }
}

fn column_number(options: &Options) -> Option<usize> {
    options.column.as_ref()?.trim().parse::<usize>().ok()?.checked_sub(1)
}

/// With no header, the field that `--column` gives by number.
fn numbered<'a>(text: &'a str, options: &Options) -> Option<&'a str> {
    let separator = SEPARATORS.into_iter().find(|&separator| text.contains(separator))?;
    split(text, separator).nth(column_number(options)?).filter(|field| line::is_grid_word(field))
}

/// Of two grids with no names, one with blanks and one without are a puzzle and its solution.
fn by_blanks<'a>(words: &[&'a str], prefer: Prefer) -> Option<&'a str> {
    let is_full = |word: &str| word.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
    let wants_full = prefer == Prefer::Solution;
    let &[first, second] = words else { return None };
    (is_full(first) != is_full(second))
        .then(|| if is_full(first) == wants_full { first } else { second })
}

/// The fields of a line, without their quotes. A separator between quotes is text.
pub(super) fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    let fields = std::iter::from_fn(move || {
        let text = rest?.trim_start_matches(' ');
        let quoted = if text.starts_with('"') { closing_quote(text) } else { 0 };
        let end = text[quoted..].find(separator).map(|end| quoted + end);
        rest = end.map(|end| &text[end + 1..]);
        Some(text[..end.unwrap_or(text.len())].trim().trim_matches(['"', '\'']).trim())
    });
    fields.filter(move |field| separator != ' ' || !field.is_empty())
}

/// Where the quotes that open the text close, or 0 if they never do. Doubled quotes are text.
fn closing_quote(text: &str) -> usize {
    let mut even_quotes = text.match_indices('"').skip(1).step_by(2);
    even_quotes.find(|&(at, _)| !text[at + 1..].starts_with('"')).map_or(0, |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_separator_between_quotes_is_text() {
        assert!(split(r#"1, "a, ""b"", c",,"x"#, ',').eq(["1", r#"a, ""b"", c"#, "", "x"]));
    }
}
