//! A file for each family of techniques: its search, its evidence, and the words for that.
//!
//! Which instance of a technique is taken can change a rating, so each search keeps to the
//! scale's order or ranking.

pub(super) mod als;
pub(super) mod bug;
pub(super) mod cages;
pub(super) mod colouring;
pub(super) mod common_peers;
pub(super) mod empty_rectangle;
pub(super) mod finned_fish;
pub(super) mod innies;
pub(super) mod trial;
pub(super) mod w_wing;

pub(super) mod chains;
pub(super) mod exclusion;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod links;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod unique_loops;
pub(super) mod wings;

use super::step::Pattern;

macro_rules! evidence {
    ($($family:ident::$kind:ident),+ $(,)?) => {
        /// What a step rests on. An enum and no box, so that an easy step allocates nothing.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(super) enum Evidence {
            $($kind($family::$kind)),+
        }

        impl Evidence {
            pub(super) fn pattern(&self) -> &dyn Pattern {
                match self {
                    $(Self::$kind(pattern) => pattern),+
                }
            }
        }

        $(impl From<$family::$kind> for Evidence {
            fn from(pattern: $family::$kind) -> Self {
                Self::$kind(pattern)
            }
        })+
    };
}

evidence! {
    singles::Single,
    intersections::Intersection,
    subsets::Subset,
    fish::Fish,
    links::LinkedHouses,
    wings::Wing,
    wings::LargeWing,
    exclusion::Exclusion,
    unique_loops::UniqueLoop,
    bug::Bug,
    chains::Proof,
    chains::OpenChain,
    empty_rectangle::EmptyRectangle,
    w_wing::WWing,
    finned_fish::FinnedFish,
    colouring::Colouring,
    colouring::RemotePair,
    als::AlsXz,
    common_peers::CommonPeers,
    cages::CageSum,
    innies::Equation,
    trial::Trial,
}
