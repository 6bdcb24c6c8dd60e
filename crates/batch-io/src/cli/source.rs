//! A named input: a file, or stdin.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;
use walkdir::{DirEntry, WalkDir};

use super::Progress;
use crate::{Lines, printable};

/// A file, or stdin for the name `-`. It is displayed as its name, safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    path: PathBuf,
    /// Whether the name is itself the input.
    is_inline: bool,
}

impl Source {
    /// The input with this name.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), is_inline: false }
    }

    /// The input that is this text, such as an argument. The text is also its name.
    pub fn inline(text: &str) -> Self {
        Self { path: text.into(), is_inline: true }
    }

    /// The files under a folder, in order of name and without the hidden ones.
    ///
    /// Anything else, an empty folder too, stands for itself.
    pub fn all_in(path: &Path) -> Vec<Self> {
        // Office keeps its lock files under `~$`, and macOS adds a folder to every zip.
        let is_hidden =
            |name: &str| name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX";
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !is_hidden(&entry.file_name().to_string_lossy())
        };
        let entries = WalkDir::new(path)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_shown);
        let file = |entry: Result<DirEntry, walkdir::Error>| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| entry.into_path()),
            // Opening it will give the reason, in its place among the answers.
            Err(error) => error.path().map(Path::to_owned),
        };
        let mut files: Vec<_> = entries.filter_map(file).map(Self::new).collect();
        files.retain(|file| !file.is_new_output());
        if files.is_empty() { vec![Self::new(path)] } else { files }
    }

    /// The name as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The size in bytes, if this is an ordinary file.
    pub fn size(&self) -> Option<u64> {
        let metadata = self.path.metadata().ok()?;
        (metadata.is_file() && !self.is_stdin()).then_some(metadata.len())
    }

    /// Opens the input; `progress` counts the bytes read from it.
    pub fn open(&self, progress: &Progress) -> io::Result<Lines> {
        let bytes = progress.counting(self.bytes()?);
        let may_wait = !self.is_inline && self.size().is_none();
        Ok(if may_wait { Lines::from_stream(bytes) } else { Lines::new(bytes) })
    }

    /// Opens one of [`Self::all_in`], among which a folder is one that is empty or forbidden.
    pub fn open_found(&self, progress: &Progress) -> io::Result<Lines> {
        self.refuse_folder()?;
        self.open(progress)
    }

    /// All the bytes of one of [`Self::all_in`], or `None` if they are more than `limit`.
    pub fn read(&self, limit: usize, progress: &Progress) -> io::Result<Option<Vec<u8>>> {
        self.refuse_folder()?;
        let mut bytes = Vec::new();
        progress.counting(self.bytes()?).take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() <= limit).then_some(bytes))
    }

    fn bytes(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(if self.is_inline {
            Box::new(io::Cursor::new(self.path.to_string_lossy().into_owned()))
        } else if self.is_stdin() {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.path)?)
        })
    }

    fn refuse_folder(&self) -> io::Result<()> {
        if self.path.is_dir() && !self.is_stdin() {
            self.path.read_dir()?;
            return Err(io::Error::other("there is no file to read in this folder"));
        }
        Ok(())
    }

    /// Whether this is that file, under whatever name.
    pub(crate) fn reads(&self, file: &Handle) -> bool {
        if self.is_stdin() {
            return Handle::stdin().is_ok_and(|stdin| stdin == *file);
        }
        // Opening a named pipe would wait for its writer.
        self.path.is_file() && Handle::from_path(&self.path).is_ok_and(|own| own == *file)
    }

    /// Whether this is the file that the shell has just made for stdout, as in `check . > answers.txt`.
    fn is_new_output(&self) -> bool {
        self.size() == Some(0) && Handle::stdout().is_ok_and(|stdout| self.reads(&stdout))
    }

    fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.path.to_string_lossy()))
    }
}
