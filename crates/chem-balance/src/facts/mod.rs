//! What a chemist knows by heart: the common ions, the salts and acids that they make, and which
//! of those dissolve. Each element's usual oxidation states stand in the periodic table.

mod ions;
mod molecules;
mod salt;
mod solubility;
mod standing;

pub(crate) use ions::{ANIONS, Acid, CATIONS, Ion};
pub(crate) use molecules::MOLECULES;
pub(crate) use salt::{Salt, repeated};
pub(crate) use standing::{FullStop, Standing};

use crate::Element;
use crate::element::symbols::{As, B, Br, C, Cl, F, H, I, N, O, P, S, Se, Si, Te};

/// The nonmetals that form compounds, from the most electronegative down (Pauling's scale).
pub(crate) const BY_ELECTRONEGATIVITY: [Element; 15] =
    [F, O, Cl, N, Br, I, S, C, Se, H, P, As, Te, B, Si];

/// By atomic number.
const EVERYDAY: [bool; 119] = {
    let symbols = [
        "H", "C", "N", "O", "F", "Li", "Na", "Mg", "Al", "Si", "P", "S", "Cl", "K", "Ca", "Cr",
        "Mn", "Fe", "Ni", "Cu", "Zn", "Br", "Ag", "Sn", "Ba", "Pb",
    ];
    let (mut table, mut index) = ([false; 119], 0);
    while index < symbols.len() {
        table[Element::from_symbol(symbols[index]).unwrap().number() as usize] = true;
        index += 1;
    }
    table
};

impl Element {
    /// Whether the free element is a molecule of two atoms.
    pub(crate) fn is_diatomic(self) -> bool {
        [H, N, O, F, Cl, Br, I].contains(&self.natural())
    }

    /// Whether it is met so often that it is no sign of a typo.
    pub(crate) fn is_everyday(self) -> bool {
        EVERYDAY[usize::from(self.number())] && !self.is_isotope()
    }

    /// Li to Fr.
    pub(crate) fn is_alkali_metal(self) -> bool {
        matches!(self.number(), 3 | 11 | 19 | 37 | 55 | 87)
    }

    /// Be to Ra.
    pub(crate) fn is_alkaline_earth_metal(self) -> bool {
        matches!(self.number(), 4 | 12 | 20 | 38 | 56 | 88)
    }

    /// Whether this is one of its usual oxidation states.
    pub(crate) fn has_state(self, state: i64) -> bool {
        self.oxidation_states().iter().any(|&usual| i64::from(usual) == state)
    }
}
