#![doc = include_str!("../README.md")]

mod board;
mod error;
mod layout;
mod options;
mod page;
mod pdf;
mod puzzle;
mod svg;
mod title;

pub use error::Error;
pub use layout::Sheet;
pub use options::{Options, Paper};
pub use puzzle::Puzzle;
pub use title::Title;

/// The key comes last, so all the puzzles of a sheet are held at once.
pub const MAX_PUZZLES: usize = 5000;
