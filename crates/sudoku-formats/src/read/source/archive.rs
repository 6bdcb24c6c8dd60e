//! The files of a zip archive, and of the archives inside it, all under one limit on unpacked size.

use super::package::{Kind, Package, damaged};
use crate::read::model::{Cause, DOCUMENT_LIMIT, NESTING_LIMIT, ReadError};

/// Takes a file's name, and its bytes or the reason why they cannot be unpacked.
type Visit<'a> = dyn FnMut(&str, Result<Vec<u8>, ReadError>) + 'a;

/// Whether it is a zip archive, and not a document that is kept as one.
pub(crate) fn is_plain(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && Package::open(bytes).is_ok_and(|mut it| it.kind() == Kind::Plain)
}

pub(crate) fn for_each_file(bytes: &[u8], visit: &mut Visit<'_>) -> Result<(), Cause> {
    walk(bytes, "", 1, DOCUMENT_LIMIT, visit).map(drop)
}

/// Gives the room that is left.
fn walk(
    bytes: &[u8],
    folder: &str,
    depth: usize,
    room: usize,
    visit: &mut Visit<'_>,
) -> Result<usize, Cause> {
    if depth > NESTING_LIMIT {
        return Err(Cause::TooDeep);
    }
    let mut package = Package { room, ..Package::open(bytes)? };
    for index in 0..package.zip.len() {
        let name = package.zip.name_for_index(index).transpose().map_err(damaged)?;
        let name = format!("{folder}{}", name.unwrap_or_default());
        if name.ends_with(['/', '\\']) || name.split(['/', '\\']).any(is_hidden) {
            continue;
        }
        match package.unpack(index) {
            Err(Cause::DocumentTooLarge) => return Err(Cause::DocumentTooLarge),
            Ok(inner) if is_plain(&inner) => {
                package.room = walk(&inner, &format!("{name}/"), depth + 1, package.room, visit)?;
            }
            file => visit(&name, file.map_err(ReadError::from)),
        }
    }
    Ok(package.room)
}

/// Whether a system made this file or folder, and not the sender.
fn is_hidden(name: &str) -> bool {
    (name.starts_with('.') && !matches!(name, "." | "..")) || name == "__MACOSX"
}
