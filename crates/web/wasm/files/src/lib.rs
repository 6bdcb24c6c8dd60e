//! All that reads users' files. It is large, so it is fetched only when there is one to read.

pub mod checking;
pub mod marking;
pub mod puzzles;
