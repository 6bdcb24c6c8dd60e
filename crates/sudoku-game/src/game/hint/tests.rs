use super::*;
use crate::game::tests::{PUZZLE, SOLUTION, TWO_SOLUTIONS, played_on};
use crate::game::{Action, Game, cell_name};

const NAKED_SINGLE: &str = include_str!("../../../puzzles/5.txt");
const XY_WING: &str = include_str!("../../../puzzles/8.txt");
const CHAIN: &str = include_str!("../../../puzzles/10.txt");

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
        played_on(PUZZLE, "fill; note A1 6"),
        played_on(&format!(".{}", &SOLUTION[1..]), ""),
        played_on(PUZZLE, ""),
        played_up_to(NAKED_SINGLE, "Naked single"),
        played_up_to(XY_WING, "XY-Wing"),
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
    let mut game = played_up_to(XY_WING, "XY-Wing");
    let wing = hint(&game);
    assert_eq!(wing.technique(), Some(Technique::XyWing));
    let cross_out = |game: &mut Game| {
        for cell in Cell::all() {
            let candidates = game.position().grid().candidates(cell).iter();
            let kept = candidates.filter(|&digit| !wing.rules_out(cell, digit)).collect();
            if wing.mark(cell, Stage::Step) == Some(Mark::Target) {
                game.apply(&Action::Play(Move::Note(cell, kept))).unwrap();
            }
        }
    };
    game.apply(&Action::Play(Move::FillNotes)).unwrap();
    assert_eq!(hint(&game).advice(), wing.advice());
    cross_out(&mut game);
    assert_ne!(hint(&game).advice(), wing.advice());
}

#[test]
fn a_true_digit_missing_from_the_notes_is_put_back_before_any_step() {
    for (actions, advice) in [
        ("fill; note A6 18", "note A6 148"),
        ("note A6 1", "note A6 14"),
        ("exclude A6 4", "note A6 4"),
        ("fill; note A6 18; A1 6", "A1 0"),
    ] {
        let game = played_on(PUZZLE, actions);
        assert_eq!(hint(&game).advice().to_string(), advice);
        follow_all(game);
    }
}

#[test]
fn a_lone_note_is_not_taken_as_proof() {
    assert_eq!(told(&hint(&played_on(PUZZLE, "note I1 4"))), told(&hint(&played_on(PUZZLE, ""))));
}

#[test]
fn a_chain_alternates_between_false_and_true_candidates_that_are_shown() {
    let hints = follow_all(built_in(CHAIN));
    let with_chain: Vec<_> = hints.iter().filter(|hint| !hint.chain().is_empty()).collect();
    assert!(!with_chain.is_empty());
    for hint in with_chain {
        let chain = hint.chain();
        assert!(chain.windows(2).all(|pair| pair[0].is_true != pair[1].is_true), "{chain:?}");
        assert!(chain.iter().all(|node| hint.candidates(node.cell).contains(node.digit)));
    }
}

#[test]
fn past_the_techniques_a_hint_says_so_and_still_makes_progress() {
    let beyond =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let hints = follow_all(played_on(beyond, ""));
    assert!(hints.iter().any(|hint| hint.technique() == Some(Technique::TrialAndError)));
    assert!(!hints.iter().any(|hint| matches!(hint.advice(), Move::Erase(_))));
}
