//! The idea behind each technique, for a player who meets its name for the first time.

use sudoku_core::logic::Technique::{self, *};

/// A clause that explains the technique without giving any one step away.
pub(super) fn lesson(technique: Technique) -> &'static str {
    match technique {
        LastCell => "a row, column or box with one empty cell lacks just one digit",
        HiddenSingle => "some digit has only one place left in a row, column or box",
        NakedSingle => "a cell's row, column and box leave it only one digit",
        Pointing => "a box keeps a digit on one line, so the rest of that line cannot have it",
        Claiming => "a line keeps a digit in one box, so the rest of that box cannot have it",
        DirectPointing | DirectClaiming => {
            "a digit is confined to where a box and a line cross, which leaves it one place nearby"
        }
        DirectHiddenPair | DirectHiddenTriple => {
            "some digits need as many cells to themselves, which leaves another digit one place"
        }
        NakedPair | NakedTriple | NakedQuad => {
            "some cells share just as many digits, so their row, column or box has those nowhere else"
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            "some digits fit in just as many cells, so those cells can hold nothing else"
        }
        XWing | Swordfish | Jellyfish => {
            "some lines keep a digit in just as many crossing lines, which have it nowhere else"
        }
        Skyscraper | TwoStringKite | TurbotCrane | GroupedStrongLinks | ThreeStrongLinks => {
            "either-or choices for one digit link up, so that one of their two loose ends holds it"
        }
        XyWing | XyzWing | WxyzWing | VwxyzWing => {
            "however a few cells are filled, one takes a certain digit, so no cell that sees them all can"
        }
        UniqueRectangle | UniqueLoop | Bug => {
            "the puzzle has one solution, so a pattern whose digits could be swapped must not arise"
        }
        AlignedPairExclusion | AlignedTripleExclusion => {
            "list the ways to fill a few cells, and drop those that leave another cell no digit"
        }
        XCycle | YCycle | MixedCycle => {
            "implications close in a loop that can be filled in two ways; what both rule out is gone"
        }
        MultipleChains => "every choice for a cell or a digit leads to the same result",
        _ => "suppose a candidate true or false, and follow what that forces",
    }
}
