//! The techniques that hints use, by family.

use sudoku_core::logic::Technique::{self, *};

/// Techniques that share one idea.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// The family's name.
    pub name: &'static str,
    /// Its techniques, easiest first.
    pub techniques: &'static [Technique],
    /// The kind of puzzle that needs them.
    pub(super) kind: &'static str,
}

const fn classic(name: &'static str, techniques: &'static [Technique]) -> Chapter {
    Chapter { name, techniques, kind: "9x9" }
}

/// Every technique of [`Technique::TEACHING`], in an order in which to learn them.
pub const CHAPTERS: &[Chapter] = &[
    classic("Singles", &[LastCell, HiddenSingle, NakedSingle]),
    classic("Boxes and lines", &[Pointing, Claiming]),
    classic(
        "Pairs, triples and quads",
        &[NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad],
    ),
    classic("Fish", &[XWing, Swordfish, FinnedXWing, FinnedSwordfish, Jellyfish]),
    classic(
        "Patterns of one digit",
        &[
            Skyscraper,
            TwoStringKite,
            TurbotCrane,
            EmptyRectangle,
            SimpleColouring,
            GroupedStrongLinks,
            ThreeStrongLinks,
        ],
    ),
    classic("Wings", &[XyWing, XyzWing, WWing, WxyzWing, VwxyzWing]),
    classic("Uniqueness", &[UniqueRectangle, Bug, UniqueLoop]),
    classic("Almost locked sets", &[AlsXz, AlignedPairExclusion, AlignedTripleExclusion]),
    classic(
        "Chains",
        &[
            RemotePair,
            XChain,
            XyChain,
            ForcingChain,
            Nishio,
            MultipleChains,
            DynamicChains,
            DynamicChainsPlus,
        ],
    ),
    Chapter {
        name: "Killer",
        techniques: &[
            LastCellOfCage,
            InnieOrOutie,
            CageCombination,
            CagePermutation,
            CageOverlap,
            InniesAndOuties,
        ],
        kind: "killer",
    },
    Chapter { name: "Diagonals and jigsaws", techniques: &[CommonPeers], kind: "x" },
];
