//! The screen, driven by the events that a terminal sends and read back from the frames it draws.

mod editor;
mod kinds;
mod marks;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use sudoku_core::logic::Level;
use sudoku_game::save::Save;
use tempfile::TempDir;

use super::app::App;
use super::theme::Theme;
use crate::session::Session;
use crate::store::Store;

const PUZZLE: &str =
    "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
/// The solution's digits for the blanks, in reading order.
const ANSWERS: &str = "7368145962782193664217927518795268523619542492185";

struct Player {
    app: App,
    frame: Buffer,
    store: Store,
    _folder: TempDir,
}

impl Player {
    fn with(puzzle: Option<&str>, theme: Theme) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(folder.path().into()));
        let save =
            puzzle.map(|puzzle| Save::new(puzzle.parse().unwrap(), "test.txt", Some(Level::Easy)));
        let app = App::new(save.map(|save| Session::new(save, &store)), store.clone(), theme);
        let mut player = Self { app, frame: Buffer::default(), store, _folder: folder };
        player.resize(80, 24);
        player
    }

    fn new() -> Self {
        Self::with(Some(PUZZLE), Theme::MONO)
    }

    fn send(&mut self, event: &Event) -> &mut Self {
        if self.app.handle(event) {
            self.frame.reset();
            self.app.draw(&mut self.frame);
        }
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.frame.resize(Rect::new(0, 0, width, height));
        self.send(&Event::Resize(width, height))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '←' => KeyCode::Left,
                '↓' => KeyCode::Down,
                '↑' => KeyCode::Up,
                '→' => KeyCode::Right,
                '⇟' => KeyCode::PageDown,
                '⌫' => KeyCode::Backspace,
                '\t' => KeyCode::Tab,
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                key => KeyCode::Char(key),
            };
            self.send(&Event::Key(code.into()));
        }
        self
    }

    fn rows(&self) -> Vec<String> {
        let rows = self.frame.content.chunks(self.frame.area.width.into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().into())
            .collect()
    }

    /// The frame's text. However slowly a test runs, its clock reads 0:00.
    fn screen(&self) -> String {
        (1..60).fold(self.rows().join("\n"), |text, second| {
            text.replace(&format!("0:{second:02}"), "0:00")
        })
    }

    fn shows(&self, text: &str) -> bool {
        self.screen().contains(text)
    }

    /// Where some text starts.
    fn find(&self, text: &str) -> (u16, u16) {
        let start =
            |(y, row): (u16, String)| Some((row[..row.find(text)?].chars().count() as u16, y));
        (0..)
            .zip(self.rows())
            .find_map(start)
            .unwrap_or_else(|| panic!("no `{text}` in\n{}", self.screen()))
    }

    fn click(&mut self, button: MouseButton, (column, row): (u16, u16)) -> &mut Self {
        let kind = MouseEventKind::Down(button);
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        self.click(MouseButton::Left, self.find(text))
    }

    /// The top row of the game as last saved.
    fn saved_row(&self) -> String {
        let save = self.store.find(None).unwrap().read().unwrap();
        save.game().position().grid().to_string()[..9].into()
    }
}

#[test]
fn the_board_grows_with_the_window_until_every_note_shows() {
    let mut player = Player::new();
    player.press("f5jjl");
    for (width, height) in [(62, 21), (80, 24), (100, 30), (80, 40), (110, 40)] {
        insta::assert_snapshot!(
            format!("board_{width}x{height}"),
            player.resize(width, height).screen()
        );
    }
}

#[test]
fn a_small_window_says_so_stops_the_clock_and_takes_no_moves() {
    let mut player = Player::new();
    assert!(player.resize(61, 24).press("7").shows("too small: it is 61x24"));
    assert_eq!(player.app.tick(), None);
    assert!(player.resize(80, 24).shows("A1  empty") && player.app.tick().is_some());
}

#[test]
fn every_screen_survives_every_size() {
    for keys in ["fiii", "?", "p", "y", "7m", "7mj\n", "m↑↑↑\n", "m↑↑↑↑\n11\n"] {
        let mut player = Player::new();
        player.press(keys);
        let before = player.screen();
        for (width, height) in
            [(0, 0), (1, 1), (200, 2), (3, 60), (62, 21), (81, 22), (80, 30), (98, 39), (250, 70)]
        {
            player.resize(width, height);
        }
        assert_eq!(player.resize(80, 24).screen(), before, "{keys}");
    }
}

#[test]
fn arrows_and_hjkl_move_the_cursor_and_wrap_round() {
    for keys in ["→→→↓↓←↑", "llljjhk"] {
        assert!(Player::new().press(keys).shows("B3  empty"), "{keys}");
    }
    assert!(Player::new().press("hk").shows("I9  7, preset"));
    assert!(Player::new().press("h\t").shows("B3  empty"));
}

#[test]
fn digits_are_written_erased_undone_and_saved_at_once() {
    let mut player = Player::new();
    assert_eq!(player.press("7l3l6").saved_row(), "736...92.");
    assert_eq!(player.press("hx").saved_row(), "7.6...92.");
    assert_eq!(player.press("jjuu").saved_row(), "73....92.");
    assert!(player.shows("A3  empty"), "the cursor follows an undo");
    assert_eq!(player.press("r").saved_row(), "736...92.");
    assert_eq!(player.press("R").saved_row(), "......92.");
    assert!(player.press("hhj1").shows("You cannot edit the"));
}

#[test]
fn notes_are_toggled_and_an_entry_tidies_them() {
    let mut player = Player::new();
    assert!(player.press("n6717n").shows("A1  1 6"));
    player.send(&Event::Key(KeyEvent::new(KeyCode::Char('7'), KeyModifiers::ALT)));
    assert!(player.press("ll6hh").shows("A1  1 7"));
}

#[test]
fn a_key_release_and_a_paste_are_not_moves() {
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('7'), KeyModifiers::NONE, KeyEventKind::Release);
    assert!(
        Player::new().send(&Event::Key(release)).send(&Event::Paste("7".into())).shows("A1  empty")
    );
}

#[test]
fn the_mouse_picks_cells_digits_and_commands() {
    let mut player = Player::new();
    let (row_a, column_3) = (player.find("A ┃").1, player.find("3     4").0);
    assert_eq!(
        player.click(MouseButton::Left, (column_3, row_a)).click_on("6 ×").saved_row(),
        "..6...92."
    );
    let digit = player.click_on("undo").find("7 ×");
    assert!(player.click(MouseButton::Right, digit).shows("₇"));
    assert!(player.click_on("menu").click_on("New easy game").shows("Easy"));
}

#[test]
fn without_colour_the_cursor_its_digit_and_the_givens_still_stand_out() {
    let mut player = Player::new();
    let look = |player: &Player, text| player.frame[player.find(text)].modifier;
    player.press("7");
    assert_eq!(look(&player, "7  │  ·  │  ·  ┃  ·"), Modifier::REVERSED);
    assert_eq!(look(&player, "7  ┃"), Modifier::BOLD | Modifier::UNDERLINED);
    assert_eq!(look(&player, "9  │  2"), Modifier::BOLD);
    assert!(
        player.frame.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[test]
fn the_cursors_row_column_and_box_are_shaded_on_dark_and_light() {
    for (background, shade) in [(0, 233), (40, 237), (255, 255)] {
        let player = Player::with(Some(PUZZLE), Theme::on(background));
        let shaded = player.frame.content.iter().filter(|cell| cell.bg == Color::Indexed(shade));
        assert_eq!(shaded.count(), 20 * 5, "twenty peers, five columns each, on {background}");
    }
}

#[test]
fn help_and_a_pause_hide_the_board_and_stop_the_clock() {
    for (name, key) in [("help", "?"), ("paused", "p"), ("line", "y")] {
        let mut player = Player::new();
        insta::assert_snapshot!(name, player.press(key).screen());
        assert_eq!(player.app.tick(), None);
        assert_eq!(player.app.line_to_copy(), (key == "y").then(|| PUZZLE.into()));
        assert!(player.press("7").shows("A1  empty") && player.app.tick().is_some());
    }
}

#[test]
fn a_check_marks_a_wrong_entry_until_the_next_key() {
    let mut player = Player::new();
    assert!(!player.press("6").shows("!6!"));
    assert!(player.press("c").shows("!6!") && player.shows("A1 is wrong"));
    assert!(!player.press("l").shows("!6!"));
}

#[test]
fn a_hint_comes_in_three_steps_and_then_plays_itself() {
    let mut player = Player::new();
    for step in 1..=3 {
        insta::assert_snapshot!(format!("hint_{step}"), player.press("i").screen());
    }
    assert!(player.press("\n").shows("48 digits left"));
    assert!(!player.press("i\x1b").shows("Hint"));
}

#[test]
fn a_win_deletes_the_save_and_enters_the_best_times() {
    let mut player = Player::new();
    ANSWERS.chars().for_each(|digit| _ = player.press(&format!("{digit}\t")));
    insta::assert_snapshot!("won", player.screen());
    assert!(player.store.games().unwrap().is_empty());
    assert!(player.press("\n").shows("best 0:00") && !player.shows("Continue"));
    insta::assert_snapshot!("best_times", player.click_on("Best times").screen());
}

#[test]
fn the_menu_starts_and_continues_games() {
    let mut player = Player::with(None, Theme::MONO);
    assert!(player.press("jj\n").shows("Hard"));
    assert!(player.press("fm").click_on("Built-in").click_on("Puzzle 10").shows("Diabolical"));
    insta::assert_snapshot!("menu", player.press("fm").screen());
    assert!(player.press("\x1b").shows("Diabolical"));
    assert!(player.press("mj\nj\n").shows("Hard"));
    assert!(player.press("q").app.has_quit());
}

#[test]
fn a_game_resumes_from_another_front_ends_session_unless_that_is_still_open() {
    let mut player = Player::with(None, Theme::MONO);
    let mut other = Session::new(Save::new(PUZZLE.parse().unwrap(), "", None), &player.store);
    other.act("A1 7".parse().unwrap()).unwrap();
    other.write();
    assert!(
        player
            .click_on("Best times")
            .press("\n")
            .click_on("Continue")
            .shows("open in another window")
    );
    drop(other);
    assert_eq!(player.click_on("Continue").press("3").saved_row(), "73....92.");
}

#[test]
fn the_screen_on_the_front_page_is_real() {
    let screen = Player::with(None, Theme::MONO)
        .click_on("Built-in")
        .click_on("Puzzle 2")
        .press("n67nl3iii")
        .screen();
    assert!(
        include_str!("../../../../../../README.md").contains(screen.trim_matches('\n')),
        "{screen}"
    );
}
