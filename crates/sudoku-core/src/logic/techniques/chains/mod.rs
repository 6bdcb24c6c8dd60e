//! Chains: assume that a candidate is true or false, and follow what that forces.
//!
//! A node of the [`graph`] says that a candidate is *on* (true) or *off* (false). A [`survey`] tries
//! all assumptions at once, to learn which lead anywhere. [`propagate`] follows one of those in the
//! scale's exact order, and leaves a [`trail`]. [`alternating`] and [`forcing`] look through the
//! trails for the shortest argument, and keep it as a [`proof`]. [`open`] finds the chains that
//! learners know by name.

pub(in crate::logic) mod alternating;
pub(in crate::logic) mod forcing;
mod graph;
pub(in crate::logic) mod open;
mod proof;
mod propagate;
mod survey;
mod trail;

pub(in crate::logic) use open::OpenChain;
pub(in crate::logic) use proof::Proof;

/// Which inferences may be made. A digit that is on always turns its peers off.
#[derive(Clone, Copy, Debug)]
struct Rules {
    /// A cell holds one digit, and must hold some digit.
    cell: bool,
    /// A digit's only other place in a house turns on.
    house: bool,
    /// Candidates that are off stay gone, so that a node may have several parents.
    dynamic: bool,
    /// When nothing more follows, simple patterns among the remaining candidates are used.
    patterns: bool,
    /// The first contradiction ends the trail.
    stops: bool,
}

impl Rules {
    const STATIC: Self =
        Self { cell: true, house: true, dynamic: false, patterns: false, stops: false };
    const DYNAMIC: Self = Self { dynamic: true, stops: true, ..Self::STATIC };
}

/// The tenths that an argument of so many nodes adds to a rating: one for each of 4, 6, 8, 12,
/// 16, 24 and so on that its length less two exceeds.
fn bonus(length: usize) -> usize {
    let thresholds = (0..).map(|step| [4, 6][step % 2] << (step / 2));
    thresholds.take_while(|&threshold| length > threshold + 2).count()
}

/// The [`bonus`] of a chain of so many nodes that removes what sees both its ends.
///
/// The scale counts the removed candidate too, once on and once off.
pub(super) fn open_chain_bonus(nodes: usize) -> usize {
    bonus(nodes + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bonus_steps_up_just_past_each_threshold() {
        for (tenths, length) in [6, 8, 10, 14, 18, 26, 34, 50, 66, 98].into_iter().enumerate() {
            assert_eq!([bonus(length), bonus(length + 1)], [tenths, tenths + 1]);
        }
    }
}
