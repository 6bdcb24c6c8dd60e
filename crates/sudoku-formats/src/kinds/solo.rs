//! Game IDs of Simon Tatham's Solo: `parameters:givens[,region walls][,cage walls,sums]`.
//!
//! In the givens and sums, a number is a cell, `a` to `z` are 1 to 26 blanks, and `_` parts two
//! numbers. The walls list the inner edges, first those within each row and then those within each
//! column, and one last wall: `_` is a wall, `a` to `y` are 1 to 25 open edges and then a wall, and
//! `z` is 26 open edges.

use std::fmt::Display;

use sudoku_core::kind::{BoxShape, Cage, KindError, Layout, Puzzle, Square, Symbols};

use super::{FormatError, cells};

/// The run that `z` stands for.
const LONGEST_RUN: usize = 26;
/// Solo has no larger killers.
const LARGEST_KILLER: usize = 9;

/// What the parameters say of the rules. Other letters set the symmetry and the difficulty.
pub(crate) struct Parameters {
    boxes: BoxShape,
    has_diagonals: bool,
    is_killer: bool,
}

impl Parameters {
    /// Reads `2x3`, `9jxk`, `3x3db` and the like.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (first, rest) = leading_number(text)?;
        let second = rest.strip_prefix('x').and_then(leading_number);
        let letters = second.map_or(rest, |(_, letters)| letters);
        let second = second.map(|(number, _)| number);
        // A jigsaw is said to have boxes one row high.
        let boxes = if letters.contains('j') || second == Some(1) {
            BoxShape { height: 1, width: first.saturating_mul(second.unwrap_or(1)) }
        } else {
            BoxShape { height: first, width: second.unwrap_or(first) }
        };
        let is_plain = letters.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_plain.then(|| Self {
            boxes,
            has_diagonals: letters.contains('x'),
            is_killer: letters.contains('k'),
        })
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.boxes == BoxShape { height: 3, width: 3 } && !self.has_diagonals && !self.is_killer
    }

    /// The puzzle that the rest of the ID spells.
    pub(crate) fn read(&self, description: &str) -> Result<Puzzle, FormatError> {
        let mut layout = Layout::with_boxes(self.boxes)?;
        let size = layout.size();
        let mut parts = description.split(',');
        let mut part = |name| parts.next().ok_or_else(|| damaged(format!("it has no {name}")));
        let givens = part("givens")?;
        if self.boxes.height == 1 {
            layout = Layout::jigsaw(size, &read_walls(part("regions")?, size)?)?;
        }
        if self.has_diagonals {
            layout = layout.with_diagonals();
        }
        if self.is_killer {
            let labels = read_walls(part("cages")?, size)?;
            layout = layout.with_cages(read_cages(&labels, part("sums")?, size)?)?;
        }
        if parts.next().is_some() {
            return Err(damaged("it has more parts than its parameters allow"));
        }
        let puzzle = cells::read(layout, &whole_grid(givens, size)?)?;
        Ok(if size > 9 { puzzle.with_symbols(Symbols::NUMBERS) } else { puzzle })
    }
}

fn damaged(detail: impl Display) -> FormatError {
    FormatError::damaged("Solo ID", detail)
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The cells of the givens or the sums, with `.` for a blank.
pub(crate) fn unpack(text: &str) -> Vec<&str> {
    let ends_number = |sign: char| sign.is_ascii_lowercase() || sign == '_';
    let mut cells = Vec::new();
    for piece in text.split_inclusive(ends_number) {
        let number = piece.trim_end_matches(ends_number);
        if !number.is_empty() {
            cells.push(number);
        }
        if let Some(letter @ b'a'..=b'z') = piece.bytes().next_back() {
            cells.extend((b'a'..=letter).map(|_| "."));
        }
    }
    cells
}

fn whole_grid(text: &str, size: usize) -> Result<Vec<&str>, KindError> {
    let cells = unpack(text);
    if cells.len() == size * size {
        Ok(cells)
    } else {
        Err(KindError::CellCount { size, count: cells.len() })
    }
}

/// The two cells on either side of each inner edge.
fn edges(size: usize) -> impl Iterator<Item = [usize; 2]> {
    let places = (0..size).flat_map(move |line| (1..size).map(move |place| (line, place)));
    let in_rows = places.clone().map(move |(row, at)| [row * size + at - 1, row * size + at]);
    in_rows.chain(places.map(move |(column, at)| [(at - 1) * size + column, at * size + column]))
}

/// For each cell, the first of the cells that open edges join it to.
fn pieces(size: usize, is_wall: &[bool]) -> Vec<usize> {
    let mut labels: Vec<_> = (0..size * size).collect();
    for (cells, _) in edges(size).zip(is_wall).filter(|(_, is_wall)| !**is_wall) {
        let [one, other] = cells.map(|cell| labels[cell]);
        for label in labels.iter_mut().filter(|label| **label == one.max(other)) {
            *label = one.min(other);
        }
    }
    labels
}

fn read_walls(text: &str, size: usize) -> Result<Vec<usize>, FormatError> {
    if let Some(sign) = text.chars().find(|sign| !matches!(sign, '_' | 'a'..='z')) {
        return Err(damaged(format!("`{sign}` stands among its walls")));
    }
    // Some versions of Solo write `z` for one edge less than they read.
    for z_run in [LONGEST_RUN, LONGEST_RUN - 1] {
        let mut is_wall = Vec::new();
        for sign in text.bytes() {
            match sign {
                b'z' => is_wall.extend(vec![false; z_run]),
                b'_' => is_wall.push(true),
                _ => is_wall.extend((b'a'..=sign).map(|_| false).chain([true])),
            }
        }
        if is_wall.len() == edges(size).count() + 1 {
            return Ok(pieces(size, &is_wall));
        }
    }
    Err(damaged(format!("its walls do not fit a {size}x{size} grid")))
}

fn read_cages(labels: &[usize], sums: &str, size: usize) -> Result<Vec<Cage>, FormatError> {
    let sums = whole_grid(sums, size)?;
    let cage = |first: usize| {
        let cells = (first..labels.len()).filter(|&cell| labels[cell] == first);
        let squares = cells.clone().map(|cell| Square::from_index(cell, size)).collect();
        let told: Vec<_> = cells.map(|cell| sums[cell]).filter(|&sum| sum != ".").collect();
        match told[..] {
            [sum] if sum.parse::<u32>().is_ok() => Ok(Cage::new(squares, sum.parse().ok())),
            _ => Err(damaged(format!("{} must have one sum", Cage::new(squares, None)))),
        }
    };
    (0..labels.len()).filter(|&cell| labels[cell] == cell).map(cage).collect()
}

/// The puzzle's ID, or what it has that Solo does not allow.
pub(crate) fn write(puzzle: &Puzzle) -> Result<String, &'static str> {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let mut parts = vec![pack(puzzle.values().iter().map(|&value| value.into()))];
    let mut parameters = match layout.box_shape() {
        Some(BoxShape { height, width }) => format!("{height}x{width}"),
        None => {
            parts.push(write_walls(layout.regions(), size).ok_or("a region in several pieces")?);
            format!("{size}j")
        }
    };
    if layout.has_diagonals() {
        parameters.push('x');
    }
    if !layout.cages().is_empty() {
        parameters.push('k');
        parts.extend(write_cages(layout)?);
    }
    Ok(format!("{parameters}:{}", parts.join(",")))
}

fn write_cages(layout: &Layout) -> Result<[String; 2], &'static str> {
    let size = layout.size();
    if size > LARGEST_KILLER {
        return Err("a killer larger than 9x9");
    }
    let (mut labels, mut sums) = (vec![None; size * size], vec![0; size * size]);
    for (label, cage) in layout.cages().iter().enumerate() {
        let [first, _, ..] = cage.squares() else { return Err("a cage of one cell") };
        sums[first.index(size)] = cage.sum().ok_or("a cage with no sum")?;
        cage.squares().iter().for_each(|square| labels[square.index(size)] = Some(label));
    }
    let labels: Vec<_> = labels.into_iter().collect::<Option<_>>().ok_or("a cell in no cage")?;
    Ok([write_walls(&labels, size).ok_or("a cage in several pieces")?, pack(sums.into_iter())])
}

/// The letter of a run of 1 to 26.
fn run_letter(run: usize) -> char {
    char::from(b'a' + (run - 1) as u8)
}

fn pack(numbers: impl Iterator<Item = u32>) -> String {
    let mut text = String::new();
    for run in numbers.collect::<Vec<_>>().chunk_by(|one, next| (*one == 0) == (*next == 0)) {
        if run[0] == 0 {
            text.extend(run.chunks(LONGEST_RUN).map(|blanks| run_letter(blanks.len())));
        } else {
            text += &run.iter().map(u32::to_string).collect::<Vec<_>>().join("_");
        }
    }
    text
}

/// The walls between cells with different labels; `None` if they would cut a label's cells apart.
fn write_walls(labels: &[usize], size: usize) -> Option<String> {
    let mut is_wall: Vec<_> =
        edges(size).map(|[one, other]| labels[one] != labels[other]).collect();
    let first_with_label = |label| labels.iter().position(|other| other == label);
    if !labels.iter().filter_map(first_with_label).eq(pieces(size, &is_wall)) {
        return None;
    }
    is_wall.push(true);
    let mut text = String::new();
    for run in is_wall.split_inclusive(|&is_wall| is_wall) {
        let open = run.len() - 1;
        text += &"z".repeat(open / LONGEST_RUN);
        text.push(if open % LONGEST_RUN == 0 { '_' } else { run_letter(open % LONGEST_RUN) });
    }
    Some(text)
}
