//! The small whole numbers that measured amounts stand for.

/// How far from a whole number a scaled ratio may be, as schools teach it.
const NEAR_WHOLE: f64 = 0.1;
/// A large count may be further off: by this share of itself, up to `FURTHEST`.
const NEAR_SHARE: f64 = 0.005;
const FURTHEST: f64 = 0.25;
/// The error allowed to a measurement besides the rounding of its last digit.
const MEASURING_ERROR: f64 = 0.003;
/// The largest multiplier tried when the data agree to their last digit, and when they do not.
const MOST_CLOSE: u32 = 6;
const MOST_ROUGH: u32 = 5;
/// The largest for an organic compound, whose counts run higher, when the data agree.
const MOST_ORGANIC: u32 = 12;
/// No formula that an analysis can tell has a larger count.
const MOST_ATOMS: f64 = 500.0;

/// An amount, and the share by which rounding may have changed it.
#[derive(Clone, Copy)]
pub(super) struct Measured {
    pub(super) moles: f64,
    pub(super) error: f64,
}

/// Whole numbers in the ratio of some amounts.
pub(super) struct Fit {
    pub(super) counts: Vec<u32>,
    /// What the ratios to the smallest amount were multiplied by.
    pub(super) multiplier: u32,
    /// Whether it agrees with the data to their precision, and not only by the school rule.
    pub(super) is_close: bool,
}

/// Each amount over the smallest.
pub(super) fn ratios(amounts: &[Measured]) -> Vec<f64> {
    let least = amounts.iter().map(|amount| amount.moles).fold(f64::INFINITY, f64::min);
    amounts.iter().map(|amount| amount.moles / least).collect()
}

/// The fits, the best first. Sucrose is near CH2O, but only C12H22O11 is close to good data.
pub(super) fn fits(amounts: &[Measured], is_organic: bool) -> Vec<Fit> {
    let ratios = ratios(amounts);
    let mut fits = Vec::new();
    for multiplier in 1..=if is_organic { MOST_ORGANIC } else { MOST_CLOSE } {
        let scaled: Vec<_> = ratios.iter().map(|ratio| ratio * f64::from(multiplier)).collect();
        if !scaled.iter().copied().all(is_near_whole) {
            continue;
        }
        let counts: Vec<_> = scaled.iter().map(|count| count.round() as u32).collect();
        let has_factor =
            (2..=multiplier).any(|factor| counts.iter().all(|count| count % factor == 0));
        let is_close = is_close(amounts, &counts);
        if !has_factor && (is_close || multiplier <= MOST_ROUGH) {
            fits.push(Fit { counts, multiplier, is_close });
        }
    }
    fits.sort_by_key(|fit| !fit.is_close);
    fits
}

fn is_near_whole(count: f64) -> bool {
    let allowed = (count * NEAR_SHARE).clamp(NEAR_WHOLE, FURTHEST);
    count <= MOST_ATOMS && (count - count.round()).abs() <= allowed
}

/// Whether one amount of the compound explains every measurement, within its error.
fn is_close(amounts: &[Measured], counts: &[u32]) -> bool {
    let (mut least, mut most) = (0.0, f64::INFINITY);
    for (amount, &count) in amounts.iter().zip(counts) {
        let (compound, error) =
            (amount.moles / f64::from(count), amount.error + MEASURING_ERROR / 2.0);
        least = f64::max(least, compound * (1.0 - error));
        most = f64::min(most, compound * (1.0 + error));
    }
    least <= most
}
