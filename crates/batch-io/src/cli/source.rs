//! A named input: a file, or stdin.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use same_file::Handle;
use walkdir::{DirEntry, WalkDir};

use super::Progress;
use crate::{Lines, printable};

/// A file, or stdin for the name `-`. It is displayed as its name, safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source(PathBuf);

impl Source {
    /// The input with this name.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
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
        let mut files: Vec<_> = entries.filter_map(file).map(Self).collect();
        files.retain(|file| !file.is_new_output());
        if files.is_empty() { vec![Self::new(path)] } else { files }
    }

    /// The name as it was given.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The size in bytes, if this is an ordinary file.
    pub fn size(&self) -> Option<u64> {
        let metadata = self.0.metadata().ok()?;
        (metadata.is_file() && !self.is_stdin()).then_some(metadata.len())
    }

    /// Opens the input; `progress` counts the bytes read from it.
    pub fn open(&self, progress: &Progress) -> io::Result<Lines> {
        if self.is_stdin() {
            return Ok(Lines::from_stream(progress.counting(io::stdin())));
        }
        let file = progress.counting(File::open(&self.0)?);
        Ok(if self.size().is_some() { Lines::new(file) } else { Lines::from_stream(file) })
    }

    /// Opens one of [`Self::all_in`], among which a folder is one that is empty or forbidden.
    pub fn open_found(&self, progress: &Progress) -> io::Result<Lines> {
        if self.0.is_dir() && !self.is_stdin() {
            self.0.read_dir()?;
            return Err(io::Error::other("there is no file to read in this folder"));
        }
        self.open(progress)
    }

    /// Whether this is that file, under whatever name.
    pub(crate) fn reads(&self, file: &Handle) -> bool {
        if self.is_stdin() {
            return Handle::stdin().is_ok_and(|stdin| stdin == *file);
        }
        // Opening a named pipe would wait for its writer.
        self.0.is_file() && Handle::from_path(&self.0).is_ok_and(|own| own == *file)
    }

    /// Whether this is the file that the shell has just made for stdout, as in `check . > answers.txt`.
    fn is_new_output(&self) -> bool {
        self.size() == Some(0) && Handle::stdout().is_ok_and(|stdout| self.reads(&stdout))
    }

    fn is_stdin(&self) -> bool {
        self.0 == Path::new("-")
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0.to_string_lossy()))
    }
}
