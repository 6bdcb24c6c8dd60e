//! A file for each family of techniques: its search, its evidence, and the words for that.
//!
//! Which instance of a technique is taken can change a rating, so each search keeps to the
//! scale's order or ranking.

pub(super) mod bug;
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
    links::LinkedUnits,
    wings::Wing,
    wings::LargeWing,
    exclusion::Exclusion,
    unique_loops::UniqueLoop,
    bug::Bug,
    chains::Proof,
}

/// The best of the finds offered: the lowest rank, and of equals the first.
struct Best<Rank, Find>(Option<(Rank, Find)>);

impl<Rank: Ord, Find> Best<Rank, Find> {
    const NONE: Self = Self(None);

    fn rank(&self) -> Option<&Rank> {
        self.0.as_ref().map(|(rank, _)| rank)
    }

    fn would_take(&self, rank: &Rank) -> bool {
        self.rank().is_none_or(|best| rank < best)
    }

    /// Makes the find only if its rank is the best so far, and keeps it if there is one.
    fn offer(&mut self, rank: Rank, find: impl FnOnce() -> Option<Find>) {
        if self.would_take(&rank)
            && let Some(find) = find()
        {
            self.0 = Some((rank, find));
        }
    }

    fn take(self) -> Option<Find> {
        self.0.map(|(_, find)| find)
    }
}
