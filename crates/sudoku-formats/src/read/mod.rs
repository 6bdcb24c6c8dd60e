//! Input to tables, each with its line. The format is told from the content.
//!
//! Spreadsheets and markup are first turned into lines. Every line then goes to one of four
//! general readers: a grid a line (`line`, `columns`), a table of cells (`table`), a list of cells
//! (`cells`), or nested brackets (`literal`). None of them pads, cuts or rounds what it finds.

mod cells;
mod columns;
mod error;
mod field;
mod line;
mod literal;
mod markup;
mod plain;
mod record;
mod role;
mod sheet;
mod sink;
mod solo;
mod table;
#[cfg(test)]
mod tests;
mod text;

use batch_io::{Lines, LinesError};
use sudoku_core::grid::Grid;

use self::error::Cause;
pub use self::error::{ReadError, RecordError};
pub use self::record::{Content, Record};
pub use self::role::Prefer;
use self::text::Text;

/// The most bytes in a table, or in text with no grid in it.
const TEXT_LIMIT: usize = 1 << 20;
/// The most bytes, unpacked, in a document that is read whole.
const DOCUMENT_LIMIT: usize = 32 << 20;
const NESTING_LIMIT: usize = 64;

/// What to take where a file holds more than one grid for a puzzle.
#[derive(Clone, Debug, Default)]
pub struct Options {
    prefer: Prefer,
    column: Option<String>,
}

impl Options {
    /// Takes the puzzle or the solution, where both are there and labelled.
    pub fn prefer(self, prefer: Prefer) -> Self {
        Self { prefer, ..self }
    }

    /// Takes the column or key with this name, or the column with this number, counted from 1.
    pub fn column(self, column: Option<String>) -> Self {
        Self { column, ..self }
    }
}

/// Reads the records of one input, a batch at a time, in constant memory.
///
/// ```
/// use sudoku_formats::read::{Options, Reader};
///
/// let lines = batch_io::Lines::new(&b"# a small one\n1 2\n2 1\n1 2\n"[..]);
/// let records = Reader::new(lines, Options::default()).next_batch(100)?;
/// assert_eq!(records[0].line(), 2);
/// assert_eq!(records[0].grid().unwrap_err().to_string(), "the table has 3 rows, not 9");
/// # Ok::<(), sudoku_formats::read::ReadError>(())
/// ```
pub struct Reader {
    lines: Lines,
    text: Text,
    stage: Stage,
}

enum Stage {
    Unopened,
    Reading,
    /// With the error that is still to be told, after the records before it.
    Ended(Option<ReadError>),
}

impl Reader {
    /// A reader of these lines.
    pub fn new(lines: Lines, options: Options) -> Self {
        Self { lines, text: Text::new(options), stage: Stage::Unopened }
    }

    /// The next records, at most `most` of them; none only at the end.
    ///
    /// It returns early if more would mean waiting on a pipe. An error ends the input.
    pub fn next_batch(&mut self, most: usize) -> Result<Vec<Record>, ReadError> {
        let most = most.max(1);
        while !matches!(self.stage, Stage::Ended(_)) {
            let ready = self.text.sink.ready();
            if ready >= most || (ready > 0 && self.lines.may_wait()) {
                break;
            }
            if let Err(error) = self.advance(most - ready) {
                self.text.sink.release();
                self.stage = Stage::Ended(Some(error));
            }
        }
        let batch = self.text.sink.take(most);
        match &mut self.stage {
            Stage::Ended(error) if batch.is_empty() => error.take().map_or(Ok(batch), Err),
            _ => Ok(batch),
        }
    }

    /// Whether it is known that nothing more will come.
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Ended(None)) && self.text.sink.ready() == 0
    }

    fn advance(&mut self, room: usize) -> Result<(), ReadError> {
        if matches!(self.stage, Stage::Unopened) {
            self.stage = Stage::Reading;
            self.read_document()?;
        } else if !(self.text.is_idle() && self.read_grid_lines(room)?) {
            let number = self.lines.next_number();
            match self.lines.next_line() {
                Ok(Some(line)) => self.text.push(number, &line.text)?,
                Ok(None) => self.stage = Stage::Ended(self.text.finish().err()),
                Err(LinesError::TooLong) => self.read_long_line(number)?,
                Err(error) => return Err(Cause::Lines(error).at(number)),
            }
        }
        Ok(())
    }

    /// Reads the whole input, if it is of a kind that has no lines of its own.
    fn read_document(&mut self) -> Result<(), ReadError> {
        let head = self.lines.peek()?;
        let read = match head {
            [] => return Err(Cause::Empty.into()),
            [b'P', b'K', 3, 4, ..] => sheet::read,
            [b'%', b'P', b'D', b'F', b'-', ..] => return Err(Cause::Unsupported("a PDF").into()),
            [b'{', b'\\', b'r', b't', b'f', ..] => {
                return Err(Cause::Unsupported("rich text").into());
            }
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(Cause::Unsupported("an old Office file").into());
            }
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
                return Err(Cause::Unsupported("a picture").into());
            }
            _ if markup::begins(head) => markup::read,
            _ => return Ok(()),
        };
        let document = self.lines.rest(DOCUMENT_LIMIT)?.ok_or(Cause::DocumentTooLarge)?;
        read(&document, &mut self.text)
    }

    /// JSON is often saved with no line breaks, and is then a document like any other.
    fn read_long_line(&mut self, number: u64) -> Result<(), ReadError> {
        if !matches!(self.lines.peek()?.trim_ascii_start(), [b'[' | b'{', ..]) {
            return Err(Cause::Lines(LinesError::TooLong).at(number));
        }
        let document = self.lines.rest(DOCUMENT_LIMIT)?.ok_or(Cause::DocumentTooLarge)?;
        let document = batch_io::decode(&document);
        (number..).zip(document.lines()).try_for_each(|(line, text)| self.text.push(line, text))
    }

    /// The fast path: takes up to `room` lines of exactly 81 cells straight from the buffer.
    fn read_grid_lines(&mut self, room: usize) -> Result<bool, ReadError> {
        let first = self.lines.next_number();
        let bytes = self.lines.peek()?;
        if !matches!(bytes.get(81), Some(b'\n' | b'\r')) {
            return Ok(false);
        }
        let mut rest = bytes;
        let count = self.text.sink.push_bare_lines(first, room.min(bytes.len() / 82), |grid| {
            let (cells, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) =
                rest.split_first_chunk()?
            else {
                return None;
            };
            *grid = Grid::from_line(cells)?;
            rest = after;
            Some(())
        });
        let taken = bytes.len() - rest.len();
        self.lines.skip(taken, count);
        Ok(count > 0)
    }
}

/// All the records in bytes that are already in memory.
pub fn read_all(bytes: impl Into<Vec<u8>>, options: Options) -> Result<Vec<Record>, ReadError> {
    let mut reader = Reader::new(Lines::new(std::io::Cursor::new(bytes.into())), options);
    let records = reader.next_batch(usize::MAX)?;
    reader.next_batch(1).map(|_| records)
}
