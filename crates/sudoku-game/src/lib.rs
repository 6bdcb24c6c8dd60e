//! The game with no files, clock or terminal: its rules, hints, saves and puzzles.
//!
//! A front end holds a [`play::Play`], and passes it the player's actions and the time.
//! `examples/line_game.rs` is a whole game on this library.

pub mod board;
pub mod game;
pub mod lesson;
pub mod play;
pub mod puzzles;
pub mod save;
pub mod wins;
pub mod words;
