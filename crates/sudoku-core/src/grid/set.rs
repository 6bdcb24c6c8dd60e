//! Sets of digits and of cells, a bit for each member. One definition serves both.

use std::fmt;
use std::ops::Not;

use super::{Cell, Digit};

/// Gives a set `|`, `&` and `-`, from its `union`, `intersection` and `difference`.
///
/// With `bits`, the set is a wrapped integer, and gets those three methods too.
macro_rules! operators {
    (bits $set:ident) => {
        impl $set {
            #[inline]
            pub(crate) const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            #[inline]
            pub(crate) const fn intersection(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }

            #[inline]
            pub(crate) const fn difference(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        operators!($set);
    };
    ($set:ident) => {
        operators!($set, BitOr::bitor, BitOrAssign::bitor_assign, union);
        operators!($set, BitAnd::bitand, BitAndAssign::bitand_assign, intersection);
        operators!($set, Sub::sub, SubAssign::sub_assign, difference);
    };
    ($set:ident, $plain:ident::$call:ident, $assign:ident::$assign_call:ident, $method:ident) => {
        impl std::ops::$plain for $set {
            type Output = Self;

            #[inline]
            fn $call(self, other: Self) -> Self {
                self.$method(other)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $assign_call(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}
pub(crate) use operators;

macro_rules! bit_set {
    ($set:ident($bits:ty) of $size:literal $member:ident, iterated by $iter:ident) => {
        #[doc = concat!("A set of [`", stringify!($member), "`]s, with `|`, `&`, `-` and `!`.")]
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set(pub(crate) $bits);

        impl $set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $size) - 1);

            /// The set of this member alone.
            #[inline]
            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            /// Whether this is a member.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 & Self::of(member).0 != 0
            }

            /// The set with this member added.
            #[inline]
            #[must_use]
            pub const fn with(self, member: $member) -> Self {
                self.union(Self::of(member))
            }

            /// The set with this member left out.
            #[inline]
            #[must_use]
            pub const fn without(self, member: $member) -> Self {
                self.difference(Self::of(member))
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.difference(other).is_empty()
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                if self.is_empty() {
                    None
                } else {
                    Some($member::at(self.0.trailing_zeros() as usize))
                }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, lowest first.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        operators!(bits $set);

        impl Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter().map(|member| member.to_string())).finish()
            }
        }

        #[doc = concat!("The members of a [`", stringify!($set), "`], lowest first.")]
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let member = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }
        }
    };
}

bit_set!(DigitSet(u16) of 9 Digit, iterated by Digits);
bit_set!(CellSet(u128) of 81 Cell, iterated by Cells);

#[cfg(test)]
mod tests {
    use super::*;

    fn digits(text: &str) -> DigitSet {
        text.chars().filter_map(Digit::from_char).collect()
    }

    #[test]
    fn operators_are_those_of_sets() {
        assert_eq!(digits("123") | digits("39"), digits("1239"));
        assert_eq!(digits("123") & digits("39"), digits("3"));
        assert_eq!(digits("123") - digits("39"), digits("12"));
        assert_eq!(!digits("123"), digits("456789"));
        assert!(digits("13").is_subset(digits("123")) && !digits("14").is_subset(digits("123")));
    }

    #[test]
    fn only_a_set_of_one_has_a_single() {
        assert_eq!(["", "4", "45"].map(|text| digits(text).single()), [None, Digit::new(4), None]);
    }

    #[test]
    fn members_come_lowest_first() {
        assert!(CellSet::ALL.iter().eq(Cell::all()));
    }
}
