//! The full-screen game. This file alone touches the terminal, and gives it back on any exit.

mod app;
mod input;
mod menu;
mod play;
#[cfg(test)]
mod tests;
mod theme;
mod view;

use std::ffi::c_int;
use std::io::{self, BufWriter};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event,
};
use crossterm::style::{self, Print};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use signal_hook::consts::TERM_SIGNALS;

use crate::session::Session;
use crate::stderr;
use crate::store::Store;
use app::App;
use theme::Theme;
pub(crate) use theme::ThemeChoice;

/// How long a signal may wait to be noticed.
const LONGEST_SLEEP: Duration = Duration::from_millis(500);

/// Plays this game, or opens the menu, until the player quits or a signal asks the program to end.
pub(crate) fn run(
    session: Option<Session>,
    store: Store,
    choice: ThemeChoice,
) -> anyhow::Result<()> {
    let signal = catch_signals()?;
    let mut app = App::new(session, store, Theme::choose(choice));
    let played = Screen::take().and_then(|_screen| play(&mut app, &signal));
    if let Some(mut session) = app.close() {
        session.take_warnings().iter().for_each(stderr::warn);
        stderr::farewell(&session);
    }
    if let caught @ 1.. = signal.load(Ordering::Relaxed) {
        // End as the signal would have, so that the shell can tell.
        signal_hook::low_level::emulate_default_handler(caught as c_int)?;
    }
    Ok(played?)
}

fn play(app: &mut App, signal: &AtomicUsize) -> io::Result<()> {
    let mut terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
    let events = read_events();
    let (mut stale, mut second_shown, mut copying) = (true, None, false);
    while !app.has_quit() && signal.load(Ordering::Relaxed) == 0 {
        let second = app.tick().map(|played| played.as_secs());
        if stale || second != second_shown {
            let area = terminal.draw(|frame| app.draw(frame.buffer_mut()))?.area;
            second_shown = second;
            let line = app.line_to_copy().map(|grid| grid.to_string());
            offer(line.as_deref(), view::line_place(area), &mut copying)?;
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
fn offer(line: Option<&str>, (x, y): (u16, u16), copying: &mut bool) -> io::Result<()> {
    if let Some(line) = line {
        // 81 characters overrun 80 columns. Wrapped by the terminal, they still select as one line.
        execute!(io::stdout(), cursor::MoveTo(x, y), Print(line))?;
    }
    // A terminal with no clipboard or mouse is none the worse.
    _ = match (line, std::mem::replace(copying, line.is_some())) {
        (Some(line), false) => {
            execute!(io::stdout(), DisableMouseCapture, CopyToClipboard::to_clipboard_from(line))
        }
        (None, true) => execute!(io::stdout(), EnableMouseCapture),
        _ => Ok(()),
    };
    Ok(())
}

/// On a thread of its own, since a read from a terminal that has hung up may never return.
fn read_events() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

/// Holds the last signal that asked the program to end, or 0.
fn catch_signals() -> io::Result<Arc<AtomicUsize>> {
    let caught = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    let hang_up = Some(&signal_hook::consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    for &signal in TERM_SIGNALS.iter().chain(hang_up) {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    Ok(caught)
}

/// The terminal in full-screen mode, until this is dropped or the program panics.
struct Screen;

static TAKEN: AtomicBool = AtomicBool::new(false);

impl Screen {
    fn take() -> io::Result<Self> {
        // The screen goes back first, or the panic's message would vanish with it.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            Self::give_back();
            report(panic);
        }));
        // The theme has already heeded NO_COLOR, unless `--theme` overruled it.
        style::force_color_output(true);
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::Relaxed);
        let screen = Self;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // A bracketed paste is ignored, where a bare one would be played as keys.
        _ = execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste);
        Ok(screen)
    }

    /// Only once: leaving the alternate screen again would move the cursor back over the message.
    fn give_back() {
        if TAKEN.swap(false, Ordering::Relaxed) {
            _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste);
            _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
            _ = terminal::disable_raw_mode();
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        Self::give_back();
    }
}
