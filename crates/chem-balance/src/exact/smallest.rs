//! Branch and bound for the whole solution with the smallest sum.

use std::collections::BTreeMap;

use dashu_int::IBig;

use super::{Budget, Simplex, Vector};

/// The best whole solution found, and whether the search finished and so proved it the smallest.
pub(crate) fn smallest(root: Simplex, budget: &mut Budget) -> (Vector, bool) {
    let sum = |point: &Vector| point.iter().sum::<IBig>();
    let mut best = root.whole_point();
    // By least possible sum; among equals the newest, which is the nearest to being whole.
    let mut waiting = BTreeMap::from([((root.least_sum(), 0), root)]);
    let mut order = 0_i64;
    while let Some(((least, _), node)) = waiting.pop_first()
        && least < sum(&best)
    {
        let Ok(children) = node.branch(budget) else { return (best, false) };
        for child in children.into_iter().flatten() {
            // Any solution scales to a whole one, so there is always an answer in hand.
            best = std::cmp::min_by_key(best, child.whole_point(), sum);
            order -= 1;
            waiting.insert((child.least_sum(), order), child);
        }
    }
    (best, true)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::exact::Matrix;

    const REACH: i64 = 7;

    fn matrix(rows: &[[i64; 4]]) -> Matrix {
        Matrix::from_rows(4, rows.iter().map(|row| row.map(IBig::from).into()))
    }

    fn solves(rows: &[[i64; 4]], x: &[i64]) -> bool {
        rows.iter().all(|row| row.iter().zip(x).map(|(a, x)| a * x).sum::<i64>() == 0)
    }

    /// The plain reference: the least sum over every vector with entries up to `REACH`.
    fn least_by_trial(rows: &[[i64; 4]]) -> Option<i64> {
        let points =
            (0..REACH.pow(4)).map(|n| [0, 1, 2, 3].map(|place| n / REACH.pow(place) % REACH + 1));
        points.filter(|x| solves(rows, x)).map(|x| x.iter().sum()).min()
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn the_search_agrees_with_trying_everything(
            rows in prop::collection::vec(prop::array::uniform4(-6..=6_i64), 1..=2),
        ) {
            let mut budget = Budget::ANSWER;
            let by_trial = least_by_trial(&rows);
            let Some(root) = Simplex::positive(&matrix(&rows), &mut budget).unwrap() else {
                prop_assert_eq!(by_trial, None);
                return Ok(());
            };
            let (found, is_proved) = smallest(root, &mut budget);
            let found: Vec<i64> = found.iter().map(|x| x.try_into().unwrap()).collect();
            prop_assert!(is_proved && solves(&rows, &found) && found.iter().all(|&x| x > 0));
            let sum = found.iter().sum();
            prop_assert!(by_trial.is_none_or(|least| sum <= least), "{found:?}");
            prop_assert!(by_trial == Some(sum) || found.iter().any(|&x| x > REACH));
        }
    }

    #[test]
    fn a_spent_budget_still_gives_a_solution() {
        let rows = [[97, 89, -101, -103]];
        let root = Simplex::positive(&matrix(&rows), &mut { Budget::ANSWER }).unwrap().unwrap();
        let (found, is_proved) = smallest(root, &mut Budget(1));
        let found: Vec<i64> = found.iter().map(|x| x.try_into().unwrap()).collect();
        assert!(!is_proved && solves(&rows, &found));
    }
}
