//! Tells the kind of a file from its first bytes, and turns a document into lines and rows of cells.

#[cfg(feature = "documents")]
pub(super) mod archive;
#[cfg(feature = "markup")]
mod markup;
#[cfg(feature = "documents")]
mod notebook;
#[cfg(feature = "spreadsheets")]
mod ods;
#[cfg(any(feature = "documents", feature = "spreadsheets"))]
mod package;
mod save;
#[cfg(feature = "spreadsheets")]
mod sheet;
#[cfg(feature = "markup")]
mod tags;
#[cfg(feature = "spreadsheets")]
mod xlsx;

use batch_io::Lines;

use super::model::{Cause, Options, Push, ReadError};

/// The keys that tell a notebook or a save from other JSON come within so many bytes.
const JSON_HEAD: usize = 4096;

/// The first bytes of the files that are known and not read.
const UNSUPPORTED: [(&[u8], &str); 5] = [
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text"),
    (b"\xd0\xcf\x11\xe0", "an old Office file"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

/// The kinds of file that are read in different ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SourceKind {
    /// Plain text, CSV, Markdown, JSON or a program.
    Text,
    /// HTML or XML.
    Markup,
    /// xlsx or ods.
    Spreadsheet,
    /// docx or odt.
    Document,
    /// A Jupyter notebook.
    Notebook,
    /// A zip archive of other files.
    Archive,
    /// A save of sudoku-game.
    Save,
}

/// The kind of the input, as far as its first bytes tell: every zip file is an archive so far.
pub(super) fn sniff(lines: &mut Lines) -> Result<SourceKind, ReadError> {
    // On a pipe, wait only for as long as nothing could be answered yet.
    let is_undecided = |head: &[u8]| match head.trim_ascii_start() {
        [b'{', ..] => !head.contains(&b'}'),
        [b'<', ..] => !head.contains(&b'>'),
        text => text.is_empty(),
    };
    let head = lines.peek_while(|head| head.len() < JSON_HEAD && is_undecided(head))?;
    let head = &head[..head.len().min(JSON_HEAD)];
    if let Some((_, name)) = UNSUPPORTED.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(Cause::Unsupported(name).into());
    }
    let has_key = |key: &str| {
        head.trim_ascii_start().starts_with(b"{")
            && memchr::memmem::find(head, format!("\"{key}\"").as_bytes()).is_some()
    };
    Ok(match head {
        [] => return Err(Cause::Empty.into()),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => SourceKind::Archive,
        // Markdown may hold its table as HTML.
        _ if starts_with_tag(head) || memchr::memmem::find(head, b"\n<table").is_some() => {
            SourceKind::Markup
        }
        _ if ["cell_type", "nbformat", "kernelspec"].into_iter().any(has_key) => {
            SourceKind::Notebook
        }
        _ if ["version", "source", "log"].into_iter().all(has_key) => SourceKind::Save,
        _ if ["version", "kind", "regions"].into_iter().all(has_key) => SourceKind::Save,
        _ => SourceKind::Text,
    })
}

fn starts_with_tag(head: &[u8]) -> bool {
    let [b'<', first, rest @ ..] = head.trim_ascii_start() else { return false };
    let after_name =
        rest.iter().find(|byte| !byte.is_ascii_alphanumeric() && !b"-_:".contains(byte));
    b"?!".contains(first)
        || (first.is_ascii_alphabetic() && after_name.is_some_and(|it| b"> \r\n\t/".contains(it)))
}

/// The kind of a whole document: a spreadsheet and a Word document are zip files too.
#[cfg(any(feature = "documents", feature = "spreadsheets"))]
pub(super) fn look_inside(kind: SourceKind, bytes: &[u8]) -> Result<SourceKind, Cause> {
    if kind != SourceKind::Archive {
        return Ok(kind);
    }
    Ok(match package::Package::open(bytes)?.kind() {
        package::Kind::Xlsx | package::Kind::Ods => SourceKind::Spreadsheet,
        package::Kind::Docx | package::Kind::Odt => SourceKind::Document,
        package::Kind::Plain => SourceKind::Archive,
    })
}

#[cfg(not(any(feature = "documents", feature = "spreadsheets")))]
pub(super) fn look_inside(kind: SourceKind, _: &[u8]) -> Result<SourceKind, Cause> {
    Ok(kind)
}

pub(super) fn read(
    kind: SourceKind,
    bytes: &[u8],
    options: &Options,
    push: &mut Push<'_>,
) -> Result<(), ReadError> {
    match kind {
        SourceKind::Save => save::read(bytes, options, push),
        #[cfg(feature = "markup")]
        SourceKind::Markup => markup::read(&batch_io::decode(bytes), markup::Dialect::Page, push),
        #[cfg(feature = "documents")]
        SourceKind::Notebook => notebook::read(bytes, push),
        #[cfg(feature = "documents")]
        SourceKind::Document => {
            let text = package::Package::open(bytes)?.main_part()?;
            markup::read(&text, markup::Dialect::Office, push)
        }
        #[cfg(feature = "spreadsheets")]
        SourceKind::Spreadsheet => {
            let mut package = package::Package::open(bytes)?;
            let sheets = if package.kind() == package::Kind::Ods {
                ods::read(&package.main_part()?)?
            } else {
                package.check_size()?;
                xlsx::read(bytes)?
            };
            sheet::write_rows(sheets, push)
        }
        _ => Err(Cause::FeatureOff.into()),
    }
}
