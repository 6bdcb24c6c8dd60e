//! The techniques: one table of their order, names and ratings, as in Sukaku Explainer 1.15.10.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::focus::Focus;
use super::techniques::chains::{alternating, forcing};
use super::techniques::{
    bug, exclusion, fish, intersections, links, singles, subsets, unique_loops, wings,
};
use super::{Position, Rating, Step};

/// One search, and the techniques that it can report, the easiest first.
pub(super) struct Rung {
    pub(super) find: fn(&Position, Focus) -> Option<Step>,
    pub(super) techniques: &'static [Technique],
}

macro_rules! ladder {
    ($($find:expr => $($technique:ident $name:literal $low:literal..=$high:literal),+;)+) => {
        /// A way to make progress. The manual of `sudoku-cli` has a glossary.
        ///
        /// ```
        /// use sudoku_core::logic::Technique;
        ///
        /// let technique: Technique = "x-wing".parse()?;
        /// assert_eq!(technique.name(), "X-Wing");
        /// assert_eq!(technique.ratings().start().to_string(), "3.2");
        /// # Ok::<(), sudoku_core::logic::ParseTechniqueError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = concat!($name, ".")] $technique,)+)+
        }

        impl Technique {
            /// Every technique, in the order that they are tried.
            pub const ALL: &[Self] = &[$($(Self::$technique,)+)+];

            /// The technique's name, which is stable.
            pub const fn name(self) -> &'static str {
                match self {
                    $($(Self::$technique => $name,)+)+
                }
            }

            /// The ratings that a step of this technique can have. A long chain rates higher.
            pub const fn ratings(self) -> RangeInclusive<Rating> {
                match self {
                    $($(Self::$technique => Rating::from_tenths($low)..=Rating::from_tenths($high),)+)+
                }
            }
        }

        /// The searches in the order that they are tried. No rung starts below the one before it.
        pub(super) const LADDER: &[Rung] =
            &[$(Rung { find: $find, techniques: &[$(Technique::$technique),+] }),+];
    };
}

ladder! {
    |p, _| singles::last_cell(p) => LastCell "Last cell" 10..=10;
    |p, _| singles::hidden(p) => HiddenSingle "Hidden single" 12..=15;
    intersections::direct_pointing => DirectPointing "Direct pointing" 17..=17;
    intersections::direct_claiming => DirectClaiming "Direct claiming" 19..=19;
    subsets::direct::<2> => DirectHiddenPair "Direct hidden pair" 20..=20;
    |p, _| singles::naked(p) => NakedSingle "Naked single" 23..=23;
    subsets::direct::<3> => DirectHiddenTriple "Direct hidden triple" 25..=25;
    |p, f| intersections::pointing(p, f).next() => Pointing "Pointing" 26..=26;
    |p, f| intersections::claiming(p, f).next() => Claiming "Claiming" 28..=28;
    |p, f| subsets::naked::<2>(p, f).next() => NakedPair "Naked pair" 30..=30;
    |p, f| fish::all::<2>(p, f).next() => XWing "X-Wing" 32..=32;
    |p, f| subsets::hidden::<2>(p, f).next() => HiddenPair "Hidden pair" 34..=34;
    |p, f| subsets::naked::<3>(p, f).next() => NakedTriple "Naked triple" 36..=36;
    |p, f| fish::all::<3>(p, f).next() => Swordfish "Swordfish" 38..=38;
    |p, f| subsets::hidden::<3>(p, f).next() => HiddenTriple "Hidden triple" 40..=40;
    links::two =>
        Skyscraper "Skyscraper" 40..=40,
        TwoStringKite "Two-string kite" 41..=41,
        TurbotCrane "Turbot crane" 42..=42,
        GroupedStrongLinks "Grouped strong links" 43..=43;
    |p, _| wings::xy(p) => XyWing "XY-Wing" 42..=42;
    |p, _| wings::xyz(p) => XyzWing "XYZ-Wing" 44..=44;
    |p, _| unique_loops::best(p) =>
        UniqueRectangle "Unique rectangle" 45..=48,
        UniqueLoop "Unique loop" 46..=53;
    |p, f| subsets::naked::<4>(p, f).next() => NakedQuad "Naked quad" 50..=50;
    |p, f| fish::all::<4>(p, f).next() => Jellyfish "Jellyfish" 52..=52;
    |p, f| subsets::hidden::<4>(p, f).next() => HiddenQuad "Hidden quad" 54..=54;
    links::three => ThreeStrongLinks "Three strong links" 54..=57;
    |p, _| wings::large::<3>(p) => WxyzWing "WXYZ-Wing" 55..=56;
    |p, _| bug::find(p) => Bug "Bivalue universal grave" 56..=62;
    |p, _| wings::large::<4>(p) => VwxyzWing "VWXYZ-Wing" 62..=64;
    |p, _| exclusion::pair(p) => AlignedPairExclusion "Aligned pair exclusion" 62..=62;
    |p, _| alternating::best(p) =>
        XCycle "X-Cycle" 65..=77,
        YCycle "Y-Cycle" 65..=77,
        XChain "X-Chain" 66..=78,
        MixedCycle "Mixed cycle" 70..=82,
        ForcingChain "Forcing chain" 70..=82;
    |p, _| exclusion::triple(p) => AlignedTripleExclusion "Aligned triple exclusion" 75..=75;
    |p, _| forcing::nishio(p) => Nishio "Nishio" 75..=87;
    |p, _| forcing::multiple(p) => MultipleChains "Multiple forcing chains" 80..=96;
    |p, _| forcing::dynamic(p) => DynamicChains "Dynamic forcing chains" 85..=103;
    |p, _| forcing::dynamic_plus(p) => DynamicChainsPlus "Dynamic forcing chains plus" 90..=108;
}

/// Other names in common use, as [`folded`] spells them.
const ALIASES: [(&str, Technique); 12] = [
    ("fullhouse", Technique::LastCell),
    ("pointingpair", Technique::Pointing),
    ("boxlinereduction", Technique::Claiming),
    ("kite", Technique::TwoStringKite),
    ("2stringkite", Technique::TwoStringKite),
    ("turbotfish", Technique::TurbotCrane),
    ("ywing", Technique::XyWing),
    ("ur", Technique::UniqueRectangle),
    ("3stronglink", Technique::ThreeStrongLinks),
    ("bug", Technique::Bug),
    ("ape", Technique::AlignedPairExclusion),
    ("aic", Technique::ForcingChain),
];

impl Technique {
    /// Whether the technique is sound only in a puzzle that has exactly one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug)
    }

    /// Whether any puzzle can have this as its hardest step.
    ///
    /// Direct claiming cannot: wherever it applies, so does something easier.
    pub(crate) const fn can_be_hardest(self) -> bool {
        !matches!(self, Self::DirectClaiming)
    }

    /// The rating so many tenths above the technique's lowest.
    pub(super) fn rating_plus(self, tenths: usize) -> Rating {
        Rating::from_tenths(self.ratings().start().tenths() + tenths as u8)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the techniques are {}", typed_names())]
#[non_exhaustive]
pub struct ParseTechniqueError;

fn typed_names() -> String {
    let typed = |technique: &Technique| technique.name().to_lowercase().replace(' ', "-");
    Technique::ALL.iter().map(typed).collect::<Vec<_>>().join(", ")
}

/// A name without what people vary: case, spaces, hyphens, a plural, "triplet" for "triple".
fn folded(name: &str) -> String {
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    letters.to_lowercase().replace("triplet", "triple").trim_end_matches('s').to_owned()
}

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    /// Reads a name however it is typed: `X-Wing`, `x wing`, `xwings`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let typed = folded(text);
        let named = Self::ALL.iter().copied().find(|technique| folded(technique.name()) == typed);
        let aliased = || ALIASES.iter().find(|(alias, _)| *alias == typed).map(|entry| entry.1);
        named.or_else(aliased).ok_or(ParseTechniqueError)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back_however_it_is_typed() {
        for (&technique, typed) in Technique::ALL.iter().zip(typed_names().split(", ")) {
            assert_eq!([technique.name().parse(), typed.parse()], [Ok(technique); 2]);
        }
        assert_eq!("Naked_Triplets".parse(), Ok(Technique::NakedTriple));
        assert_eq!("BUG".parse(), Ok(Technique::Bug));
        assert_eq!("w-wing".parse::<Technique>(), Err(ParseTechniqueError));
    }

    /// The search stops at the first rung above a ceiling, which is right only if this holds.
    #[test]
    fn no_rung_starts_below_the_one_before_it() {
        let lowest = |technique: &Technique| *technique.ratings().start();
        assert!(LADDER.iter().map(|rung| lowest(&rung.techniques[0])).is_sorted());
        assert!(LADDER.iter().all(|rung| rung.techniques.iter().map(lowest).is_sorted()));
    }
}
