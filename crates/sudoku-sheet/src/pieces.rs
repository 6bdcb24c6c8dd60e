//! Cages and regions whose squares do not all touch. Their pieces are marked with a shared letter.

use sudoku_core::kind::{House, HouseKind, Layout, MAX_SIZE, Square};

/// The squares of each region of a jigsaw.
pub(crate) fn regions(layout: &Layout) -> impl Iterator<Item = &[Square]> {
    layout.houses().iter().filter(|house| house.kind() == HouseKind::Region).map(House::squares)
}

/// The first square of each piece that is joined edge to edge. The squares come in reading order.
pub(crate) fn piece_starts(squares: &[Square]) -> Vec<Square> {
    let (mut starts, mut reached) = (Vec::new(), Vec::new());
    for &start in squares {
        if reached.contains(&start) {
            continue;
        }
        starts.push(start);
        let mut waiting = vec![start];
        while let Some(square) = waiting.pop() {
            if squares.contains(&square) && !reached.contains(&square) {
                reached.push(square);
                waiting.extend(square.neighbours(MAX_SIZE));
            }
        }
    }
    starts
}

/// `a` to `z`, then `aa`, `ab` and so on, without the letters that look like digits.
pub(crate) fn letters(index: usize) -> String {
    const ALPHABET: &[u8] = b"abcdefhkmnprstuvwxyz";
    let count = ALPHABET.len();
    let mut text = if index < count { String::new() } else { letters(index / count - 1) };
    text.push(char::from(ALPHABET[index % count]));
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_that_touch_only_at_a_corner_are_separate_pieces() {
        let squares = [[0, 0], [0, 2], [1, 0], [1, 1], [1, 2], [2, 3]];
        let squares = squares.map(|[row, column]| Square::new(row, column));
        assert_eq!(piece_starts(&squares), [squares[0], squares[5]]);
    }

    #[test]
    fn letters_go_on_past_z() {
        assert_eq!([0, 19, 20, 21, 40].map(letters), ["a", "z", "aa", "ab", "ba"]);
    }
}
