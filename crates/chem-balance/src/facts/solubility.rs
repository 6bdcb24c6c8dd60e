//! The school rules of solubility in water.

use super::salt::Salt;
use crate::element::symbols::N;

/// An anion's salts dissolve or do not, but for those of some cations.
struct Rule {
    anions: &'static [&'static str],
    is_soluble: bool,
    exceptions: &'static [&'static str],
    /// Cations on which the textbooks disagree.
    undecided: &'static [&'static str],
}

const fn soluble(anions: &'static [&'static str], exceptions: &'static [&'static str]) -> Rule {
    Rule { anions, is_soluble: true, exceptions, undecided: &[] }
}

const fn insoluble(anions: &'static [&'static str], undecided: &'static [&'static str]) -> Rule {
    Rule { anions, is_soluble: false, exceptions: &[], undecided }
}

const RULES: [Rule; 10] = [
    soluble(&["nitrate", "acetate", "chlorate", "perchlorate", "hydrogen carbonate"], &[]),
    soluble(&["chloride", "bromide"], &["Ag^+", "Hg2^2+", "Pb^2+", "Cu^+"]),
    soluble(&["iodide"], &["Ag^+", "Hg2^2+", "Pb^2+", "Cu^+", "Hg^2+"]),
    soluble(&["fluoride"], &["Mg^2+", "Ca^2+", "Sr^2+", "Ba^2+", "Pb^2+", "Fe^3+"]),
    soluble(&["sulfate"], &["Ag^+", "Hg2^2+", "Pb^2+", "Ca^2+", "Sr^2+", "Ba^2+"]),
    insoluble(&["carbonate", "phosphate", "sulfite", "oxalate", "silicate", "arsenate"], &[]),
    insoluble(&["chromate"], &["Mg^2+"]),
    insoluble(&["sulfide"], &["Mg^2+", "Ca^2+", "Sr^2+", "Ba^2+"]),
    insoluble(&["oxide"], &["Ca^2+", "Sr^2+", "Ba^2+"]),
    Rule {
        anions: &["hydroxide"],
        is_soluble: false,
        exceptions: &["Ba^2+"],
        undecided: &["Ca^2+", "Sr^2+"],
    },
];

impl Salt {
    /// Whether it dissolves in water, or `None` where the rules do not say.
    pub(crate) fn is_soluble(&self) -> Option<bool> {
        let is_ammonium = self.cation.formula.count(N).is_some();
        if self.is_acid() || is_ammonium || self.metal().is_some_and(|each| each.is_alkali_metal())
        {
            return Some(true);
        }
        let rule = RULES.iter().find(|rule| rule.anions.contains(&self.anion.name))?;
        let cation = self.cation.to_string();
        if rule.undecided.contains(&cation.as_str()) {
            return None;
        }
        Some(rule.is_soluble != rule.exceptions.contains(&cation.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::facts::ANIONS;
    use crate::testing::check;

    #[test]
    fn the_rules_and_their_exceptions_decide() {
        let table = "AgNO3 ⊢ Some(true)
            AgCl       ⊢ Some(false)
            AgF        ⊢ Some(true)
            HgCl2      ⊢ Some(true)
            Hg2Cl2     ⊢ Some(false)
            BaSO4      ⊢ Some(false)
            Ba(OH)2    ⊢ Some(true)
            Fe(OH)3    ⊢ Some(false)
            K2CO3      ⊢ Some(true)
            (NH4)3PO4  ⊢ Some(true)
            Ca(OH)2    ⊢ None
            Zn(CN)2    ⊢ None";
        check(table, |text| {
            format!("{:?}", Salt::of(&text.parse().unwrap()).unwrap().is_soluble())
        });
    }

    #[test]
    fn every_rule_is_of_a_known_anion() {
        for name in RULES.iter().flat_map(|rule| rule.anions) {
            assert!(ANIONS.iter().any(|anion| anion.name == *name), "{name}");
        }
    }
}
