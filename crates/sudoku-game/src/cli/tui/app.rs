//! The whole screen as a state that takes events and draws frames, with no terminal in it.

use std::time::Duration;

use anyhow::Context;
use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use sudoku_core::kind::Kind;
use sudoku_game::game::Rules;
use sudoku_game::puzzles;
use sudoku_game::save::Save;

use super::editor::Editor;
use super::input::{self, Input};
use super::menu::{Choice, Menu, Page};
use super::playing::{Playing, Showing};
use super::theme::Theme;
use super::view::{self, Canvas};
use crate::random;
use crate::session::Session;
use crate::store::Store;

/// What is in front.
enum Screen {
    Menu(Menu),
    Editor,
    Game,
}

pub(super) struct App {
    store: Store,
    theme: Theme,
    screen: Screen,
    /// The game and the draft stay behind the menu, so that neither is lost to a stray Esc.
    play: Option<Playing>,
    editor: Option<Editor>,
    /// The kind that the menu is set to.
    kind: Kind,
    /// What a click does, on the frame last drawn.
    buttons: Vec<(Rect, Input)>,
    too_small: bool,
    quit: bool,
    suspend: bool,
}

impl App {
    /// Starts with this game, or else at the menu.
    pub(super) fn new(session: Option<Session>, store: Store, theme: Theme) -> Self {
        let mut app = Self {
            store,
            theme,
            screen: Screen::Game,
            play: None,
            editor: None,
            kind: Kind::CLASSIC,
            buttons: Vec::new(),
            too_small: false,
            quit: false,
            suspend: false,
        };
        match session {
            Some(session) => app.show(session),
            None => app.open(Page::Main),
        }
        app
    }

    pub(super) fn has_quit(&self) -> bool {
        self.quit
    }

    /// Whether the player has pressed Ctrl+Z since this was last asked.
    pub(super) fn take_suspend(&mut self) -> bool {
        std::mem::take(&mut self.suspend)
    }

    /// Stops the clock until the board is next drawn.
    pub(super) fn stop_clock(&mut self) {
        if let Some(play) = &mut self.play {
            play.session.set_running(false);
        }
    }

    /// The game that was open, with its time saved.
    pub(super) fn close(self) -> Option<Session> {
        let mut session = self.play?.session;
        session.save_time();
        Some(session)
    }

    /// A puzzle that was being typed in, as a line.
    pub(super) fn unplayed_draft(&self) -> Option<String> {
        let editor = self.editor.as_ref()?;
        (!editor.is_empty()).then(|| editor.position().to_line())
    }

    /// Takes an event, and returns whether the screen needs drawing again.
    pub(super) fn handle(&mut self, event: &Event) -> bool {
        let input = match (event, &self.screen) {
            (Event::Key(key), _) if key.kind == KeyEventKind::Release => None,
            (Event::Key(key), Screen::Editor) => input::meaning_in_editor(*key),
            (Event::Key(key), _) => input::meaning(*key),
            (Event::Mouse(mouse), _) => self.click(*mouse),
            (Event::Paste(text), Screen::Editor | Screen::Menu(_)) => {
                if let Ok(editor) = self.open_editor() {
                    editor.paste(text);
                }
                return true;
            }
            (Event::Resize(..), _) => return true,
            _ => None,
        };
        match input {
            None => return false,
            Some(Input::Quit) => self.quit = true,
            Some(Input::Suspend) => self.suspend = true,
            Some(_) if self.too_small => {}
            Some(input) => self.obey(input),
        }
        true
    }

    /// Lets time pass, and returns the clock's reading if it runs.
    pub(super) fn tick(&mut self) -> Option<Duration> {
        let session = &mut self.play.as_mut()?.session;
        session.tick();
        session.clock().is_running().then(|| session.clock().played())
    }

    /// The position, while it is shown to be copied.
    pub(super) fn line_to_copy(&self) -> Option<String> {
        let play = self.play.as_ref()?;
        self.is_showing(Showing::Line).then(|| play.session.position().to_line())
    }

    fn is_showing(&self, showing: Showing) -> bool {
        matches!(self.screen, Screen::Game)
            && !self.too_small
            && self.play.as_ref().is_some_and(|play| play.showing == showing)
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        self.too_small = view::is_too_small(buffer.area);
        let mut canvas = Canvas::new(buffer, self.theme);
        match (&self.screen, &mut self.play, &mut self.editor) {
            _ if self.too_small => view::too_small(&mut canvas),
            (Screen::Menu(menu), ..) => view::menu(&mut canvas, menu),
            (Screen::Game, Some(play), _) => view::play(&mut canvas, play),
            (Screen::Editor, _, Some(editor)) => view::editor(&mut canvas, editor),
            _ => {}
        }
        self.buttons = canvas.into_buttons();
        let in_sight = self.is_showing(Showing::Board);
        if let Some(play) = &mut self.play {
            play.session.set_running(in_sight);
        }
    }

    fn click(&self, mouse: MouseEvent) -> Option<Input> {
        let place = Position::new(mouse.column, mouse.row);
        let button = self.buttons.iter().rfind(|(area, _)| area.contains(place));
        match (mouse.kind, button.map(|&(_, input)| input)) {
            (MouseEventKind::Down(MouseButton::Right), Some(Input::Digit(digit))) => {
                Some(Input::OtherDigit(digit))
            }
            (MouseEventKind::Down(MouseButton::Left), input) => input,
            (MouseEventKind::ScrollUp, _) => Some(Input::Scroll(-1)),
            (MouseEventKind::ScrollDown, _) => Some(Input::Scroll(1)),
            _ => None,
        }
    }

    fn obey(&mut self, input: Input) {
        match &mut self.screen {
            Screen::Menu(menu) => {
                if let Some(choice) = menu.obey(input)
                    && let Err(error) = self.choose(choice)
                    && let Screen::Menu(menu) = &mut self.screen
                {
                    menu.error = Some(format!("{error:#}"));
                }
            }
            Screen::Editor if matches!(input, Input::Back | Input::Menu) => self.open(Page::Main),
            Screen::Editor => {
                if let Some(save) = self.editor.as_mut().and_then(|editor| editor.obey(input)) {
                    self.editor = None;
                    self.show(Session::kept(save, &self.store));
                }
            }
            Screen::Game => {
                if self.play.as_mut().is_some_and(|play| play.obey(input)) {
                    self.play.take_if(|play| matches!(play.showing, Showing::Won(_)));
                    self.open(Page::Main);
                }
            }
        }
    }

    fn choose(&mut self, choice: Choice) -> anyhow::Result<()> {
        match choice {
            Choice::Quit => self.quit = true,
            Choice::Open(page) => self.open(page),
            Choice::Return if self.play.is_some() => self.screen = Screen::Game,
            Choice::Return => {}
            Choice::Resume(saved) => self.show(Session::resume(&saved, &self.store)?),
            Choice::SetKind(kind) => self.set_kind(kind),
            Choice::TypeIn => _ = self.open_editor()?,
            Choice::Generate(level) => {
                self.start(puzzles::generated(self.kind, level, random::seed()?)?);
            }
            Choice::AnyBuiltIn => self.start(random::built_in()?),
            Choice::Start(save) => self.start(*save),
        }
        Ok(())
    }

    fn menu(&self, page: Page) -> Menu {
        Menu::new(page, self.kind, &self.store, self.play.as_ref().map(|play| &play.session))
    }

    fn open(&mut self, page: Page) {
        self.stop_clock();
        self.screen = Screen::Menu(self.menu(page));
    }

    fn set_kind(&mut self, kind: Kind) {
        self.kind = kind;
        let mut menu = self.menu(Page::Main);
        // The line on which the player stands stays chosen, if this kind has it too.
        if let Screen::Menu(old) = &self.screen {
            let label = &old.items[old.selected].label;
            menu.selected =
                menu.items.iter().position(|item| item.label == *label).unwrap_or(menu.selected);
        }
        self.screen = Screen::Menu(menu);
    }

    /// Goes on with the draft, unless the menu has been set to another kind since it was begun.
    fn open_editor(&mut self) -> anyhow::Result<&mut Editor> {
        let editor = match self.editor.take() {
            Some(editor) if editor.kind_asked_for == self.kind => editor,
            _ => Editor::new(Rules::new(
                self.kind.layout().context("this kind cannot be typed in")?,
            )?),
        };
        self.screen = Screen::Editor;
        Ok(self.editor.insert(editor))
    }

    fn start(&mut self, save: Save) {
        self.show(Session::new(save, &self.store));
    }

    fn show(&mut self, session: Session) {
        let kind = session.position().rules().kind();
        if kind.layout().is_some() {
            self.kind = kind;
        }
        self.play = Some(Playing::new(session));
        self.screen = Screen::Game;
    }
}
