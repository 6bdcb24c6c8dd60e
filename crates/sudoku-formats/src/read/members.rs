//! The files of a zip archive, each read by itself.

use super::model::{Options, ReadError, Record};
use super::reader::read_all;
use super::source::archive;

/// One file of an archive.
#[derive(Debug)]
pub struct Member {
    name: String,
    records: Result<Vec<Record>, ReadError>,
}

impl Member {
    /// Its path in the archive, through any archives inside that one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it holds, or why it cannot be read.
    pub fn records(&self) -> Result<&[Record], &ReadError> {
        self.records.as_deref()
    }
}

/// The files of a zip archive, in its own order. Folders and hidden files are left out.
///
/// It is `None` for anything else: a spreadsheet, a Word document, or an archive too damaged to list.
/// It is an error if the archive is larger than 32 MiB unpacked.
///
/// ```
/// use sudoku_formats::read::{Options, members};
///
/// assert!(members(b"1 2 3", &Options::default())?.is_none());
/// # Ok::<(), sudoku_formats::read::ReadError>(())
/// ```
pub fn members(bytes: &[u8], options: &Options) -> Result<Option<Vec<Member>>, ReadError> {
    if !archive::is_plain(bytes) {
        return Ok(None);
    }
    let mut members = Vec::new();
    archive::for_each_file(bytes, &mut |name, bytes| {
        let records = bytes.and_then(|bytes| read_all(bytes, options.clone()));
        members.push(Member { name: name.into(), records });
    })?;
    Ok(Some(members))
}
