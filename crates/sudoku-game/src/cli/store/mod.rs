//! The data folder: a save for each unfinished game, and the times of the finished ones.

mod slot;

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, bail};
use etcetera::BaseStrategy;
use sudoku_core::kind::Kind;
use sudoku_core::logic::Level;
use sudoku_game::save::Save;
use sudoku_game::wins::{Win, ranking};

pub(crate) use slot::Slot;

/// It is only ever appended to, so that two games at once cannot lose each other's wins.
const WINS: &str = "wins.tsv";

/// Where games are kept. Nothing is created until there is something to keep.
#[derive(Clone)]
pub(crate) struct Store {
    folder: Option<PathBuf>,
}

/// A save on disk, not yet read.
#[derive(Clone, Debug)]
pub(crate) struct Saved {
    path: PathBuf,
    pub(crate) last_played: SystemTime,
}

impl Store {
    /// The given folder, or else the platform's own.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        let native = || etcetera::base_strategy::choose_native_strategy().ok();
        Self { folder: folder.or_else(|| Some(native()?.data_dir().join("sudoku-game"))) }
    }

    fn folder(&self) -> io::Result<&Path> {
        let no_home = || io::Error::other("there is no home folder; name one with --data-dir");
        self.folder.as_deref().ok_or_else(no_home)
    }

    /// The folder's name, for a message.
    pub(crate) fn name(&self) -> String {
        self.folder.as_deref().map_or_else(|| "the data folder".into(), shown)
    }

    /// The unfinished games, the one played last first.
    pub(crate) fn games(&self) -> anyhow::Result<Vec<Saved>> {
        let mut games = Vec::new();
        for path in self.files().with_context(|| self.name())? {
            // A game may be won, and its file gone, since the folder was read.
            if let Ok(metadata) = path.metadata()
                && metadata.is_file()
                && path.extension().is_some_and(|extension| extension == "json")
            {
                games.push(Saved { path, last_played: metadata.modified()? });
            }
        }
        games.sort_by_key(|game| Reverse((game.last_played, number_of(&game.path))));
        Ok(games)
    }

    /// The game with this ID, or the one played last.
    pub(crate) fn find(&self, id: Option<&str>) -> anyhow::Result<Saved> {
        let found = self.games()?.into_iter().find(|game| id.is_none_or(|id| game.id() == id));
        found.with_context(|| match id {
            Some(id) => format!("there is no game `{}`; --list shows the games", id.escape_debug()),
            None => format!("there is no unfinished game in {}", self.name()),
        })
    }

    /// Takes a number that no other game has, even one starting at this instant.
    pub(crate) fn new_slot(&self) -> io::Result<Slot> {
        let folder = self.folder()?;
        fs::create_dir_all(folder)?;
        let mut number =
            u64::from(self.files()?.iter().filter_map(|path| number_of(path)).max().unwrap_or(0));
        loop {
            number += 1;
            if let Some(slot) = Slot::create(folder.join(format!("{number}.json")))? {
                return Ok(slot);
            }
        }
    }

    pub(crate) fn add_win(&self, win: &Win) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        let mut file = File::options().append(true).create(true).open(self.folder()?.join(WINS))?;
        // The line break comes first, to end any line that a full disk cut short.
        file.write_all(format!("\n{}", win.to_line()).as_bytes())
    }

    /// The wins of a kind and level, best first.
    pub(crate) fn wins(&self, kind: Kind, level: Level) -> Vec<Win> {
        let bytes = self.folder().and_then(|folder| fs::read(folder.join(WINS)));
        ranking(&String::from_utf8_lossy(&bytes.unwrap_or_default()), kind, level)
    }

    fn files(&self) -> io::Result<Vec<PathBuf>> {
        match fs::read_dir(self.folder()?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            entries => entries?.map(|entry| Ok(entry?.path())).collect(),
        }
    }
}

impl Saved {
    /// The name by which `--resume` knows the game.
    pub(crate) fn id(&self) -> String {
        id_of(&self.path)
    }

    /// Reads the game, to look at it.
    pub(crate) fn read(&self) -> anyhow::Result<Save> {
        let read = || anyhow::Ok(Save::read(&fs::read(&self.path)?)?);
        read().with_context(|| shown(&self.path))
    }

    /// Reads the game, to play it. On a read-only disk there is no slot to save it in.
    pub(crate) fn open(&self) -> anyhow::Result<(Save, io::Result<Slot>)> {
        let slot = match Slot::open(self.path.clone()) {
            Ok(slot) => Ok(slot),
            Err(TryLockError::Error(error)) => Err(error),
            Err(TryLockError::WouldBlock) => bail!("game {} is open in another window", self.id()),
        };
        Ok((self.read()?, slot))
    }
}

fn id_of(path: &Path) -> String {
    shown(Path::new(path.file_stem().unwrap_or_default()))
}

fn number_of(path: &Path) -> Option<u32> {
    id_of(path).parse().ok()
}

fn shown(path: &Path) -> String {
    batch_io::printable(&path.to_string_lossy()).to_string()
}
