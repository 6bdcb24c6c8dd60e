//! What a title, a column's name or a key says that a grid is.

/// In order of strength: of two titles above a grid, the stronger one holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Unknown,
    /// A grid, of no stated kind.
    Grid,
    Puzzle,
    /// Stronger than a puzzle, for the sake of "Answer to puzzle 9".
    Solution,
    /// The game so far, or marks that go with it.
    State,
}

const SOLUTION: &str = "solution solved answer output result completed \
                        lösung lösungen solución solucion soluzione oplossing solução";
const PUZZLE: &str =
    "puzzle quiz quizze question clue given problem initial start unsolved input original mission";
const GRID: &str = "grid board sudoku cell value";
/// The names of sections and keys, in full.
const STATE: &str = "state current progress notes marks pencilmarks cellpencilmarks candidates \
                     moves history colours colors";

impl Role {
    /// The role of a title. Only a section's heading, such as `[State]`, can call a grid a state.
    pub(crate) fn of_title(title: &str) -> Self {
        match section(title) {
            Some(name) => Self::of_name(name),
            None => Self::of_words(title),
        }
    }

    /// The role of a key, a column or a section.
    pub(crate) fn of_name(name: &str) -> Self {
        let whole: String = words(name).collect();
        if STATE.split(' ').any(|state| state == whole) {
            Self::State
        } else {
            Self::of_words(name)
        }
    }

    /// The role of a name that is one word, and so is no sentence that happens to hold it.
    pub(crate) fn of_word(name: &str) -> Self {
        if name.chars().all(char::is_alphabetic) { Self::of_name(name) } else { Self::Unknown }
    }

    fn of_words(text: &str) -> Self {
        let role = |word: String| {
            let singular = word.strip_suffix('s').unwrap_or(&word);
            let lists = [(Self::Solution, SOLUTION), (Self::Puzzle, PUZZLE), (Self::Grid, GRID)];
            let found = lists.iter().find(|(_, list)| list.split(' ').any(|one| one == singular));
            found.map_or(Self::Unknown, |&(role, _)| role)
        };
        words(text)
            .filter(|word| word.len() >= "grid".len())
            .map(role)
            .max()
            .unwrap_or(Self::Unknown)
    }

    /// Whether a grid is expected under this name.
    pub(crate) fn names_a_grid(self) -> bool {
        matches!(self, Self::Grid | Self::Puzzle | Self::Solution)
    }
}

/// The name in a heading such as `[Puzzle]`.
pub(crate) fn section(title: &str) -> Option<&str> {
    title.trim().strip_prefix('[')?.strip_suffix(']')
}

/// The words of a text in lower case, those of `solved_grid` and `solvedGrid` too.
fn words(text: &str) -> impl Iterator<Item = String> {
    let mut letters = text.chars().peekable();
    std::iter::from_fn(move || {
        let mut last = letters.find(|letter| letter.is_alphabetic())?;
        let mut word = String::from(last);
        while let Some(letter) = letters
            .next_if(|next| next.is_alphabetic() && !(last.is_lowercase() && next.is_uppercase()))
        {
            word.push(letter);
            last = letter;
        }
        Some(word.to_lowercase())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn role_words_match_whole() {
        for (title, role) in [
            ("High resolution scan", Role::Unknown),
            ("Answer to puzzle 9", Role::Solution),
            ("solvedGrid", Role::Solution),
            ("UNSOLVED_2", Role::Puzzle),
            ("quizzes", Role::Puzzle),
            ("board1", Role::Grid),
            ("[Pencil marks]", Role::State),
            ("Total marks", Role::Unknown),
            ("[State of the art]", Role::Unknown),
        ] {
            assert_eq!(Role::of_title(title), role, "{title}");
        }
    }
}
