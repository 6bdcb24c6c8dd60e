use super::*;
use crate::grid::{Cell, Digit};
use crate::kind::Layout;
use crate::kind::fixtures::cage;
use crate::logic::Technique;
use crate::logic::fixtures::cells;

const PUZZLE: &str =
    "......92.54..3.1....8.57..4.5..8...39.3.468..1..3...4..7.4.....361.79.8.....6..37";
const SOLUTION: &str =
    "736814925549632178218957364654281793923746851187395246875423619361579482492168537";

/// A puzzle after some moves: `A1=6` enters a digit, and `A1-7` rules one out.
fn played(puzzle: &str, moves: &str) -> InPlay {
    let mut play = InPlay::new(format!("{puzzle:.<81}").parse().unwrap());
    for text in moves.split_whitespace() {
        let (cell, digit) =
            (text[..2].parse().unwrap(), Digit::new(text[3..].parse().unwrap()).unwrap());
        if text.contains('=') { play.enter(cell, digit) } else { play.rule_out(cell, digit) }
    }
    play
}

fn hint(puzzle: &str, moves: &str) -> Hint {
    Hint::new(&played(puzzle, moves), Options::default())
}

fn listed(hint: &Hint) -> Vec<String> {
    let told = |m: &Mistake| {
        format!("{} {} {}", m.kind().name(), m.cell().named(Notation::Lettered), m.digit())
    };
    hint.mistakes().iter().map(told).collect()
}

/// Follows hints until they end, and gives their techniques.
fn follow(play: &mut InPlay, next: impl Fn(&InPlay) -> Hint) -> Vec<Technique> {
    let mut techniques = Vec::new();
    while let Some(step) = next(play).step() {
        step.removals().for_each(|(cell, digit)| play.rule_out(cell, digit));
        if let Some((cell, digit)) = step.placement() {
            play.enter(cell, digit);
        }
        techniques.push(step.technique());
    }
    assert_eq!(next(play).status(), HintStatus::Solved);
    techniques
}

#[test]
fn each_status_has_its_words() {
    let hints = [
        hint(PUZZLE, ""),
        hint(PUZZLE, "A1=6"),
        hint(PUZZLE, "A1=9"),
        hint(PUZZLE, "A1-7"),
        hint(SOLUTION, ""),
        hint("11", ""),
        hint("1", ""),
    ];
    let told = hints.map(|hint| {
        let texts = Stage::ALL.map(|stage| hint.text(stage, Notation::Lettered));
        format!("{}\n  {}", hint.status().name(), texts.join("\n  "))
    });
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn wrong_entries_come_first_and_then_wrong_marks() {
    let hint = hint(PUZZLE, "A1-7 A2=3 I2=2 I1=9 A3-1");
    assert_eq!(listed(&hint), ["entry I1 9", "entry I2 2", "note A1 7"]);
    assert_eq!([hint.region(), hint.targets(), hint.witnesses()], ["I1", "I1", "E1"].map(cells));
    assert_eq!(hint.step(), None);
}

#[test]
fn a_mark_that_a_wrong_entry_pushed_out_is_not_a_second_mistake() {
    assert_eq!(listed(&hint(PUZZLE, "A1=6 A3-6")), ["entry A1 6"]);
}

#[test]
fn a_step_marks_its_house_its_reasons_and_its_target() {
    let hint = hint(PUZZLE, "");
    let marks = [hint.region(), hint.witnesses(), hint.targets()];
    assert_eq!(marks, ["A4 A5 A6 B4 B5 B6 C4 C5 C6", "B2 E5 G4", "A6"].map(cells));
}

#[test]
fn hints_go_on_from_the_marks_and_past_the_techniques_to_the_end() {
    let beyond =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let techniques = follow(&mut played(beyond, ""), |play| Hint::new(play, Options::default()));
    assert!(techniques.contains(&Technique::TrialAndError));
}

#[test]
fn with_several_solutions_any_will_do_if_asked() {
    let any = |play: &InPlay| Hint::towards_any_solution(play, Options::default());
    let mut play = played("123", "B1=9 B2-4");
    let techniques = follow(&mut play, any);
    assert!(techniques.contains(&Technique::Choice));
    assert!(!techniques.iter().any(|technique| technique.assumes_uniqueness()));
    assert_eq!(play.grid().get(Cell::at(9)), Digit::new(9));
    assert_eq!(Hint::new(&play, Options::default()).status(), HintStatus::Solved);
    assert_eq!(listed(&any(&played("123", "A9=5 B1=2 I9=5"))), ["entry B1 2", "entry I9 5"]);
}

/// A 4x4 killer with no givens. Its solution is 1234, 3412, 2341, 4123.
fn killer() -> Geometry {
    let cages = [
        ("A1 A2", 3),
        ("A3 B3", 4),
        ("A4 B4 C4", 7),
        ("B1 B2", 7),
        ("C1 D1 D2", 7),
        ("C2 C3", 7),
        ("D3 D4", 5),
    ];
    let cages = cages.into_iter().map(|(cells, sum)| cage(cells, sum)).collect();
    Geometry::new(&Layout::boxed(4).unwrap().with_cages(cages).unwrap()).unwrap()
}

#[test]
fn a_killer_is_hinted_to_its_end_by_its_cages() {
    let next = |play: &InPlay| {
        Hint::on(&killer(), play, Options::default(), &mut Budget::default()).unwrap()
    };
    let mut play = played("", "");
    let techniques = follow(&mut play, next);
    assert!(techniques.contains(&Technique::InnieOrOutie));
    assert!(!techniques.contains(&Technique::TrialAndError));
    assert_eq!(play.grid(), played("1234.....3412.....2341.....4123", "").grid());
    assert_eq!(
        listed(&next(&played("", "A1=2 B1=9 D4-3"))),
        ["entry A1 2", "entry B1 9", "note D4 3"]
    );
    assert_eq!(next(&played("5", "")).status(), HintStatus::NoSolution);
}

#[test]
fn a_search_for_solutions_stops_at_its_budget() {
    let geometry = Geometry::new(&Layout::classic().with_diagonals()).unwrap();
    assert!(mistakes_on(&geometry, &played("", ""), &mut Budget::new(0)).is_err());
}

#[test]
fn stages_are_numbered_from_one() {
    assert_eq!(
        [0, 1, 3, 4].map(Stage::from_number),
        [None, Some(Stage::Where), Some(Stage::Step), None]
    );
}
