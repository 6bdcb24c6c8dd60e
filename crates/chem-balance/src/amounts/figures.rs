//! Significant figures: how many a typed number has, and a result rounded to so many.

/// A float holds no more.
const MOST_FIGURES: u32 = 15;
/// Results round half up. This lifts a half that float noise has left just under.
const NUDGE: f64 = 1.0 + 4.0 * f64::EPSILON;
/// Results from 10 to this power, up to a million, are written without an exponent.
const LEAST_PLAIN_POWER: i32 = -4;
const MOST_PLAIN_POWER: i32 = 5;

/// Trailing zeros count. A lone digit, as in `1 atm` or `5 mol`, is exact, and so is zero.
pub(super) fn typed_figures(number: &str) -> Option<u32> {
    let mantissa = number.split('e').next().unwrap_or(number);
    let digits = mantissa.chars().filter(char::is_ascii_digit).skip_while(|digit| *digit == '0');
    let figures = digits.count().min(MOST_FIGURES as usize) as u32;
    let is_lone_digit = number.trim_start_matches(['-', '+']).len() == 1;
    if is_lone_digit || figures == 0 { None } else { Some(figures) }
}

/// The power of ten of a number's first digit.
pub(super) fn magnitude(number: f64) -> i32 {
    if number == 0.0 { 0 } else { (number.abs() * NUDGE).log10().floor() as i32 }
}

/// The power of ten of a typed number's last digit.
pub(crate) fn last_place(number: &str) -> i32 {
    let (mantissa, exponent) = number.split_once('e').unwrap_or((number, "0"));
    let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    i32::from(exponent.parse::<i16>().unwrap_or(0)) - decimals.min(i16::MAX as usize) as i32
}

/// A number with just so many figures: `0.0700`, `220` or `2.2e2`.
pub(super) fn to_figures(number: f64, figures: u32) -> String {
    if number == 0.0 {
        return "0".into();
    }
    let places = figures.clamp(1, MOST_FIGURES) as i32 - 1;
    let scientific = format!("{:.*e}", places as usize, number * NUDGE);
    let rounded: f64 = scientific.parse().unwrap_or(number);
    let power = magnitude(rounded);
    // Nobody writes 70 as 7e1.
    let most = if places == 0 { 1 } else { MOST_PLAIN_POWER.min(places) };
    if (LEAST_PLAIN_POWER..=most).contains(&power) {
        format!("{rounded:.*}", (places - power).max(0) as usize)
    } else {
        scientific
    }
}

/// A number to at most so many figures, without the zeros that would end its decimals.
pub(super) fn up_to_figures(number: f64, figures: u32) -> String {
    let text = to_figures(number, figures);
    let (mantissa, exponent) = text.split_at(text.find('e').unwrap_or(text.len()));
    if mantissa.contains('.') {
        format!("{}{exponent}", mantissa.trim_end_matches('0').trim_end_matches('.'))
    } else {
        text
    }
}

/// A number that is not rounded to the data.
pub(super) fn shown(number: f64) -> String {
    up_to_figures(number, super::FIGURES)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_numbers_have_the_figures_that_they_show() {
        let figures = ["10.0", "0.0100", "600", "3.0e23", "0.5", "-73"].map(typed_figures);
        assert_eq!(figures, [3, 3, 3, 2, 1, 2].map(Some));
        assert_eq!(["5", "-5", "0.00"].map(typed_figures), [None; 3]);
        assert_eq!(["40.0", "86", "1.26e-3"].map(last_place), [-1, 0, -5]);
    }

    #[test]
    fn results_keep_their_zeros_and_round_half_up() {
        let cases = [
            (0.07, 3, "0.0700"),
            (219.74, 3, "220"),
            (219.74, 2, "2.2e2"),
            (72.9, 1, "70"),
            (0.125, 2, "0.13"),
            (5.85e-7, 2, "5.9e-7"),
            (99.96, 3, "100"),
            (9.96, 2, "10"),
            (1_234_789.0, 7, "1.234789e6"),
            (-33.32, 3, "-33.3"),
        ];
        for (number, figures, text) in cases {
            assert_eq!(to_figures(number, figures), text);
        }
        assert_eq!([2.5, 1000.0, 3e23].map(|each| up_to_figures(each, 6)), ["2.5", "1000", "3e23"]);
    }
}
