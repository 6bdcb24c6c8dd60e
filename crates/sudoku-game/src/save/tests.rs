use proptest::prelude::*;

use super::*;
use crate::game::tests::{PUZZLE, actions, seeded};

fn with_log(log: &str) -> String {
    format!(r#"{{"version":1,"puzzle":"{PUZZLE}","source":"","level":null,"log":[{log}]}}"#)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_save_reads_back_with_its_notes_time_and_history(actions in actions(), source in any::<String>()) {
        let mut save = Save::new(PUZZLE.parse().unwrap(), &source, Some(Level::Hard));
        let events = actions.into_iter().map(Event::Action).chain([Event::Hint, Event::Clock]);
        for (turn, event) in (0..).zip(events) {
            _ = save.record(Duration::from_millis(700 * turn), event);
        }
        prop_assert_eq!(save.hints(), 1);
        prop_assert_eq!(Save::read(save.to_json().as_bytes()), Ok(save));
    }
}

#[test]
fn the_log_gives_the_time_and_the_hints() {
    let json = with_log(r#"[1,"hint"],[2,"hint"],[2500,"clock"]"#).replace("null", r#""hard""#);
    let save = Save::read(json.as_bytes()).unwrap();
    assert_eq!((save.played().as_millis(), save.hints(), save.events()), (2500, 2, 3));
    assert_eq!(save.level(), Some(Level::Hard));
}

#[test]
#[expect(deprecated)]
fn a_save_written_in_pieces_reads_back() {
    let whole = Save::read(with_log(r#"[1,"A1 7"],[2,"undo"]"#).as_bytes()).unwrap();
    for log in ["", r#"[1,"A1 7"]"#] {
        let (start, mut json) = (Save::read(with_log(log).as_bytes()).unwrap(), Vec::new());
        start.write_start(&mut json).unwrap();
        whole.write_events(start.events(), &mut json).unwrap();
        json.extend(Save::END.as_bytes());
        assert_eq!(Save::read(&json).unwrap(), whole);
    }
}

#[test]
fn version_2_is_written_only_when_version_1_cannot_hold_the_game() {
    for (actions, version) in [
        ("fill; A1 7; note A2 3; exclude A3 7; undo", 1),
        ("fill; note A1 7; A2 3; A2 0; fill", 2),
        ("colour A1 blue; undo", 2),
        ("A1 7 & A2 3", 2),
    ] {
        let mut save = Save::new(PUZZLE.parse().unwrap(), "", None);
        for action in actions.split(';') {
            save.record(Duration::ZERO, Event::Action(action.parse().unwrap())).unwrap();
        }
        assert!(save.to_json().starts_with(&format!(r#"{{"version":{version},"#)), "{actions}");
    }
}

#[test]
fn in_version_1_fill_still_brings_back_what_was_crossed_out() {
    let json = with_log(r#"[1,"fill"],[2,"note A1 7"],[3,"fill"]"#);
    let save = Save::read(json.as_bytes()).unwrap();
    assert_eq!(save.game().position().notes("A1".parse().unwrap()).len(), 2);
    assert_eq!(Save::read(save.to_json().as_bytes()), Ok(save));
}

/// A 4x4 jigsaw with two cages, one of them with no sum.
const KILLER: &str = r#"{"version":2,"kind":{"size":4,"regions":[0,0,0,1,2,0,1,1,2,2,3,1,2,3,3,3],"diagonal":false,"cages":[[3,[0,1]],[0,[3,6]]]},"puzzle":"................","source":"","level":null,"log":[[1,"A1 1"],[2,"A2 3"]]}"#;

#[test]
fn a_save_holds_regions_and_cages_and_the_rules_heed_them() {
    let save = Save::read(KILLER.as_bytes()).unwrap();
    assert_eq!(save.to_json(), KILLER);
    assert!(save.game().position().review().to_string().contains("adds up to 4, not 3"));
    assert!(read_position(KILLER.as_bytes()).unwrap_err().contains("4x4,jigsaw,killer"));
}

#[test]
fn a_kind_that_is_malformed_or_not_known_is_damaged() {
    for (old, new, told) in [
        ("[3,[0,1]]", "[9,[0,1]]", "cannot add up to 9"),
        ("[3,[0,1]]", "[3,[0,99]]", "damaged"),
        ("\"size\":4", "\"size\":0", "damaged"),
        ("\"diagonal\"", "\"knight\":true,\"diagonal\"", "unknown field `knight`"),
        ("\"...", "\"5..", "each a digit up to 4"),
        ("A2 3", "E1 3", "event 2: This board has rows A to D"),
    ] {
        let error = Save::read(KILLER.replacen(old, new, 1).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(told), "{new}: {error}");
    }
}

#[test]
fn a_save_gives_its_position_to_the_readers() {
    let json = with_log(r#"[1,"fill"],[2,"note A1 7"],[3,"A2 3"]"#);
    let position = read_position(json.as_bytes()).unwrap();
    let entries: Vec<_> =
        position.entries().map(|(cell, digit)| format!("{cell} {digit}")).collect();
    assert_eq!(entries, ["r1c2 3"]);
    assert_eq!(position.candidates("A1".parse().unwrap()).single().unwrap().get(), 7);
}

#[test]
fn a_save_cut_anywhere_is_damaged() {
    let json = with_log(r#"[1,"A1 7"],[2,"undo"]"#);
    assert!(Save::read(format!("\u{feff}{json}").as_bytes()).is_ok());
    for length in 0..json.len() {
        assert!(matches!(Save::read(&json.as_bytes()[..length]), Err(ReadError::Damaged(_))));
    }
}

#[test]
fn what_is_wrong_with_a_save_is_named() {
    for (json, told) in [
        (with_log(r#"[1,"hint"],[1,"A7 1"]"#), "event 2: You cannot edit the preset value!"),
        (with_log(r#"[1,"undo"]"#), "event 1: There is nothing to undo."),
        (with_log(r#"[1,"J1 1"]"#), "event 1: `J1` is not a cell."),
        (with_log(r#"[-1,"A1 7"]"#), "damaged: invalid value"),
        (with_log("").replace("000", ""), "a grid is 81 characters"),
        (with_log("").replace("null", r#""tricky""#), "damaged"),
        (r#"{"version":0}"#.into(), "there is no format 0"),
        (r#"{"version":3,"log":"other"}"#.into(), "format 3, and needs a newer sudoku-game"),
    ] {
        let error = Save::read(json.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(told), "{json}: {error}");
    }
}

#[test]
fn a_source_cannot_command_the_terminal() {
    assert_eq!(Save::new(Grid::EMPTY, "a\x1b[2J", None).source(), "a\u{fffd}[2J");
}
