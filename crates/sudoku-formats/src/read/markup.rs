//! XML and HTML, turned into lines: a table row is a framed row, a grid in an attribute or an
//! element stands after its name, and any other text stands for itself.

use quick_xml::events::{BytesStart, Event};

use super::error::Cause;
use super::text::Text;
use super::{NESTING_LIMIT, ReadError, line};

/// HTML elements that need no end tag, and so do not nest.
const UNNESTED: [&str; 14] = [
    "br", "hr", "img", "input", "meta", "link", "col", "colgroup", "tbody", "tr", "td", "th", "p",
    "li",
];

/// Whether the input starts with a tag.
pub(super) fn begins(head: &[u8]) -> bool {
    let [b'<', first, rest @ ..] = head.trim_ascii_start() else { return false };
    let name_ends =
        rest.iter().find(|byte| !byte.is_ascii_alphanumeric() && !b"-_:".contains(byte));
    b"?!".contains(first)
        || first.is_ascii_alphabetic() && name_ends.is_some_and(|byte| b"> \r\n\t/".contains(byte))
}

pub(super) fn read(bytes: &[u8], text: &mut Text) -> Result<(), ReadError> {
    let document = batch_io::decode(bytes);
    let mut reader = quick_xml::Reader::from_str(&document);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
        (false, true, true);
    let (mut page, mut position) = (Page { text, line: 1, open: Vec::new(), row: None }, 0);
    loop {
        match reader.read_event().map_err(|error| Cause::Markup(error).at(page.line))? {
            Event::Start(tag) => page.start(&tag)?,
            Event::Empty(tag) => {
                page.start(&tag).and_then(|()| page.end(tag.local_name().as_ref()))?
            }
            Event::End(tag) => page.end(tag.local_name().as_ref())?,
            Event::Text(content) => page.content(&content.xml10_content())?,
            Event::CData(content) => page.content(&content.xml10_content())?,
            Event::GeneralRef(name) => {
                page.content(&name.resolve_char_ref().ok().flatten().unwrap_or(' ').to_string())?
            }
            Event::Eof => return page.end_row(),
            _ => {}
        }
        let read = &document.as_bytes()[position..reader.buffer_position() as usize];
        page.line += read.iter().filter(|&&byte| byte == b'\n').count() as u64;
        position += read.len();
    }
}

struct Page<'a> {
    text: &'a mut Text,
    line: u64,
    /// The names of the elements that are open.
    open: Vec<String>,
    /// The table row in hand, and its line.
    row: Option<(u64, String)>,
}

impl Page<'_> {
    fn start(&mut self, tag: &BytesStart<'_>) -> Result<(), ReadError> {
        let name = tag.local_name().as_ref().to_ascii_lowercase();
        match (name.as_str(), &mut self.row) {
            ("tr", _) => {
                self.end_row()?;
                self.row = Some((self.line, String::new()));
            }
            ("td" | "th", Some((_, row))) => row.push_str(" | "),
            _ => {}
        }
        for attribute in tag.html_attributes().with_checks(false).flatten() {
            match &mut self.row {
                // A form's cell keeps its digit in an attribute.
                Some((_, row)) if name == "input" && attribute.key.as_ref() == "value" => {
                    row.push_str(&attribute.value)
                }
                _ => self.named_grids(attribute.key.as_ref(), &attribute.value).map(drop)?,
            }
        }
        if !UNNESTED.contains(&name.as_str()) {
            self.open.push(name);
        }
        if self.open.len() > NESTING_LIMIT { Err(Cause::TooDeep.at(self.line)) } else { Ok(()) }
    }

    fn end(&mut self, name: &str) -> Result<(), ReadError> {
        let name = name.to_ascii_lowercase();
        if let Some(depth) = self.open.iter().rposition(|open| *open == name) {
            self.open.truncate(depth);
        }
        if name == "tr" || name == "table" {
            self.end_row()?;
        }
        if name == "table" || name == "pre" {
            self.text.divide();
        }
        Ok(())
    }

    fn content(&mut self, content: &str) -> Result<(), ReadError> {
        let name = self.open.last().cloned().unwrap_or_default();
        if let Some((_, row)) = &mut self.row {
            row.extend(content.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c }));
        } else if !matches!(name.as_str(), "script" | "style")
            && !self.named_grids(&name, content)?
        {
            // A lone number in an element is an ID or a year, and no stray entry.
            let is_lone_value = !content.contains('\n') && content.trim().len() < 7;
            for (line, text) in
                (self.line..).zip(content.trim_end().lines()).filter(|_| !is_lone_value)
            {
                if !text.trim().is_empty() || line > self.line {
                    self.text.push(line, text)?;
                }
            }
        }
        Ok(())
    }

    /// Hands on the value if it is one grid, and tells whether it was.
    fn named_grids(&mut self, name: &str, value: &str) -> Result<bool, ReadError> {
        let is_grid = line::is_grid_word(value.trim()) && !value.trim().contains('\n');
        if is_grid {
            self.text.push(self.line, &format!("{name}: {}", value.trim()))?;
        }
        Ok(is_grid)
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        self.row.take().map_or(Ok(()), |(line, row)| self.text.push(line, &(row + " |")))
    }
}
