//! Sudoku in the terminal: full screen, or the assignment's line game.

mod args;
mod clock;
mod import;
mod list;
mod phrases;
mod plain;
mod random;
mod session;
mod stderr;
mod store;
mod tui;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use batch_io::Status;
use clap::Parser;
use sudoku_core::logic::Level;
use sudoku_game::puzzles;

use args::Args;
use session::Session;
use store::Store;

fn main() -> ExitCode {
    batch_io::exit(run(&Args::parse()))
}

fn run(args: &Args) -> anyhow::Result<Status> {
    if let Some(printed) = args.manual.print::<Args>() {
        return Ok(printed?);
    }
    // Past a limit on file sizes, a write should fail like any other, and not kill the game.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    let store = Store::new(args.data_dir.clone());
    if args.list {
        return list::print(&store);
    }
    let session = asked_for(args, &store)?;
    if args.plain || !has_full_screen() {
        plain::run(match session {
            Some(session) => session,
            None => Session::new(random::built_in()?, &store),
        })?;
    } else {
        tui::run(session, store, args.theme)?;
    }
    Ok(Status::Success)
}

/// The game that the arguments name, if they name one.
fn asked_for(args: &Args, store: &Store) -> anyhow::Result<Option<Session>> {
    if let Some(id) = &args.resume {
        return Session::resume(&store.find(id.as_deref())?, store).map(Some);
    }
    let seed = || args.seed.map_or_else(random::seed, Ok);
    let save = match (&args.path, args.kind, args.level, args.seed) {
        (Some(path), kind, ..) => import::draw(path, kind, seed()?)?,
        (None, None, None, None) => return Ok(None),
        (None, kind, level, _) => {
            let kind = kind.unwrap_or_default();
            import::check_drawable(kind)?;
            // A small grid is for beginners, and may have no harder level.
            let usual = if kind.size() < 9 { Level::Easy } else { Level::Medium };
            puzzles::generated(kind, level.unwrap_or(usual), seed()?)?
        }
    };
    Ok(Some(Session::new(save, store)))
}

fn has_full_screen() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}
