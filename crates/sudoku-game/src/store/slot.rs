//! One game's file, locked while it is open, and whole JSON at every instant.
//!
//! Rewriting the file for each move would make a long game slow. So it is written with spaces before
//! its closing brackets, and a move overwrites some of them in one write. That write needs no new
//! disk space and stays inside one sector, so it happens wholly or not at all. When the spaces run
//! out, a roomier file replaces this one.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use sudoku_game::save::Save;

const SECTOR: u64 = 512;

/// A person's moves each wait for the disk; a script's share one wait in this time.
const SYNC_EVERY: Duration = Duration::from_millis(250);

/// The right to write one save.
pub(crate) struct Slot {
    path: PathBuf,
    /// A file of its own, since the save is replaced now and then. A killed process lets go of it.
    _lock: File,
    written: Option<Written>,
}

/// The file as this process left it.
struct Written {
    events: usize,
    /// Where the spaces are.
    room: std::ops::Range<u64>,
    synced: Instant,
}

impl Slot {
    /// Takes the lock of an existing save.
    pub(super) fn open(path: PathBuf) -> Result<Self, TryLockError> {
        let mut options = File::options();
        let lock = options.append(true).read(true).create(true).open(lock_path(&path));
        Self::holding(lock.map_err(TryLockError::Error)?, path)
    }

    /// Takes a name for a new save, unless another game has it.
    pub(super) fn create(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = match File::create_new(lock_path(&path)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(None),
            lock => lock?,
        };
        let slot = Self::holding(lock, path)?;
        Ok((!slot.path.try_exists()?).then_some(slot))
    }

    fn holding(lock: File, path: PathBuf) -> Result<Self, TryLockError> {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(TryLockError::WouldBlock),
            // Where a file system has no locks, saving without one beats not saving.
            _ => Ok(Self { path, _lock: lock, written: None }),
        }
    }

    /// The name by which `--resume` knows the game.
    pub(crate) fn id(&self) -> String {
        super::id_of(&self.path)
    }

    /// Brings the file up to date. If that fails, it still holds the game as last saved.
    pub(crate) fn write(&mut self, save: &Save) -> io::Result<()> {
        let extended = self.written.take().and_then(|written| self.extend(save, written).ok());
        self.written = Some(extended.map_or_else(|| self.replace(save), Ok)?);
        Ok(())
    }

    /// Deletes the save.
    pub(crate) fn remove(self) -> io::Result<()> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    fn extend(
        &self,
        save: &Save,
        Written { events, room, mut synced }: Written,
    ) -> io::Result<Written> {
        let mut lines = Vec::new();
        save.write_events(events, &mut lines)?;
        let length = lines.len() as u64;
        let fits_here = room.start % SECTOR + length <= SECTOR;
        let start = if fits_here { room.start } else { room.start.next_multiple_of(SECTOR) };
        // Opened afresh, to notice a file that was deleted or edited meanwhile.
        let mut file = File::options().write(true).open(&self.path)?;
        let unchanged = file.metadata()?.len() == room.end + Save::END.len() as u64;
        if !unchanged || length > SECTOR || start + length > room.end {
            return Err(io::Error::other("no room"));
        }
        file.seek(SeekFrom::Start(start))?;
        file.write_all(&lines)?;
        stamp(&file);
        if synced.elapsed() >= SYNC_EVERY {
            file.sync_data()?;
            synced = Instant::now();
        }
        Ok(Written { events: save.events(), room: start + length..room.end, synced })
    }

    fn replace(&self, save: &Save) -> io::Result<Written> {
        let mut json = Vec::new();
        save.write_start(&mut json)?;
        // Room in proportion to the size keeps the cost of all rewrites in proportion to the moves.
        let start = json.len() as u64;
        let room = start..start + start / 2 + 2 * SECTOR;
        io::repeat(b' ').take(room.end - start).read_to_end(&mut json)?;
        json.extend(Save::END.as_bytes());
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        batch_io::write_whole(&self.path, &json)?;
        stamp(&File::options().write(true).open(&self.path)?);
        Ok(Written { events: save.events(), room, synced: Instant::now() })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if !self.path.exists() {
            _ = fs::remove_file(lock_path(&self.path));
        }
    }
}

fn lock_path(save: &Path) -> PathBuf {
    save.with_extension("lock")
}

/// The system's own stamps are too coarse to tell which of two quick games came last.
fn stamp(file: &File) {
    _ = file.set_modified(SystemTime::now());
}

#[cfg(test)]
mod tests {
    use sudoku_core::grid::Grid;
    use sudoku_game::save::Event;

    use super::*;

    fn with_slot(test: impl FnOnce(&Path, &mut dyn FnMut(&str) -> Save)) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("saves/1.json");
        fs::create_dir(path.parent().unwrap()).unwrap();
        let mut slot = Slot::create(path.clone()).unwrap().unwrap();
        let mut save = Save::new(Grid::EMPTY, "test", None);
        test(&path, &mut |action| {
            save.record(Duration::ZERO, Event::Action(action.parse().unwrap())).unwrap();
            slot.write(&save).unwrap();
            save.clone()
        });
    }

    #[test]
    fn a_move_changes_one_sector_or_replaces_the_file_which_is_rare() {
        with_slot(|path, play| {
            let (mut before, mut replacements) = (Vec::new(), 0);
            for turn in 0..300 {
                let save = play(&format!("A1 {}", turn % 9 + 1));
                let after = fs::read(path).unwrap();
                assert_eq!(Save::read(&after), Ok(save));
                if after.len() == before.len() {
                    let sectors = before.chunks(512).zip(after.chunks(512));
                    assert_eq!(sectors.filter(|(old, new)| old != new).count(), 1);
                } else {
                    replacements += 1;
                }
                before = after;
            }
            assert!(replacements <= 4, "{replacements}");
        });
    }

    #[test]
    fn an_event_longer_than_a_sector_is_saved_by_replacing_the_file() {
        with_slot(|path, play| {
            play("A1 1");
            let length = fs::metadata(path).unwrap().len();
            let save = play(&format!("exclude{}", " B2 2".repeat(110)));
            assert_eq!(Save::read(&fs::read(path).unwrap()), Ok(save));
            assert!(fs::metadata(path).unwrap().len() > length);
        });
    }

    #[test]
    fn a_save_deleted_or_cut_during_play_is_written_again() {
        with_slot(|path, play| {
            play("A1 1");
            fs::remove_dir_all(path.parent().unwrap()).unwrap();
            assert_eq!(Ok(play("A2 2")), Save::read(&fs::read(path).unwrap()));
            fs::write(path, "{").unwrap();
            assert_eq!(Ok(play("A3 3")), Save::read(&fs::read(path).unwrap()));
        });
    }
}
