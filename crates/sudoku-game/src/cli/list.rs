//! `--list`: the unfinished games.

use std::fmt::Display;

use batch_io::{Output, Progress, Report, Status};
use sudoku_game::words::{level_of, time};

use crate::phrases::ago;
use crate::store::Store;

pub(crate) fn print(store: &Store) -> anyhow::Result<Status> {
    let (games, mut report) = (store.games()?, Report::default());
    if games.is_empty() {
        report.note(format!("there is no unfinished game in {}", store.name()));
    } else {
        row(&mut report, [&"game", &"level", &"blanks", &"time", &"last played", &"puzzle"]);
    }
    for game in games {
        match game.read() {
            Ok(save) => {
                let (blanks, time) = (save.game().position().blanks(), time(save.played()));
                let (level, when) = (level_of(&save), ago(game.last_played));
                row(&mut report, [&game.id(), &level, &blanks, &time, &when, &save.source()]);
            }
            Err(error) => report.error(format!("{error:#}")),
        }
    }
    let mut output = Output::open(None, Progress::hidden())?;
    output.write(&report)?;
    Ok(output.finish()?)
}

fn row(report: &mut Report, [id, level, blanks, time, when, source]: [&dyn Display; 6]) {
    writeln!(report, "{id:<4}  {level:<10}  {blanks:>6}  {time:>7}  {when:<14}  {source}");
}
