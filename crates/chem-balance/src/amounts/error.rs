//! Why amounts cannot be worked out.

use super::sample::MOST_BYTES;
use crate::ParseError;

/// Why amounts cannot be worked out. Its message says what each means.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum AmountError {
    #[error(transparent)]
    Species(#[from] ParseError),
    #[error(
        "write each quantity as a number, with no comma or space in it, and a unit, as in 28.5 g; a species goes first, as in N2=28.5g"
    )]
    NotAnAmount,
    #[error("{}; use one such as mol, g, kg, mL, L, M, g/mL, %, K, C, atm or kPa", unknown_unit(.0))]
    Unit(String),
    #[error("an amount, a mass or a volume cannot be negative")]
    Negative,
    #[error("{0} is impossible: it must be above zero")]
    NotPositive(String),
    #[error("{0} is impossible: a temperature must be above absolute zero")]
    TooCold(String),
    #[error("{0} is impossible: a share cannot be over 100%")]
    OverWhole(String),
    #[error("the amounts are too large or too small to work out, or a divisor is zero")]
    OutOfRange,
    #[error("electrons are given in moles, as their mass is ignored")]
    Massless,
    #[error("{0} is given, but is not in the equation")]
    Absent(String),
    #[error("{0} is asked for, but is not in the equation")]
    AskedAbsent(String),
    #[error("{part} is not an element, ion or group of {whole}")]
    NotAPart { part: String, whole: String },
    #[error("{0} is named as a part, so the formula of the whole is needed")]
    NoWhole(String),
    #[error("{0} fits more than one species of the equation; tell them apart by their states")]
    Ambiguous(String),
    #[error("{0} is given twice")]
    Repeated(String),
    #[error("give one product, any reactants, or both")]
    Unclear,
    #[error("amounts need one balance; type the coefficients of the reaction that you mean")]
    NoSingleBalance,
    #[error("a question has one ?, before the unit wanted, as in `? g` or `25.0 mL, ? M`")]
    NotAQuestion,
    #[error("a sample cannot have a ?; ask for that quantity in a question")]
    QuestionInSample,
    #[error("say which species `{0}` is about, as in `O2={0}`")]
    NoSpecies(String),
    #[error("{sample} does not fix an amount; add {missing}")]
    Missing { sample: String, missing: String },
    #[error("{question} cannot be answered from the data; add {missing}")]
    Unanswerable { question: String, missing: String },
    #[error("{spare} is spare: that is already fixed by {beside}; leave one out")]
    Spare { spare: String, beside: String },
    #[error("a sample is longer than the limit of {MOST_BYTES} bytes")]
    TooLong,
    #[error("a yield is a percentage above 0, such as 85%")]
    NotAYield,
    #[error("the yield is spare: it is already fixed by the product and the reactants given")]
    SpareYield,
}

/// Why the parts of an analysis cannot be used. Its message says what each means.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum AnalysisError {
    #[error(transparent)]
    Amount(#[from] AmountError),
    #[error("write each part as in C=40.0%, Fe=34.97g, CO2=1.2g or O=rest, not `{0}`")]
    NotAPart(String),
    #[error("only one part can be the rest")]
    SecondRest,
    #[error("the mass of the sample is needed, to find the rest or to mix percentages with masses")]
    NoSample,
    #[error("the sample must be a mass above zero, such as 1.25 g")]
    NotAMass,
    #[error("the molar mass must be a number above zero, in g/mol")]
    NotAMolarMass,
    #[error("the parts add up to only {0}% of the sample; name what is missing, as in O=rest")]
    Short(String),
    #[error("the parts add up to {0}% of the sample, which is impossible")]
    Excess(String),
    #[error("there is no {0}: leave it out")]
    Nothing(String),
    #[error("{0} is not a product of burning that measures one element")]
    NotAProduct(String),
}

fn unknown_unit(name: &str) -> String {
    if name.is_empty() {
        "a unit is missing".into()
    } else {
        format!("`{name}` is not a known unit")
    }
}
