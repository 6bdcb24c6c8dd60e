//! Files that are replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

/// A file in the making. Its name keeps the old contents until [`WholeFile::commit`].
///
/// Until then what is written has no name, so a run that is interrupted or killed leaves nothing behind.
#[derive(Debug)]
pub(crate) struct WholeFile {
    file: File,
    /// None for a device or a pipe, which is written directly.
    target: Option<PathBuf>,
}

impl WholeFile {
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let target = target(path)?;
        let file = match &target {
            Some(target) => tempfile::tempfile_in(folder(target))?,
            None => File::create(path)?,
        };
        Ok(Self { file, target })
    }

    pub(crate) fn commit(mut self) -> io::Result<()> {
        let Some(target) = self.target else { return Ok(()) };
        self.file.rewind()?;
        replace(&target, self.file)
    }
}

/// The ordinary file that a path names or would name, after any links; none for a device or a pipe.
fn target(path: &Path) -> io::Result<Option<PathBuf>> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Ok(None),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"))
        }
        _ => path.canonicalize().or_else(|_| std::path::absolute(path)).map(Some),
    }
}

fn folder(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

/// Puts a draft on the disk, then in the old file's place, with that file's permissions.
fn replace(target: &Path, mut contents: impl Read) -> io::Result<()> {
    // Unlike a plain temporary file, one made by `create_new` has the usual permissions.
    let draft = tempfile::Builder::new().make_in(folder(target), |name| File::create_new(name))?;
    let (mut file, draft) = draft.into_parts();
    if let Ok(old) = fs::metadata(target) {
        file.set_permissions(old.permissions())?;
    }
    io::copy(&mut contents, &mut file)?;
    file.sync_data()?;
    drop(file);
    Ok(draft.persist(target)?)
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
    match target(path)? {
        Some(target) => replace(&target, bytes),
        None => fs::write(path, bytes),
    }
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
