//! The whole screen as a state that takes events and draws frames, with no terminal in it.

use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use sudoku_core::grid::Grid;
use sudoku_game::puzzles;
use sudoku_game::save::Save;

use super::input::{self, Input};
use super::menu::{Choice, Menu, Page};
use super::playing::{Playing, Showing};
use super::theme::Theme;
use super::view::{self, Canvas};
use crate::random;
use crate::session::Session;
use crate::store::Store;

pub(super) struct App {
    store: Store,
    theme: Theme,
    /// The game stays open behind the menu, so that not even an unsaved one is lost to a stray Esc.
    play: Option<Playing>,
    menu: Option<Menu>,
    /// What a click does, on the frame last drawn.
    buttons: Vec<(Rect, Input)>,
    too_small: bool,
    quit: bool,
    suspend: bool,
}

impl App {
    /// Starts with this game, or else at the menu.
    pub(super) fn new(session: Option<Session>, store: Store, theme: Theme) -> Self {
        let menu = session.is_none().then(|| Menu::new(Page::Main, &store, None));
        let play = session.map(Playing::new);
        Self {
            store,
            theme,
            play,
            menu,
            buttons: Vec::new(),
            too_small: false,
            quit: false,
            suspend: false,
        }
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

    /// Takes an event, and returns whether the screen needs drawing again.
    pub(super) fn handle(&mut self, event: &Event) -> bool {
        let input = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => input::meaning(*key),
            Event::Mouse(mouse) => self.click(*mouse),
            Event::Resize(..) => return true,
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
    pub(super) fn line_to_copy(&self) -> Option<Grid> {
        let play = self.play.as_ref()?;
        let is_shown = play.showing == Showing::Line && self.menu.is_none() && !self.too_small;
        is_shown.then(|| play.session.position().grid())
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        self.too_small = view::is_too_small(buffer.area);
        let mut canvas = Canvas::new(buffer, self.theme);
        match (&self.menu, &mut self.play) {
            _ if self.too_small => view::too_small(&mut canvas),
            (Some(menu), _) => view::menu(&mut canvas, menu),
            (None, Some(play)) => view::play(&mut canvas, play),
            (None, None) => {}
        }
        self.buttons = canvas.into_buttons();
        if let Some(play) = &mut self.play {
            let in_sight = play.showing == Showing::Board && self.menu.is_none() && !self.too_small;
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
        if let Some(menu) = &mut self.menu {
            if let Some(choice) = menu.obey(input)
                && let Err(error) = self.choose(choice)
                && let Some(menu) = &mut self.menu
            {
                menu.error = Some(format!("{error:#}"));
            }
        } else if self.play.as_mut().is_some_and(|play| play.obey(input)) {
            self.play.take_if(|play| matches!(play.showing, Showing::Won(_)));
            self.open(Page::Main);
        }
    }

    fn open(&mut self, page: Page) {
        self.stop_clock();
        let session = self.play.as_ref().map(|play| &play.session);
        self.menu = Some(Menu::new(page, &self.store, session));
    }

    fn choose(&mut self, choice: Choice) -> anyhow::Result<()> {
        match choice {
            Choice::Quit => self.quit = true,
            Choice::Open(page) => self.open(page),
            Choice::Return if self.play.is_some() => self.menu = None,
            Choice::Return => {}
            Choice::Resume(saved) => self.show(Session::resume(&saved, &self.store)?),
            Choice::Generate(level) => self.start(puzzles::generated(level, random::seed()?)),
            Choice::AnyBuiltIn => self.start(random::built_in()?),
            Choice::Start(save) => self.start(*save),
        }
        Ok(())
    }

    fn start(&mut self, save: Save) {
        self.show(Session::new(save, &self.store));
    }

    fn show(&mut self, session: Session) {
        self.play = Some(Playing::new(session));
        self.menu = None;
    }
}
