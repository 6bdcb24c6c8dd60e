//! Chains: assume that a candidate is true or false, and follow what that forces.
//!
//! A [`node`] says that a candidate is *on* (true) or *off* (false). [`propagate`] follows one
//! assumption and leaves a [`trail`]. [`alternating`] and [`forcing`] look through the trails for
//! the shortest argument, and keep it as a [`proof`].

pub(in crate::logic) mod alternating;
pub(in crate::logic) mod forcing;
mod node;
mod proof;
mod propagate;
mod trail;

pub(in crate::logic) use proof::Proof;

/// The tenths that an argument of so many nodes adds to a rating: one for each of 4, 6, 8, 12,
/// 16, 24 and so on that its length less two exceeds.
fn bonus(length: usize) -> usize {
    let thresholds = (0..).map(|step| [4, 6][step % 2] << (step / 2));
    thresholds.take_while(|&threshold| length > threshold + 2).count()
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
