//! The rules of the game and its save format, with no files, clock or terminal.
//!
//! The program adds those: a folder of saves, the line game and the full screen.

pub mod game;
pub mod save;
