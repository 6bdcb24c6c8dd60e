//! The reader: it feeds the pipeline from an input, and hands out the records.

use std::io::{Cursor, Read};

use batch_io::{Lines, LinesError};
use sudoku_core::grid::Grid;

use super::fast;
use super::model::{Cause, DOCUMENT_LIMIT, Options, Piece, ReadError, Record};
use super::pipeline::Pipeline;
use super::source::{self, SourceKind};

/// How many records are read at once, when they are asked for one by one.
const BATCH: usize = 256;

/// Reads the records of one input, one by one or a batch at a time, in constant memory.
///
/// ```
/// use sudoku_formats::read::{Options, Reader};
///
/// let mut reader = Reader::from_read(&b"# a small one\n1 2\n2 1\n1 2\n"[..], Options::default());
/// let record = reader.next().unwrap()?;
/// assert_eq!(record.line(), 2);
/// assert_eq!(record.grid().unwrap_err().to_string(), "the table has 3 rows, not 9");
/// # Ok::<(), sudoku_formats::read::ReadError>(())
/// ```
pub struct Reader {
    lines: Lines,
    options: Options,
    pipeline: Pipeline,
    kind: SourceKind,
    stage: Stage,
    /// Records that are finished, and not yet handed out.
    queue: std::vec::IntoIter<Record>,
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
        let (pipeline, queue) = (Pipeline::new(options.clone()), Vec::new().into_iter());
        Self { lines, options, pipeline, kind: SourceKind::Text, stage: Stage::Unopened, queue }
    }

    /// A reader of a file, or of any other bytes.
    pub fn from_read(input: impl Read + Send + 'static, options: Options) -> Self {
        Self::new(Lines::new(input), options)
    }

    /// The next records, at most `most` of them; none only at the end.
    ///
    /// It returns early if more would mean waiting on a pipe. An error ends the input.
    pub fn next_batch(&mut self, most: usize) -> Result<Vec<Record>, ReadError> {
        let most = most.max(1);
        if self.queue.len() > 0 {
            return Ok(self.queue.by_ref().take(most).collect());
        }
        let mut batch = self.read_about(most);
        if batch.len() > most {
            self.queue = batch.split_off(most).into_iter();
        }
        match &mut self.stage {
            Stage::Ended(error) if batch.is_empty() => error.take().map_or(Ok(batch), Err),
            _ => Ok(batch),
        }
    }

    /// Whether it is known that nothing more will come.
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Ended(None)) && self.queue.len() == 0
    }

    /// What kind of file it is. That is known once the first record has been asked for.
    pub fn source_kind(&self) -> SourceKind {
        self.kind
    }

    /// Reads until `count` records are finished. The last one read is kept back, as its solution or
    /// a note may follow, unless that would leave someone waiting on a pipe.
    fn read_about(&mut self, count: usize) -> Vec<Record> {
        while !matches!(self.stage, Stage::Ended(_)) {
            let pairs = &mut self.pipeline.pairs;
            let read = pairs.records.len();
            let would_wait = read > 0 && self.lines.may_wait();
            if would_wait && !pairs.awaits_more() {
                break;
            }
            if read > count || (would_wait && read > 1) {
                let last = pairs.records.split_off(read - 1);
                return std::mem::replace(&mut pairs.records, last);
            }
            if let Err(error) = self.advance((count - read).saturating_add(1)) {
                self.stage = Stage::Ended(Some(error));
            }
        }
        self.pipeline.pairs.settle_notes();
        std::mem::take(&mut self.pipeline.pairs.records)
    }

    #[inline]
    fn advance(&mut self, room: usize) -> Result<(), ReadError> {
        if matches!(self.stage, Stage::Unopened) {
            return self.open();
        }
        if self.pipeline.is_idle() {
            let first = self.lines.next_number();
            let taken =
                fast::read(self.lines.peek()?, first, room, &mut self.pipeline.pairs.records);
            self.lines.skip(taken.bytes, taken.lines);
        }
        let number = self.lines.next_number();
        match self.lines.next_line() {
            Ok(Some(line)) => self.pipeline.push(number, Piece::Line(&line.text)),
            Ok(None) => {
                self.stage = Stage::Ended(None);
                self.pipeline.finish(number)
            }
            Err(LinesError::TooLong) => self.read_long_line(number),
            Err(error) => Err(Cause::Lines(error).at(number)),
        }
    }

    /// Reads the whole input, if it is of a kind that has no lines of its own.
    fn open(&mut self) -> Result<(), ReadError> {
        self.stage = Stage::Reading;
        self.kind = source::sniff(&mut self.lines)?;
        if self.kind == SourceKind::Text {
            return Ok(());
        }
        let document = self.rest()?;
        self.kind = source::look_inside(self.kind, &document)?;
        match self.kind {
            #[cfg(feature = "documents")]
            SourceKind::Archive => return self.read_archive(&document),
            SourceKind::Notebook => self.pipeline.pairs.expect_notebook(),
            _ => {}
        }
        let mut push = |line, piece: Piece<'_>| self.pipeline.push(line, piece);
        source::read(self.kind, &document, &self.options, &mut push)
    }

    /// Gives the records of each file in turn. One that cannot be read is an error in its place.
    #[cfg(feature = "documents")]
    fn read_archive(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        let all = &mut self.pipeline.pairs.records;
        source::archive::for_each_file(bytes, &mut |name, bytes| {
            let records = bytes.and_then(|bytes| read_all(bytes, self.options.clone()));
            for mut record in records.unwrap_or_else(|error| {
                let (name, message) = (name.into(), error.to_string());
                let error = super::model::RecordError::Member { name, message };
                vec![Record::unreadable(1, error)]
            }) {
                record.details().member = Some(name.into());
                all.push(record);
            }
        })?;
        self.stage = Stage::Ended(all.is_empty().then(|| Cause::NoTable.into()));
        Ok(())
    }

    /// JSON is often saved with no line breaks, and is then a document like any other.
    fn read_long_line(&mut self, number: u64) -> Result<(), ReadError> {
        if !matches!(self.lines.peek()?.trim_ascii_start(), [b'[' | b'{', ..]) {
            return Err(Cause::Lines(LinesError::TooLong).at(number));
        }
        for (line, text) in (number..).zip(batch_io::decode(&self.rest()?).lines()) {
            self.pipeline.push(line, Piece::Line(text))?;
        }
        Ok(())
    }

    fn rest(&mut self) -> Result<Vec<u8>, ReadError> {
        Ok(self.lines.rest(DOCUMENT_LIMIT)?.ok_or(Cause::DocumentTooLarge)?)
    }
}

impl Iterator for Reader {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.queue.len() == 0 {
            self.queue = self.read_about(BATCH).into_iter();
        }
        match (self.queue.next(), &mut self.stage) {
            (None, Stage::Ended(error)) => error.take().map(Err),
            (record, _) => record.map(Ok),
        }
    }
}

/// All the records in bytes that are already in memory. A [`Reader`] also gives those before an error.
pub fn read_all(bytes: impl Into<Vec<u8>>, options: Options) -> Result<Vec<Record>, ReadError> {
    Reader::from_read(Cursor::new(bytes.into()), options).collect()
}

/// The one grid in a text of any format; beside a labelled solution, the puzzle.
///
/// ```
/// use sudoku_formats::read::{ErrorKind, read_one};
///
/// assert_eq!(read_one("A7 9\nA8 2\nB1 5\nB2 4")?.digits().count(), 4);
/// assert_eq!(read_one("1 2\n2 1").unwrap_err().kind(), ErrorKind::NotOneGrid);
/// # Ok::<(), sudoku_formats::read::ReadError>(())
/// ```
pub fn read_one(text: &str) -> Result<Grid, ReadError> {
    match &read_all(text, Options::default())?[..] {
        [record] => record.grid().map_err(|error| Cause::Record(error).at(record.line())),
        records => Err(Cause::Several(records.len()).into()),
    }
}
