//! The terminal's modes and signals. It is given back on any exit, and for a suspend.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{io, panic};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use signal_hook::consts::TERM_SIGNALS;
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGTSTP};
use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

/// The signals that have arrived.
#[derive(Default)]
pub(super) struct Signals {
    /// The last that asked the program to end, or 0.
    end: Arc<AtomicUsize>,
    suspend: Arc<AtomicBool>,
}

impl Signals {
    pub(super) fn catch() -> io::Result<Self> {
        let signals = Self::default();
        let end_on = |signal| flag::register_usize(signal, signals.end.clone(), signal as usize);
        for &signal in TERM_SIGNALS {
            end_on(signal)?;
        }
        #[cfg(unix)]
        {
            end_on(SIGHUP)?;
            flag::register(SIGTSTP, signals.suspend.clone())?;
        }
        Ok(signals)
    }

    pub(super) fn ask_to_end(&self) -> bool {
        self.end.load(Ordering::Relaxed) != 0
    }

    pub(super) fn ask_to_suspend(&self) -> bool {
        self.suspend.load(Ordering::Relaxed)
    }

    /// Ends as the signal would have, if there was one, so that the shell can tell.
    pub(super) fn pass_on_end(&self) -> io::Result<()> {
        match self.end.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => emulate_default_handler(signal as c_int),
        }
    }

    /// Stops the program, and returns once the shell continues it.
    pub(super) fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use rustix::process::{Signal, getpgrp, kill_current_process_group};
            // In raw mode Ctrl+Z is only a key, so the rest of the job has not heard of it.
            if !self.ask_to_suspend() && rustix::termios::tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
                kill_current_process_group(Signal::TSTP)?;
            }
            emulate_default_handler(SIGTSTP)?;
        }
        self.suspend.store(false, Ordering::Relaxed);
        Ok(())
    }
}

/// The terminal in full-screen mode, until this is dropped or the program panics.
pub(super) struct Screen;

static TAKEN: AtomicBool = AtomicBool::new(false);

impl Screen {
    pub(super) fn take() -> io::Result<Self> {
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
