//! Files that are replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// A file in the making. Its name keeps the old contents until [`WholeFile::commit`].
#[derive(Debug)]
pub(crate) struct WholeFile {
    file: File,
    /// The draft and its final name; none for a device or a pipe, which is written directly.
    rename: Option<(TempPath, PathBuf)>,
}

impl WholeFile {
    /// Starts a draft beside `path`. Links are followed, and permissions kept.
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(Self { file: File::create(path)?, rename: None });
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        // Unlike a plain temporary file, one made by `create_new` has the usual permissions.
        let draft = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name));
        let (file, draft) = draft?.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, rename: Some((draft, path)) })
    }

    /// Puts the draft on the disk, then in the old file's place.
    pub(crate) fn commit(self) -> io::Result<()> {
        let Some((draft, path)) = self.rename else { return Ok(()) };
        self.file.sync_data()?;
        drop(self.file);
        Ok(draft.persist(path)?)
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Replaces a file's contents in one step.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// batch_io::write_whole(&folder.path().join("notes.txt"), b"all or nothing")?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = WholeFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abandoned_draft_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.txt");
        write_whole(&path, b"old").unwrap();
        WholeFile::create(&path).unwrap().write_all(b"half of the n").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        write_whole(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
