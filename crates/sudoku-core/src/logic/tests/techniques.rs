//! Each technique and each of its variants, on a position with nothing else in it.
//!
//! The conclusions and ratings follow from the definitions. The snapshots hold the wording.

use super::told;
use crate::grid::Cell;
use crate::grid::Notation::Lettered;
use crate::logic::Technique::{self, *};

use crate::logic::fixtures::sketch;

use crate::logic::techniques::bug;
use crate::logic::{Options, Position, Step};

/// The first step of this technique and rating, after any easier ones. The position is a sketch,
/// or a puzzle for the techniques that depend on the whole grid.
fn first(technique: Technique, rating: &str, start: &str) -> Step {
    let mut position = start.parse().map_or_else(|_| sketch(start), |grid| Position::new(&grid));
    let rating = rating.parse().unwrap();
    let mut steps = position.steps(Options::default().up_to(rating));
    let found = steps.find(|step| (step.technique(), step.rating()) == (technique, rating));
    found.unwrap_or_else(|| panic!("no {technique} of {rating} in {start}"))
}

macro_rules! cases {
    ($($name:ident: $technique:ident $rating:literal, $start:expr => $conclusion:literal;)+) => {
        $(#[test]
        fn $name() {
            let step = first($technique, stringify!($rating), $start);
            assert_eq!(step.conclusion(Lettered), $conclusion);
        })+

        #[test]
        fn every_technique_has_a_case() {
            let covered = [DirectClaiming, $($technique),+];
            assert!(Technique::ALL.iter().all(|technique| covered.contains(technique)));
        }

        #[test]
        fn wording() {
            let cases = [$((stringify!($name), first($technique, stringify!($rating), $start))),+];
            let texts = cases.map(|(name, step)| format!("# {name}\n{}", told(&step)));
            insta::assert_snapshot!(texts.join("\n"));
        }
    };
}

cases! {
    last_cell: LastCell 1.0, "A1=1; A2=2; A3=3; A4=4; A5=5; A6=6; A7=7; A8=8" => "A9 is 9";
    hidden_single_in_a_box: HiddenSingle 1.2, "B4=1; C7=1; D2=1; G3=1" => "A1 is 1";
    hidden_single_in_a_line: HiddenSingle 1.5, "A1=2; A2=3; A3=4; B4=1; D7=1; G8=1" => "A9 is 1";
    hidden_single_after_removals: HiddenSingle 1.2, "B4=1; C7=1; D2=1; A3 23" => "A1 is 1";
    direct_pointing: DirectPointing 1.7, "1 box 1: A1 A2; 1 box 2: A4 B5" => "B5 is 1";
    direct_hidden_pair: DirectHiddenPair 2.0,
        "1 row A: A1 A5; 2 row A: A1 A5; 3 row A: A1 A9" => "A9 is 3";
    naked_single: NakedSingle 2.3,
        "A4=1; A5=2; A7=3; D1=4; E1=5; G1=6; B2=7; C3=8" => "A1 is 9";
    naked_single_after_removals: NakedSingle 2.3, "A1 125; A4=1; D1=2" => "A1 is 5";
    direct_hidden_triple: DirectHiddenTriple 2.5,
        "1 row A: A1 A5; 2 row A: A5 A9; 3 row A: A1 A9; 4 row A: A1 A4" => "A4 is 4";
    pointing: Pointing 2.6, "1 box 1: A1 A2" => "remove 1 from A4, A5, A6, A7, A8 and A9";
    claiming: Claiming 2.8, "1 column 1: A1 B1" => "remove 1 from A2, A3, B2, B3, C2 and C3";
    naked_pair: NakedPair 3.0,
        "A1 12; A5 12" => "remove 1 and 2 from A2, A3, A4, A6, A7, A8 and A9";
    x_wing: XWing 3.2, "1 row A: A1 A5; 1 row E: E1 E5"
        => "remove 1 from B1, B5, C1, C5, D1, D5, F1, F5, G1, G5, H1, H5, I1 and I5";
    hidden_pair: HiddenPair 3.4,
        "1 row A: A1 A5; 2 row A: A1 A5" => "remove 3, 4, 5, 6, 7, 8 and 9 from A1 and A5";
    naked_triple: NakedTriple 3.6,
        "A1 12; A5 23; A9 13" => "remove 1, 2 and 3 from A2, A3, A4, A6, A7 and A8";
    swordfish: Swordfish 3.8,
        "1 row A: A1 A5; 1 row E: E5 E9; 1 row I: I1 I9; 1 column 1: A1 B1 D1 I1; \
         1 column 5: A5 E5; 1 column 9: E9 I9" => "remove 1 from B1 and D1";
    hidden_triple: HiddenTriple 4.0,
        "1 row A: A1 A5; 2 row A: A5 A9; 3 row A: A1 A9" => "remove 4, 5, 6, 7, 8 and 9 from A1, A5 and A9";
    skyscraper: Skyscraper 4.0, "1 row A: A1 A5; 1 row E: E1 E6" => "remove 1 from B6, C6, D5 and F5";
    two_string_kite: TwoStringKite 4.1, "1 row A: A2 A7; 1 column 1: B1 G1" => "remove 1 from G7";
    turbot_crane: TurbotCrane 4.2, "1 box 1: A1 B2; 1 row E: E2 E7" => "remove 1 from A7";
    grouped_line: GroupedStrongLinks 4.3, "1 row A: A2 A3 A7; 1 column 1: B1 G1" => "remove 1 from G7";
    empty_rectangle: GroupedStrongLinks 4.3,
        "1 box 1: A1 A3 B2 C2; 1 row E: E2 E7" => "remove 1 from A7";
    xy_wing: XyWing 4.2, "A1 12; A5 13; E1 23" => "remove 3 from E5";
    xyz_wing: XyzWing 4.4, "A1 123; A5 13; B2 23" => "remove 3 from A2 and A3";
    unique_rectangle_type_1: UniqueRectangle 4.5,
        "A1 12; A4 12; B1 12; B4 1234" => "remove 1 and 2 from B4";
    unique_rectangle_type_2: UniqueRectangle 4.5,
        "A1 12; A4 12; B1 123; B4 123" => "remove 3 from B2, B3, B5, B6, B7, B8 and B9";
    unique_rectangle_type_3_naked: UniqueRectangle 4.6,
        "A1 12; A4 12; B1 123; B4 124; B7 34" => "remove 3 and 4 from B2, B3, B5, B6, B8 and B9";
    unique_rectangle_type_3_hidden: UniqueRectangle 4.5,
        "A1 12; A4 12; B1 123; B4 124; B7 125; 1 row B: B1 B4 B7; 2 row B: B1 B4 B7"
        => "remove 5 from B7";
    unique_rectangle_type_4: UniqueRectangle 4.5,
        "A1 12; A4 12; B1 123; B4 124; 1 row B: B1 B4" => "remove 2 from B1 and B4";
    unique_loop_of_six: UniqueLoop 4.6,
        "A1 12; A4 12; B4 12; B7 12; C7 12; C1 1234" => "remove 1 and 2 from C1";
    unique_loop_of_eight: UniqueLoop 4.7,
        "A1 12; A4 12; B4 12; B7 12; C7 12; C2 12; D2 12; D1 1234" => "remove 1 and 2 from D1";
    unique_loop_of_ten: UniqueLoop 5.0,
        "A1 12; A4 12; B4 12; B7 12; C7 12; C2 12; D2 12; D3 12; G3 12; G1 1234"
        => "remove 1 and 2 from G1";
    naked_quad: NakedQuad 5.0,
        "A1 12; A4 23; A7 34; A9 14" => "remove 1, 2, 3 and 4 from A2, A3, A5, A6 and A8";
    jellyfish: Jellyfish 5.2,
        "1 row A: A1 A4 A7; 1 row D: D1 D4 D7; 1 row E: E2 E4 E7; 1 row G: G2 G4 G7"
        => "remove 1 from B1, B2, B4, B7, C1, C2, C4, C7, F1, F2, F4, F7, H1, H2, H4, H7, I1, I2, I4 and I7";
    hidden_quad: HiddenQuad 5.4,
        "1 row A: A1 A4; 2 row A: A4 A2; 3 row A: A2 A7; 4 row A: A7 A1"
        => "remove 5, 6, 7, 8 and 9 from A1, A2, A4 and A7";
    three_parallel_links: ThreeStrongLinks 5.4,
        "1 row A: A1 A4; 1 row D: D4 D7; 1 row G: G7 G2" => "remove 1 from B2, C2, H1 and I1";
    three_links_with_a_box: ThreeStrongLinks 5.5,
        "1 row A: A1 A4; 1 row D: D4 D7; 1 box 9: G7 H8" => "remove 1 from H1";
    three_links_across_and_down: ThreeStrongLinks 5.6,
        "1 row A: A1 A4; 1 row D: D4 D7; 1 column 8: E8 H8" => "remove 1 from H1";
    three_links_with_a_group: ThreeStrongLinks 5.7,
        "1 row A: A1 A4; 1 row D: D4 D7; 1 row G: G7 G2 G3" => "remove 1 from H1 and I1";
    wxyz_wing: WxyzWing 5.5, "A1 1234; A4 234; A7 234; B2 14" => "remove 4 from A2 and A3";
    wxyz_wing_linked_twice: WxyzWing 5.6, "A1 123; A2 234; A7 23; B3 14"
        => "remove 1 and 4 from A3, B1, B2, C1, C2 and C3, and 2 and 3 from A3, A4, A5, A6, A8 and A9";
    grave_type_1: Bug 5.6,
        "61...5.3.5.....7..3..47...6..2..3.1..5.....8.....6....9.1.....4.8.3...9.........2"
        => "remove 7 and 9 from D9";
    grave_type_2: Bug 5.7,
        "....3..98...4.9....6..78..5..8......5.....4.6624..7..3......962...78..1..4...3..."
        => "remove 2 from A3, B3, H1 and I1";
    vwxyz_wing: VwxyzWing 6.2,
        "A1 12345; A4 2345; A7 2345; A8 2345; B2 15" => "remove 5 from A2 and A3";
    vwxyz_wing_of_small_cells: VwxyzWing 6.4,
        "A1 123; A4 234; A7 345; A8 245; B2 15" => "remove 5 from A2, A3, B7, B8 and B9";
    aligned_pair_exclusion: AlignedPairExclusion 6.2,
        "A2 2345; B3 12; C3 13; A5 14; A9 15" => "remove 1 from A1";
    x_cycle: XCycle 6.6,
        "1 row A: A1 A4; 1 row D: D4 D7; 1 row G: G7 G2; 1 column 3: H3 B3"
        => "remove 1 from B1, C1, C4, C7, E4, E7, F4, F7, H2, I2, I4 and I7";
    y_cycle: YCycle 6.6, "A1 12; A5 23; E5 34; E1 14"
        => "remove 2 from A2, A3, A4, A6, A7, A8 and A9, 1 from B1, C1, D1, F1, G1, H1 and I1, \
            3 from B5, C5, D5, F5, G5, H5 and I5, and 4 from E2, E3, E4, E6, E7, E8 and E9";
    x_chain: XChain 6.8,
        "1 row A: A1 A4; 1 row D: D4 D7; 1 column 8: E8 H8; 1 box 7: H2 I3" => "remove 1 from B3";
    mixed_cycle: MixedCycle 7.0, "A1 12; 1 column 5: A5 E5; 2 row E: E1 E5"
        => "remove 1 from A2, A3, A4, A6, A7, A8 and A9, and 2 from B1, C1, D1, F1, G1, H1 and I1";
    forcing_chain: ForcingChain 7.1, "A1 12; E6 12; 2 row I: I1 I6" => "remove 1 from A6";
    aligned_triple_exclusion: AlignedTripleExclusion 7.5,
        "A1 123; B1 345; C3 124; D1 13; G1 25; C1 147" => "remove 1 from C1";
    nishio: Nishio 7.7,
        "1 box 8: G4 H6; 1 row I: I2 I9; 1 row C: C1 C6 C9" => "remove 1 from G1";
    multiple_chains_from_a_cell: MultipleChains 8.3,
        "A1 123; A5 14; E1 24; B2 35; E2 45" => "remove 4 from E5";
    multiple_chains_from_a_unit: MultipleChains 8.3,
        "1 row A: A1 A4 A7; D1 12; E4 12; F7 13; F5 23" => "remove 2 from D4";
    dynamic_chains: DynamicChains 9.0,
        "A5 13; E1 14; E5 345; B2 16; C3 17; B3 678; E3 58" => "remove 1 from A1";
    dynamic_chains_plus: DynamicChainsPlus 9.4,
        "A5 123; E1 14; I1 15; E5 234; I5 235" => "remove 1 from A1";
}

#[test]
fn direct_claiming_is_sound_but_something_easier_comes_first() {
    let position = sketch("1 row A: A1 A2; 1 row B: B3 B5");
    let step = &position.steps_of(DirectClaiming)[0];
    assert_eq!((step.technique(), &*step.conclusion(Lettered)), (DirectClaiming, "B5 is 1"));
    assert_eq!(position.next_step(Options::default()).unwrap().technique(), DirectPointing);
}

#[test]
fn a_rectangle_in_four_boxes_cannot_swap_its_digits() {
    let mut position = sketch("A1 12; A4 12; D1 12; D4 1234");
    let options = Options::default().up_to("5.3".parse().unwrap());
    assert!(position.steps(options).all(|step| !step.technique().assumes_uniqueness()));
}

/// A grave of all 81 cells, whose row A is 12, 23, 34 and so on, but for these extra candidates.
fn grave_with(extras: [(&str, u8); 2]) -> Position {
    let clause = |cell: Cell| {
        let (name, low) =
            (cell.named(Lettered).to_string(), 3 * cell.row() + cell.row() / 3 + cell.column());
        let extra = extras.iter().filter(|extra| extra.0 == name).map(|extra| extra.1.to_string());
        format!("{name} {}{}{}", low % 9 + 1, (low + 1) % 9 + 1, extra.collect::<String>())
    };
    sketch(&Cell::all().map(clause).collect::<Vec<_>>().join(";"))
}

#[test]
fn grave_type_3() {
    let step = bug::find(&grave_with([("A1", 5), ("A3", 6)])).unwrap();
    assert_eq!(step.rating().to_string(), "5.8");
    assert_eq!(step.conclusion(Lettered), "remove 5 from B1, and 6 from B3");
    insta::assert_snapshot!(told(&step));
}

#[test]
fn grave_type_4() {
    let step = bug::find(&grave_with([("A1", 7), ("A2", 9)])).unwrap();
    assert_eq!(step.rating().to_string(), "5.7");
    assert_eq!(step.conclusion(Lettered), "remove 1 from A1, and 3 from A2");
    insta::assert_snapshot!(told(&step));
}
