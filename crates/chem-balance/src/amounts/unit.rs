//! Units, in their usual spellings. Each has a size in mol, g, L, kPa or K.

use crate::render::SUPERSCRIPTS;

/// In kPa L/(mol K).
pub(super) const GAS_CONSTANT: f64 = 8.314_462_618_153_24;
pub(super) const AVOGADRO: f64 = 6.022_140_76e23;
/// In K.
const ICE_POINT: f64 = 273.15;
/// In kPa.
const ATMOSPHERE: f64 = 101.325;

/// What a unit measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Amount,
    Count,
    Mass,
    Volume,
    Temperature,
    Pressure,
    Molarity,
    MassConcentration,
    /// Of the whole sample.
    Density,
    /// By mass: a purity, or a solution's strength.
    Share,
    MolarMass,
}

/// A unit that is not a ratio.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Simple {
    pub(super) symbol: &'static str,
    pub(super) kind: Kind,
    pub(super) size: f64,
    /// Other spellings, without their spaces or plural s.
    names: &'static [&'static str],
}

const fn simple(symbol: &'static str, kind: Kind, size: f64, names: &'static [&str]) -> Simple {
    Simple { symbol, kind, size, names }
}

pub(super) const MOLE: Simple = simple("mol", Kind::Amount, 1.0, &["mole"]);
pub(super) const GRAM: Simple = simple("g", Kind::Mass, 1.0, &["gram", "gramme"]);
pub(super) const LITRE: Simple = simple("L", Kind::Volume, 1.0, &["litre", "liter"]);
pub(super) const KELVIN: Simple = simple("K", Kind::Temperature, 1.0, &["kelvin"]);
pub(super) const MOLECULES: Simple = simple("molecules", Kind::Count, 1.0, &["molecule"]);
pub(super) const ATOMS: Simple = simple("atoms", Kind::Count, 1.0, &["atom"]);
pub(super) const IONS: Simple = simple("ions", Kind::Count, 1.0, &["ion"]);
pub(super) const UNITS: Simple =
    simple("units", Kind::Count, 1.0, &["unit", "formulaunit", "particle", "electron"]);

const SIMPLE: &[Simple] = &[
    MOLE,
    simple("kmol", Kind::Amount, 1e3, &["kmole", "kilomol", "kilomole"]),
    simple("mmol", Kind::Amount, 1e-3, &["mmole", "millimol", "millimole"]),
    simple("umol", Kind::Amount, 1e-6, &["umole", "micromol", "micromole"]),
    simple("nmol", Kind::Amount, 1e-9, &["nanomole"]),
    MOLECULES,
    ATOMS,
    IONS,
    UNITS,
    GRAM,
    simple("kg", Kind::Mass, 1e3, &["kgram", "kilog", "kilogram"]),
    simple("mg", Kind::Mass, 1e-3, &["mgram", "millig", "milligram"]),
    simple("ug", Kind::Mass, 1e-6, &["ugram", "microg", "microgram", "mcg"]),
    simple("ng", Kind::Mass, 1e-9, &["nanogram"]),
    simple("t", Kind::Mass, 1e6, &["tonne", "metricton"]),
    simple("lb", Kind::Mass, 453.592_37, &["lb", "pound"]),
    simple("oz", Kind::Mass, 28.349_523_125, &["ounce"]),
    LITRE,
    simple("dL", Kind::Volume, 0.1, &["decilitre", "deciliter"]),
    simple("cL", Kind::Volume, 0.01, &[]),
    simple("mL", Kind::Volume, 1e-3, &["millilitre", "milliliter"]),
    simple("uL", Kind::Volume, 1e-6, &["microlitre", "microliter"]),
    simple("cm3", Kind::Volume, 1e-3, &["cc"]),
    simple("dm3", Kind::Volume, 1.0, &[]),
    simple("m3", Kind::Volume, 1e3, &[]),
    simple("gal", Kind::Volume, 3.785_411_784, &["gallon"]),
    simple("qt", Kind::Volume, 0.946_352_946, &["quart"]),
    KELVIN,
    simple("C", Kind::Temperature, 1.0, &["celsius"]),
    simple("F", Kind::Temperature, 5.0 / 9.0, &["fahrenheit"]),
    simple("atm", Kind::Pressure, ATMOSPHERE, &["atmosphere"]),
    simple("Pa", Kind::Pressure, 1e-3, &["pascal"]),
    simple("hPa", Kind::Pressure, 0.1, &[]),
    simple("kPa", Kind::Pressure, 1.0, &["kilopascal"]),
    simple("MPa", Kind::Pressure, 1e3, &[]),
    simple("bar", Kind::Pressure, 100.0, &["bar"]),
    simple("mbar", Kind::Pressure, 0.1, &["millibar"]),
    simple("torr", Kind::Pressure, ATMOSPHERE / 760.0, &[]),
    simple("mmHg", Kind::Pressure, ATMOSPHERE / 760.0, &[]),
    simple("psi", Kind::Pressure, 6.894_757_293_168, &[]),
];

/// Ratios with a name of their own: the spellings, the ratio, and how many parts it is out of.
const NAMED: [(&[&str], &str, f64); 7] = [
    (&["M", "molar"], "mol/L", 1.0),
    (&["mM", "millimolar"], "mmol/L", 1.0),
    (&["uM", "micromolar"], "umol/L", 1.0),
    (&["nM"], "nmol/L", 1.0),
    (&["%", "percent", "%bymass", "%pure", "%w/w", "%(w/w)", "%m/m", "wt%"], "g/g", 1e2),
    (&["ppm"], "g/g", 1e6),
    (&["ppb"], "g/g", 1e9),
];

/// Any unit: `mL`, `mol/L`, `%`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unit {
    pub(super) symbol: String,
    pub(crate) kind: Kind,
    pub(super) above: Simple,
    pub(super) below: Option<Simple>,
    /// How many of the unit below it is out of: 100 for a percentage.
    pub(super) out_of: f64,
}

impl Unit {
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = plain(text);
        if let Some((names, ratio, out_of)) =
            NAMED.iter().find(|(names, ..)| names.contains(&&*text))
        {
            return Some(Self { symbol: names[0].into(), out_of: *out_of, ..Self::ratio(ratio)? });
        }
        if text.contains('/') { Self::ratio(&text) } else { Simple::read(&text).map(Self::from) }
    }

    fn ratio(text: &str) -> Option<Self> {
        let (above, below) = text.split_once('/')?;
        let (above, below) = (Simple::read(above)?, Simple::read(below)?);
        let kind = match (above.kind, below.kind) {
            (Kind::Amount, Kind::Volume) => Kind::Molarity,
            (Kind::Mass, Kind::Volume) if above.size < 1.0 || below.symbol == "dL" => {
                Kind::MassConcentration
            }
            (Kind::Mass, Kind::Volume) => Kind::Density,
            (Kind::Mass, Kind::Mass) => Kind::Share,
            (Kind::Mass, Kind::Amount) => Kind::MolarMass,
            _ => return None,
        };
        let symbol = format!("{}/{}", above.symbol, below.symbol);
        Some(Self { symbol, kind, above, below: Some(below), out_of: 1.0 })
    }

    /// So many of this unit, in the base units.
    pub(super) fn to_base(&self, number: f64) -> f64 {
        (number + self.offset()) * self.size()
    }

    /// A value in the base units, in this unit.
    pub(super) fn number_for(&self, base: f64) -> f64 {
        base / self.size() - self.offset()
    }

    fn size(&self) -> f64 {
        self.above.size / (self.out_of * self.below.map_or(1.0, |below| below.size))
    }

    /// How far a scale's zero is above absolute zero, in its own degrees.
    fn offset(&self) -> f64 {
        match self.above.symbol {
            "C" => ICE_POINT,
            "F" => ICE_POINT * 1.8 - 32.0,
            _ => 0.0,
        }
    }
}

impl From<Simple> for Unit {
    fn from(above: Simple) -> Self {
        Self { symbol: above.symbol.into(), kind: above.kind, above, below: None, out_of: 1.0 }
    }
}

impl Simple {
    /// Case does not matter, but for a symbol's first m: Mg is not mg.
    fn read(text: &str) -> Option<Self> {
        let is_prefixed = |symbol: &str| symbol.starts_with(['m', 'M']) && symbol != "mol";
        let singular = text.strip_suffix('s').unwrap_or(text);
        SIMPLE.iter().copied().find(|unit| {
            let is_symbol = unit.symbol.eq_ignore_ascii_case(text)
                || (unit.kind == Kind::Amount && unit.symbol == singular);
            (is_symbol && (!is_prefixed(unit.symbol) || text[..1] == unit.symbol[..1]))
                || unit.names.iter().any(|name| name.eq_ignore_ascii_case(singular))
                || unit.names.iter().any(|name| name.eq_ignore_ascii_case(text))
        })
    }
}

/// One spelling for each unit: `mol dm⁻³` is `mol/dm3`, and `°C` is `C`.
fn plain(text: &str) -> String {
    let text = without_superscripts(text).replace(['µ', 'μ'], "u").replace('℃', "C");
    let text = text.replace(['^', '°', 'º'], "").replace(" per ", "/");
    let text = ["degrees", "deg"].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(&text);
    let words: Vec<_> = text.split([' ', '·', '.', '*']).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [above, below] if below.ends_with("-1") || below.ends_with("-3") => {
            format!("{above}/{}", below.trim_end_matches("-1").replace('-', ""))
        }
        _ => words.concat(),
    }
}

/// `10⁻³` as `10^-3`, and any minus sign as a hyphen.
pub(super) fn without_superscripts(text: &str) -> String {
    let (mut plain, mut is_raised) = (String::new(), false);
    for each in text.chars() {
        let digit = SUPERSCRIPTS.iter().position(|raised| *raised == each);
        let lowered =
            digit.map(|digit| char::from(b'0' + digit as u8)).or((each == '⁻').then_some('-'));
        if lowered.is_some() && !is_raised {
            plain.push('^');
        }
        is_raised = lowered.is_some();
        plain.push(match lowered.unwrap_or(each) {
            '−' | '–' => '-',
            space if space.is_whitespace() => ' ',
            other => other,
        });
    }
    plain
}

impl Kind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Amount => "amount",
            Self::Count => "number",
            Self::Mass => "mass",
            Self::Volume => "volume",
            Self::Temperature => "temperature",
            Self::Pressure => "pressure",
            Self::Molarity | Self::MassConcentration => "concentration",
            Self::Density => "density",
            Self::Share => "share by mass",
            Self::MolarMass => "molar mass",
        }
    }

    /// Whether it grows with the size of the sample.
    pub(super) fn is_size(self) -> bool {
        matches!(self, Self::Amount | Self::Count | Self::Mass | Self::Volume)
    }
}
