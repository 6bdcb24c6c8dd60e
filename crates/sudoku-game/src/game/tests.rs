use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sudoku_core::grid::{CellSet, Digit, DigitSet};

use super::*;

pub(crate) const PUZZLE: &str =
    "000000920540030100008057004050080003903046800100300040070400000361079080000060037";
pub(crate) const SOLUTION: &str =
    "736814925549632178218957364654281793923746851187395246875423619361579482492168537";

/// E3, E4, F3 and F4 hold 3 and 7 either way round.
pub(crate) const TWO_SOLUTIONS: &str =
    "73681492554963217821895736465428179392..4685118..95246875423619361579482492168537";

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// The game after some actions, separated by `;`.
pub(crate) fn played_on(puzzle: &str, actions: &str) -> Game {
    let mut game = Game::new(format!("{puzzle:.<81}").parse().unwrap());
    for action in actions.split_terminator(';') {
        game.apply(&action.parse().unwrap()).unwrap();
    }
    game
}

fn after(actions: &str) -> Position {
    played_on(PUZZLE, actions).position
}

pub(crate) fn seeded() -> Config {
    Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Actions on the top rows, so that they meet one another.
pub(crate) fn actions() -> impl Strategy<Value = Vec<Action>> {
    let cell = || (0..3usize, 0..9usize).prop_map(|(row, column)| Cell::new(row, column).unwrap());
    let digit = || (1..=9u8).prop_map(|value| Digit::new(value).unwrap());
    let several = prop::collection::vec;
    let played = prop_oneof![
        8 => (cell(), digit()).prop_map(|(cell, digit)| Move::Enter(cell, digit)),
        3 => cell().prop_map(Move::Erase),
        4 => (cell(), several(digit(), 0..4))
            .prop_map(|(cell, notes)| Move::Note(cell, notes.into_iter().collect())),
        2 => prop::collection::vec((cell(), digit()), 1..4).prop_map(|out| Move::RuleOut(out.into())),
        1 => Just(Move::FillNotes),
        1 => Just(Move::FillAllNotes),
        1 => Just(Move::Restart),
        1 => Just(Move::ClearColours),
        1 => (cell(), prop::option::of(prop::sample::select(Colour::ALL)))
            .prop_map(|(cell, colour)| Move::Colour(cell, colour)),
        1 => (cell(), cell(), digit())
            .prop_map(|(one, other, digit)| Move::Each([Move::Enter(one, digit), Move::Erase(other)].into())),
    ];
    let action = prop_oneof![
        5 => played.prop_map(Action::Play),
        2 => Just(Action::Undo),
        1 => Just(Action::Redo),
    ];
    prop::collection::vec(action, 0..60)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_and_redo_walk_through_the_very_positions_played(actions in actions()) {
        // The plain reference: a list of whole positions, and a place in it.
        let mut game = played_on(PUZZLE, "");
        let (mut positions, mut place) = (vec![game.position.clone()], 0);
        for action in &actions {
            match (game.apply(action), action) {
                (Err(_), _) => {}
                (Ok(()), Action::Undo) => place -= 1,
                (Ok(()), Action::Redo) => place += 1,
                (Ok(()), Action::Play(_)) => {
                    place += 1;
                    positions.splice(place.., [game.position.clone()]);
                }
            }
            prop_assert_eq!(&game.position, &positions[place]);
            prop_assert_eq!(game.can_undo(), place > 0);
            prop_assert_eq!(game.can_redo(), place + 1 < positions.len());
        }
        actions.iter().for_each(|_| _ = game.apply(&Action::Undo));
        prop_assert_eq!(&game.position, &after(""));
        actions.iter().for_each(|_| _ = game.apply(&Action::Redo));
        prop_assert_eq!(Some(&game.position), positions.last());
    }

    #[test]
    fn no_action_changes_a_given(actions in actions()) {
        let (mut game, puzzle) = (played_on(PUZZLE, ""), PUZZLE.parse::<Grid>().unwrap());
        for action in &actions {
            _ = game.apply(action);
            prop_assert!(puzzle.digits().all(|(cell, given)| game.position.digit(cell) == Some(given)));
        }
        prop_assert_eq!(game.position.puzzle(), &puzzle);
    }

    #[test]
    fn every_action_reads_back_from_its_spelling(actions in actions()) {
        for action in actions {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}

#[test]
fn a_refused_action_names_its_reason_and_changes_nothing() {
    let start = played_on(PUZZLE, "A1 7");
    for (action, refusal) in [
        ("A7 1", Refusal::Given),
        ("A7 9", Refusal::Given),
        ("A7 0", Refusal::Given),
        ("note A7 1", Refusal::Given),
        ("note A1 1", Refusal::Filled(cell("A1"))),
        ("A1 7", Refusal::NoChange),
        ("A2 0", Refusal::NoChange),
        ("redo", Refusal::NothingToRedo),
    ] {
        let mut game = start.clone();
        assert_eq!(game.apply(&action.parse().unwrap()), Err(refusal), "{action}");
        assert_eq!(game, start);
    }
    assert_eq!(played_on(PUZZLE, "").apply(&Action::Undo), Err(Refusal::NothingToUndo));
    let again = "A1 7".parse().unwrap();
    assert_eq!(played_on(PUZZLE, "A1 7; A2 3").apply(&again), Err(Refusal::NoChange));
}

#[test]
fn an_entry_cleans_the_notes_of_its_peers_unless_it_clashes() {
    let noted = "note A2 679; note I1 27; note D3 27;";
    let position = after(&format!("{noted} A1 7"));
    assert_eq!(
        ["A2", "I1", "D3"].map(|name| position.notes(cell(name))),
        ["69", "2", "27"].map(digits)
    );
    assert_eq!(after(&format!("{noted} A1 9")).notes(cell("A2")), digits("679"));
}

#[test]
fn erasing_takes_the_digit_first_and_then_the_notes() {
    assert_eq!(after("note A1 67; A1 7").notes(cell("A1")), DigitSet::EMPTY);
    assert_eq!(after("note A1 67; A1 7; A1 0"), after("note A1 67"));
    assert_eq!(after("note A1 67; A1 7; A1 0; A1 0"), after(""));
}

#[test]
fn filling_notes_every_candidate_not_ruled_out() {
    assert_eq!(after("note A1 1; fill").notes(cell("A1")), digits("67"));
    assert_eq!(after("exclude A1 6; fill").notes(cell("A1")), digits("7"));
    assert_eq!(after("fill; exclude A1 6").notes(cell("A1")), digits("7"));
}

#[test]
fn filling_leaves_out_what_the_player_crossed_out_of_complete_notes() {
    let notes =
        |actions: &str| after(&format!("{actions}; note A2 1; note A2 0; fill")).notes(cell("A1"));
    assert_eq!(["fill; note A1 7", "note A1 67; note A1 7"].map(notes), [digits("7"); 2]);
    for forgotten in [
        "note A1 6; note A1 7",
        "fill; note A1 7; A1 0",
        "fill; note A1 7; note A1 67",
        "fill; note A1 7; fill all",
        "fill; A3 6; A3 0",
    ] {
        assert_eq!(notes(forgotten), digits("67"), "{forgotten}");
    }
}

#[test]
fn any_cell_can_be_coloured() {
    let coloured = "colour A7 blue; colour A1 green; A1 7";
    let colours = |actions: &str| ["A1", "A7"].map(|name| after(actions).colour(cell(name)));
    assert_eq!(colours(coloured), [Some(Colour::Green), Some(Colour::Blue)]);
    assert_eq!(colours(&format!("{coloured}; colour A1 none")), [None, Some(Colour::Blue)]);
    assert_eq!(colours(&format!("{coloured}; colour none")), [None; 2]);
}

#[test]
fn a_note_is_toggled_in_several_cells_by_one_move() {
    let cells = ["A1", "A2", "A7"].map(cell).into_iter().collect();
    let toggled = |actions| after(actions).toggle_note(cells, Digit::new(1).unwrap()).to_string();
    assert_eq!(toggled("note A1 16"), "note A1 16 & note A2 1");
    assert_eq!(toggled("note A1 16 & note A2 1"), "note A1 6 & note A2 0");
    assert_eq!(after("A1 7 & A7 1 & A2 3"), after("A1 7; A2 3"));
    assert_eq!(after("A1 7 & A2 3; undo"), after(""));
}

#[test]
fn a_position_begun_elsewhere_has_its_entries_and_marks_and_no_history() {
    let mut start = InPlay::new(PUZZLE.parse().unwrap());
    start.enter(cell("A2"), Digit::new(3).unwrap());
    assert_eq!(Position::begun(Rules::default(), &start), after("A2 3"));
    start.mark(cell("A1"), digits("7"));
    let game = Game::begun(Rules::default(), &start);
    assert_eq!(game.position, after("A2 3; fill; note A1 7"));
    assert!(!game.can_undo());
}

#[test]
fn what_was_ruled_out_lasts_as_long_as_the_entries_it_may_rest_on() {
    let ruled_out =
        |later: &str| after(&format!("A2 3; exclude A1 6; {later}")).ruled_out(cell("A1"));
    assert_eq!(ruled_out("I1 2; I1 4; I1 0"), digits("6"));
    assert_eq!(["A2 0", "A2 1"].map(ruled_out), [DigitSet::EMPTY; 2]);
    assert_eq!(ruled_out("A2 0; undo"), digits("6"));
}

#[test]
fn restarting_is_a_move_that_can_be_undone() {
    assert_eq!(after("A1 7; fill; exclude A2 1; restart"), after(""));
    assert_eq!(after("A1 7; restart; undo"), after("A1 7"));
}

#[test]
fn only_a_full_correct_grid_wins() {
    let nearly = format!(".{}", &SOLUTION[1..]);
    let won = |actions| played_on(&nearly, actions).position.is_won();
    assert_eq!(["", "A1 1", "A1 7"].map(won), [false, false, true]);
}

#[test]
fn both_ends_of_a_clash_are_clashing() {
    let position = after("A1 9");
    let clashing = Cell::all().filter(|&cell| position.clashes(cell));
    assert!(clashing.eq(["A1", "A7", "E1"].map(cell)));
}

#[test]
fn a_digit_written_too_often_has_none_remaining() {
    let remaining = |puzzle: &str| played_on(puzzle, "").position.remaining(Digit::new(1).unwrap());
    assert_eq!([0, 8, 9, 10].map(|times| remaining(&"1".repeat(times))), [9, 1, 0, 0]);
}

#[test]
fn a_change_of_digits_hides_the_notes_that_it_tidied() {
    let changed = |actions| after(actions).changed_since(&after("note A2 37"));
    assert_eq!(changed("note A2 37; A1 7"), CellSet::of(cell("A1")));
    assert_eq!(changed("note A2 3"), CellSet::of(cell("A2")));
    assert_eq!(changed("note A2 37"), CellSet::EMPTY);
}
