//! The full screen in a pseudo-terminal: however the game leaves it, the terminal is as it was.

use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use pty_process::blocking::{self, Pty};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use rustix::termios::{LocalModes, tcgetattr};
use vt100::{MouseProtocolMode, Screen};

use super::*;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    home: Home,
    game: Child,
    pty: Arc<Pty>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Terminal {
    /// A game with one move made.
    fn playing() -> Self {
        let home = Home::new();
        let (pty, device) = blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let game = blocking::Command::new(env!("CARGO_BIN_EXE_sudoku-game"))
            .args(["puzzle.txt", "--data-dir", "saves", "--theme", "mono"])
            .current_dir(home.path(""))
            .env("TERM", "xterm")
            .spawn(device)
            .unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), mpsc::channel());
        let reader = Arc::clone(&pty);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let mut terminal =
            Self { home, game, pty, output, emulator: vt100::Parser::new(24, 80, 0) };
        terminal.expect_game("49 digits left");
        terminal.press("7");
        terminal.expect_game("48 digits left");
        terminal
    }

    fn press(&self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.game), signal).unwrap();
    }

    fn wait_for(&mut self, is_ready: impl Fn(&Screen) -> bool) {
        while !is_ready(self.emulator.screen()) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(error) => panic!("{error}, with\n{}", self.emulator.screen().contents()),
            }
        }
    }

    fn edits_lines(&self) -> bool {
        let modes = tcgetattr(&*self.pty).unwrap().local_modes;
        modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
    }

    fn expect_game(&mut self, text: &str) {
        self.wait_for(|screen| screen.alternate_screen() && screen.contents().contains(text));
        assert!(!self.edits_lines());
    }

    /// Call it once the game has stopped or ended.
    fn expect_shell(&mut self) {
        self.wait_for(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        });
        assert!(self.edits_lines());
    }

    fn expect_stop(&mut self) {
        let waited = waitpid(Some(Pid::from_child(&self.game)), WaitOptions::UNTRACED);
        assert!(waited.unwrap().unwrap().1.stopped());
        self.expect_shell();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.game.kill();
    }
}

#[test]
fn quitting_restores_the_terminal() {
    for key in ["q", "\x03"] {
        let mut terminal = Terminal::playing();
        terminal.press(key);
        assert!(terminal.game.wait().unwrap().success());
        terminal.expect_shell();
        terminal.wait_for(|screen| screen.contents().contains("saved as game 1"));
    }
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_game() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut terminal = Terminal::playing();
        terminal.signal(signal);
        assert_eq!(terminal.game.wait().unwrap().signal(), Some(signal.as_raw()));
        terminal.expect_shell();
        assert_eq!(terminal.home.resume("").board(), starting("7"));
    }
}

#[test]
fn a_suspend_restores_the_terminal_and_the_game_comes_back_whole() {
    let mut terminal = Terminal::playing();
    terminal.press("\x1a");
    terminal.expect_stop();
    terminal.signal(Signal::CONT);
    terminal.expect_game("48 digits left");
    terminal.press("l3");
    terminal.expect_game("47 digits left");

    terminal.signal(Signal::TSTP);
    terminal.expect_stop();
    terminal.signal(Signal::CONT);
    terminal.expect_game("47 digits left");
    terminal.press("q");
    assert!(terminal.game.wait().unwrap().success());
    terminal.expect_shell();
}
