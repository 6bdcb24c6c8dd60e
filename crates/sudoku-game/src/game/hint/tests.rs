use super::*;
use crate::game::tests::{PUZZLE, SOLUTION, TWO_SOLUTIONS, cell, played_on};
use crate::game::{Action, Game};

const NAKED_SINGLE: &str = include_str!("../../../puzzles/5.txt");
const X_WING: &str = include_str!("../../../puzzles/7.txt");
const CHAIN: &str = include_str!("../../../puzzles/10.txt");
/// It needs a unique rectangle.
const RECTANGLE: &str =
    "4.9.......5....6..6..8.19..8.726.3....3.4.5....6.372.9..16.2..3..4....9.......7.6";

fn hint(game: &Game) -> Hint {
    Hint::new(game.position()).unwrap()
}

fn follow(game: &mut Game) -> Hint {
    let hint = hint(game);
    game.apply(&Action::Play(hint.advice().clone())).unwrap();
    hint
}

/// Follows the hints to a win.
fn follow_all(mut game: Game) -> Vec<Hint> {
    let hints =
        (0..500).map_while(|_| (!game.position().is_won()).then(|| follow(&mut game))).collect();
    assert!(game.position().is_won());
    hints
}

/// A built-in puzzle, whose lines read as moves.
fn built_in(file: &str) -> Game {
    Game::new(played_on("", &file.replace('\n', ";")).position().grid())
}

fn played_up_to(file: &str, technique: &str) -> Game {
    let mut game = built_in(file);
    let is_wanted = |hint: &Hint| hint.text(Stage::Technique).starts_with(technique);
    for earlier in follow_all(game.clone()).iter().take_while(|hint| !is_wanted(hint)) {
        game.apply(&Action::Play(earlier.advice().clone())).unwrap();
    }
    game
}

/// Each marked cell with its mark and candidates: `*A1 >A2(35)`.
fn marks(hint: &Hint, stage: Stage) -> String {
    let marked = |cell| {
        let digits: String = hint.candidates(cell).iter().map(|digit| digit.to_string()).collect();
        let digits = if digits.is_empty() { digits } else { format!("({digits})") };
        Some(format!("{}{}{digits}", hint.mark(cell, stage)?.symbol(), cell_name(cell)))
    };
    Cell::all().filter_map(marked).collect::<Vec<_>>().join(" ")
}

fn told(hint: &Hint) -> String {
    let stages = [Stage::Where, Stage::Technique, Stage::Step];
    stages
        .map(|stage| format!("{} {}\n  {}\n", stage.number(), hint.text(stage), marks(hint, stage)))
        .concat()
}

#[test]
fn each_kind_of_hint_has_its_words_and_marks() {
    let games = [
        played_on(PUZZLE, "A1 6; A2 1"),
        played_on(PUZZLE, "A1 9"),
        played_on(&format!(".{}", &SOLUTION[1..]), ""),
        played_on(PUZZLE, ""),
        played_up_to(NAKED_SINGLE, "Naked single"),
        played_up_to(X_WING, "X-Wing"),
        played_on(TWO_SOLUTIONS, ""),
    ];
    insta::assert_snapshot!(games.map(|game| told(&hint(&game))).join("\n"));
}

#[test]
fn a_won_game_and_a_puzzle_with_no_solution_have_no_hint() {
    assert!(Hint::new(played_on(SOLUTION, "").position()).is_none());
    assert!(Hint::new(played_on(&PUZZLE.replacen('0', "6", 1), "A2 3").position()).is_none());
}

#[test]
fn hints_that_only_remove_candidates_make_progress_with_or_without_notes() {
    let mut noted = built_in(CHAIN);
    noted.apply(&Action::Play(Move::FillNotes)).unwrap();
    let [without, with] = [built_in(CHAIN), noted].map(follow_all);
    assert!(without.iter().map(Hint::advice).eq(with.iter().map(Hint::advice)));
    assert_eq!(without.iter().filter(|hint| !hint.only_rules_out()).count(), 51);
    let says = |words| without.iter().any(|hint| hint.text(Stage::Step).contains(words));
    assert!(says("ruled out earlier"));
}

#[test]
fn a_step_already_crossed_out_of_full_notes_is_passed_over() {
    let mut game = played_up_to(X_WING, "X-Wing");
    let x_wing = hint(&game);
    assert_eq!(x_wing.technique(), Some(Technique::XWing));
    let cross_out = |game: &mut Game| {
        for cell in Cell::all() {
            let candidates = game.position().grid().candidates(cell).iter();
            let kept = candidates.filter(|&digit| !x_wing.rules_out(cell, digit)).collect();
            if x_wing.mark(cell, Stage::Step) == Some(Mark::Target) {
                game.apply(&Action::Play(Move::Note(cell, kept))).unwrap();
            }
        }
    };
    cross_out(&mut game);
    assert_eq!(hint(&game).advice(), x_wing.advice(), "a few notes prove nothing");
    game.apply(&Action::Play(Move::FillNotes)).unwrap();
    assert_eq!(hint(&game).advice(), x_wing.advice());
    cross_out(&mut game);
    assert_ne!(hint(&game).advice(), x_wing.advice());
}

#[test]
fn wrong_notes_and_an_edited_save_cannot_mislead_a_hint() {
    let game = played_on(PUZZLE, "fill; note A6 1; exclude A6 4");
    assert_eq!(hint(&game).advice(), &Move::Enter(cell("A6"), Digit::new(4).unwrap()));
}

#[test]
fn uniqueness_is_assumed_only_of_a_puzzle_that_has_it() {
    let uses_it = |game| {
        follow_all(game).iter().any(|hint| hint.text(Stage::Technique).starts_with("Unique"))
    };
    assert!(uses_it(played_on(RECTANGLE, "")));
    // The same digits, but as entries on an empty grid.
    let mut game = played_on("", "");
    for (cell, digit) in RECTANGLE.parse::<Grid>().unwrap().digits() {
        game.apply(&Action::Play(Move::Enter(cell, digit))).unwrap();
    }
    let hints = follow_all(game.clone());
    assert!(!uses_it(game));
    assert!(hints.iter().all(|hint| !hint.text(Stage::Technique).starts_with("No technique")));
}

#[test]
fn every_technique_has_a_lesson_of_its_kind() {
    let lessons = Technique::ALL
        .iter()
        .map(|&technique| format!("{}: {}\n", technique.name(), lesson(technique)));
    insta::assert_snapshot!(lessons.collect::<String>());
}

#[test]
fn past_the_techniques_a_hint_says_so_and_still_makes_progress() {
    let beyond =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let hints = follow_all(played_on(beyond, ""));
    let search = hints.iter().find(|hint| hint.text(Stage::Technique).contains("trial and error"));
    assert!(search.unwrap().text(Stage::Step).starts_with("Every other candidate of "));
    assert!(!hints.iter().any(|hint| matches!(hint.advice(), Move::Erase(_))));
}
