//! The full-screen game: the loop that takes events from the terminal and draws frames on it.

mod app;
mod cursor;
mod editor;
mod input;
mod menu;
mod message;
mod playing;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod view;

use std::io::{self, BufWriter};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm::style::Print;
use crossterm::{cursor::MoveTo, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use crate::session::Session;
use crate::stderr;
use crate::store::Store;
use app::App;
use terminal::{Screen, Signals};
use theme::Theme;
pub(crate) use theme::ThemeChoice;

/// How long a signal may wait to be noticed.
const LONGEST_SLEEP: Duration = Duration::from_millis(200);

type Events = Receiver<io::Result<Event>>;

/// Plays this game, or opens the menu, until the player quits or a signal asks the program to end.
pub(crate) fn run(
    session: Option<Session>,
    store: Store,
    choice: ThemeChoice,
) -> anyhow::Result<()> {
    let signals = Signals::catch()?;
    let mut app = App::new(session, store, Theme::choose(choice));
    let played = play(&mut app, &signals);
    if let Some(line) = app.unplayed_draft() {
        stderr::note(format!("the puzzle that you were typing in is {line}"));
    }
    if let Some(mut session) = app.close() {
        session.take_warnings().iter().for_each(stderr::warn);
        stderr::how_to_resume(&session);
    }
    signals.pass_on_end()?;
    Ok(played?)
}

fn play(app: &mut App, signals: &Signals) -> io::Result<()> {
    let events = read_events();
    while !signals.ask_to_end() {
        play_on_screen(app, &events, signals)?;
        if app.has_quit() || signals.ask_to_end() {
            break;
        }
        app.stop_clock();
        signals.suspend()?;
    }
    Ok(())
}

/// Holds the screen until the game is to end or to be suspended.
fn play_on_screen(app: &mut App, events: &Events, signals: &Signals) -> io::Result<()> {
    let _screen = Screen::take()?;
    let mut terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
    let mut stale = true;
    let mut second_shown = None;
    let mut was_copying = false;
    while !(app.has_quit()
        || app.take_suspend()
        || signals.ask_to_end()
        || signals.ask_to_suspend())
    {
        let second = app.tick().map(|played| played.as_secs());
        if stale || second != second_shown {
            let area = terminal.draw(|frame| app.draw(frame.buffer_mut()))?.area;
            second_shown = second;
            let line = app.line_to_copy();
            offer_copy(line.as_deref(), view::line_place(area), was_copying)?;
            was_copying = line.is_some();
        }
        let to_next_second = |played: Duration| Duration::from_secs(played.as_secs() + 1) - played;
        let sleep = app.tick().map_or(LONGEST_SLEEP, to_next_second).min(LONGEST_SLEEP);
        stale = match events.recv_timeout(sleep) {
            Ok(event) => app.handle(&event?),
            Err(_) => false,
        };
    }
    Ok(())
}

/// While there is a line to copy, offers it to the clipboard and frees the mouse to select it.
fn offer_copy(line: Option<&str>, (x, y): (u16, u16), was_copying: bool) -> io::Result<()> {
    if let Some(line) = line {
        // 81 characters overrun 80 columns. Wrapped by the terminal, they still select as one line.
        execute!(io::stdout(), MoveTo(x, y), Print(line))?;
    }
    // A terminal with no clipboard or mouse is none the worse.
    _ = match (line, was_copying) {
        (Some(line), false) => {
            execute!(io::stdout(), DisableMouseCapture, CopyToClipboard::to_clipboard_from(line))
        }
        (None, true) => execute!(io::stdout(), EnableMouseCapture),
        _ => Ok(()),
    };
    Ok(())
}

/// On a thread of its own, since a read from a terminal that has hung up may never return.
fn read_events() -> Events {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}
