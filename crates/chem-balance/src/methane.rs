//! The assignment: `xm CH4 + xo O2 -> xc CO2 + xw H2O` as `Ax = b`, solved by LU.
//!
//! Three rows of A conserve C, H and O; the fourth fixes the water. See [`System::new`].

use std::fmt;
use std::str::FromStr;

use nalgebra::{Matrix4, Vector4};

use crate::layout::rounded;

/// The most water for which the arithmetic stays finite.
const MOST_WATER: f64 = 1e300;

/// The moles of water to make: finite, and not negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Water(f64);

/// Why an amount of water cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WaterError {
    /// It is words, or NaN.
    #[error("the amount must be a number of moles, such as 5 or 0.25")]
    NotANumber,
    /// It is below zero.
    #[error("the amount cannot be negative")]
    Negative,
    /// It is infinite, or so large that the arithmetic would be.
    #[error("the amount must be finite, at most 1e300")]
    TooLarge,
}

impl Water {
    /// This many moles.
    pub fn new(moles: f64) -> Result<Self, WaterError> {
        match moles {
            0.0..=MOST_WATER => Ok(Self(moles)),
            ..0.0 => Err(WaterError::Negative),
            MOST_WATER.. => Err(WaterError::TooLarge),
            _ => Err(WaterError::NotANumber),
        }
    }
}

impl FromStr for Water {
    type Err = WaterError;

    fn from_str(text: &str) -> Result<Self, WaterError> {
        Self::new(text.trim().parse().map_err(|_| WaterError::NotANumber)?)
    }
}

/// The linear system `Ax = b`.
///
/// ```
/// use chem_balance::methane::{System, Water};
///
/// let moles = System::new(Water::new(5.0)?).solve();
/// assert_eq!((moles.methane(), moles.oxygen()), (2.5, 5.0));
/// # Ok::<(), chem_balance::methane::WaterError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct System {
    a: Matrix4<f64>,
    b: Vector4<f64>,
}

/// The solution x. It is displayed as the assignment's two labelled lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moles(Vector4<f64>);

impl System {
    /// The system for making this much water.
    pub fn new(water: Water) -> Self {
        #[rustfmt::skip]
        let a = Matrix4::new(
        //  xm   xo    xc    xw
            1.0, 0.0, -1.0,  0.0, // C:     xm = xc
            4.0, 0.0,  0.0, -2.0, // H:     4 xm = 2 xw
            0.0, 2.0, -2.0, -1.0, // O:     2 xo = 2 xc + xw
            0.0, 0.0,  0.0,  1.0, // water: xw = the moles to make
        );
        let b = Vector4::new(0.0, 0.0, 0.0, water.0);
        Self { a, b }
    }

    /// The matrix A, row by row.
    pub fn a(&self) -> [[f64; 4]; 4] {
        self.a.transpose().into()
    }

    /// The vector b.
    pub fn b(&self) -> [f64; 4] {
        self.b.into()
    }

    /// Solves the system by LU decomposition.
    pub fn solve(&self) -> Moles {
        Moles(self.a.lu().solve(&self.b).expect("A is the same invertible matrix for every amount"))
    }

    /// The working: the four equations, then A, b and x.
    pub fn steps(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            writeln!(f, "xm CH4 + xo O2 -> xc CO2 + xw H2O\n")?;
            writeln!(f, "C:     xm = xc\nH:     4 xm = 2 xw\nO:     2 xo = 2 xc + xw")?;
            writeln!(f, "water: xw = {}\n\nA =", tidy(self.b.w))?;
            for row in self.a.row_iter() {
                writeln!(f, "  [{:>2} {:>3} {:>3} {:>3} ]", row[0], row[1], row[2], row[3])?;
            }
            let list = |vector: Vector4<f64>| <[f64; 4]>::from(vector).map(tidy).join(", ");
            writeln!(f, "b = [{}]", list(self.b))?;
            write!(f, "x = [xm, xo, xc, xw] = [{}], by LU decomposition", list(self.solve().0))
        })
    }
}

impl Moles {
    /// The moles of CH4 required.
    pub fn methane(&self) -> f64 {
        self.0[0]
    }

    /// The moles of O2 required.
    pub fn oxygen(&self) -> f64 {
        self.0[1]
    }

    /// The moles of CO2 made.
    pub fn carbon_dioxide(&self) -> f64 {
        self.0[2]
    }

    /// The moles of H2O made.
    pub fn water(&self) -> f64 {
        self.0[3]
    }
}

impl fmt::Display for Moles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Methane (CH4) required: {} mol", tidy(self.methane()))?;
        write!(f, "Oxygen (O2) required: {} mol", tidy(self.oxygen()))
    }
}

/// The status, and the methane and oxygen required.
#[cfg(feature = "serde")]
impl serde::Serialize for Moles {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut keys = serializer.serialize_struct("Moles", 3)?;
        keys.serialize_field("status", "balanced")?;
        // No water can give a zero with a minus sign.
        keys.serialize_field("methane", &self.methane().abs())?;
        keys.serialize_field("oxygen", &self.oxygen().abs())?;
        keys.end()
    }
}

/// An amount to 12 significant figures, which hides float noise and the sign of zero.
fn tidy(moles: f64) -> String {
    rounded(moles, 12)
}

#[cfg(test)]
mod tests {
    use approx::assert_relative_eq;

    use super::*;

    #[test]
    fn unusable_amounts_are_refused_by_cause() {
        use WaterError::*;
        let cases = [("-1", Negative), ("-inf", Negative), ("inf", TooLarge), ("2e300", TooLarge)];
        for (text, cause) in
            cases.into_iter().chain(["nan", "five", ""].map(|text| (text, NotANumber)))
        {
            assert_eq!(text.parse::<Water>(), Err(cause), "{text}");
        }
    }

    #[test]
    fn the_system_is_the_one_derived_by_hand() {
        let system = System::new(Water(5.0));
        // The atoms of C, H and O in CH4, O2, CO2 and H2O, with the products negative.
        let atoms = [[1, 4, 0], [0, 0, 2], [-1, 0, -2], [0, -2, -1]];
        for element in 0..3 {
            assert_eq!(system.a()[element], atoms.map(|species| f64::from(species[element])));
        }
        assert_eq!((system.a()[3], system.b()), ([0.0, 0.0, 0.0, 1.0], [0.0, 0.0, 0.0, 5.0]));
    }

    #[test]
    fn five_moles_of_water_need_half_as_much_methane() {
        let moles = System::new(Water(5.0)).solve();
        assert_relative_eq!(moles.methane(), 2.5);
        assert_relative_eq!(moles.oxygen(), 5.0);
        assert_relative_eq!(moles.carbon_dioxide(), 2.5);
        assert_relative_eq!(moles.water(), 5.0);
    }

    #[test]
    fn the_residual_vanishes_at_every_scale() {
        for water in [0.0, 1e-300, 0.3, 7.0, 1e300] {
            let system = System::new(Water(water));
            let moles = system.solve();
            assert_relative_eq!(
                (system.a * moles.0 - system.b).amax(),
                0.0,
                epsilon = water * 1e-15
            );
            assert_relative_eq!(moles.methane(), water / 2.0, epsilon = 0.0, max_relative = 1e-15);
        }
    }

    #[test]
    fn amounts_are_written_as_a_person_would() {
        assert_eq!(
            [0.1 + 0.2, -0.0, 5.0, 2.5e-9, 1e300].map(tidy),
            ["0.3", "0", "5", "2.5e-9", "1e300"]
        );
    }
}
