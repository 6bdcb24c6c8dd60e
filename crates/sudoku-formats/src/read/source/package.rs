//! Zip files, opened under the limit on unpacked size. The sizes that one declares can be false, so
//! only what is really unpacked is counted.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::read::model::{Cause, DOCUMENT_LIMIT};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Xlsx,
    Ods,
    Docx,
    Odt,
    /// An archive of other files.
    Plain,
}

pub(super) struct Package<'a> {
    pub(super) zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked.
    pub(super) room: usize,
}

pub(super) fn damaged(error: impl std::fmt::Display) -> Cause {
    Cause::damaged("zip, xlsx, ods or docx file", error)
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Cause> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Self { zip, room: DOCUMENT_LIMIT })
    }

    pub(super) fn kind(&mut self) -> Kind {
        let has = |name| self.zip.index_for_name(name).is_some();
        if has("word/document.xml") {
            Kind::Docx
        } else if has("xl/workbook.xml") || has("[Content_Types].xml") {
            Kind::Xlsx
        } else if !has("content.xml") || !has("mimetype") {
            Kind::Plain
        } else if self.part("mimetype").is_ok_and(|name| name.contains("spreadsheet")) {
            Kind::Ods
        } else {
            Kind::Odt
        }
    }

    /// The XML that holds the text of a docx, odt or ods file.
    pub(super) fn main_part(&mut self) -> Result<String, Cause> {
        let name = if self.kind() == Kind::Docx { "word/document.xml" } else { "content.xml" };
        self.part(name)
    }

    fn part(&mut self, name: &str) -> Result<String, Cause> {
        let index = self.zip.index_for_name(name).ok_or_else(|| damaged(name))?;
        Ok(batch_io::decode(&self.unpack(index)?).into_owned())
    }

    /// Unpacks everything, before a library that has no limit is given the file.
    #[cfg(feature = "spreadsheets")]
    pub(super) fn check_size(&mut self) -> Result<(), Cause> {
        (0..self.zip.len()).try_for_each(|index| self.unpack(index).map(drop))
    }

    pub(super) fn unpack(&mut self, index: usize) -> Result<Vec<u8>, Cause> {
        let mut bytes = Vec::new();
        let file = self.zip.by_index(index).map_err(damaged)?;
        let read = file.take(self.room as u64 + 1).read_to_end(&mut bytes);
        self.room = self.room.checked_sub(bytes.len()).ok_or(Cause::DocumentTooLarge)?;
        read.map_err(damaged)?;
        Ok(bytes)
    }
}
