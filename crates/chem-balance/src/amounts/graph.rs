//! Every quantity is a conversion factor between two measures of a sample: a molarity links its
//! volume to its moles, and a plain mass links the number 1 to its grams.
//!
//! An answer is the product of the factors along a path. With no path a quantity is missing, and
//! with two a quantity is spare.

use super::AmountError;
use super::figures::shown;
use super::unit::{Kind, Simple};
use crate::note::list;

/// One way to measure a sample, or the plain number 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Node {
    One,
    Particles(End),
    Moles(End),
    /// Of the substance alone.
    Mass(End),
    /// With its solvent or impurities.
    WholeMass(End),
    Volume(End),
}

/// The sample that is known, or the one that is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Given,
    Asked,
}

/// A unit, and the measure that it is a unit of. A temperature or pressure is of [`Node::One`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tag {
    pub(super) unit: Simple,
    pub(super) node: Node,
}

/// What stands above or below a fraction's line.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Measure {
    pub(super) number: f64,
    pub(super) digits: String,
    pub(super) figures: Option<u32>,
    pub(super) tags: Vec<Tag>,
    pub(super) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Plain,
    GasConstant,
    /// A gas's temperature or pressure that was not stated, and so must cancel.
    LeftOut,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fraction {
    pub(super) above: Option<Measure>,
    pub(super) below: Option<Measure>,
}

/// The factors that turn one measure into another.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub(super) from: Node,
    pub(super) to: Node,
    pub(super) factors: Vec<Fraction>,
    /// The quantities that it comes from, as messages name them.
    pub(super) data: Vec<String>,
}

/// Links with no cycle.
#[derive(Default)]
pub(super) struct Graph(Vec<Link>);

impl Graph {
    pub(super) fn add(&mut self, link: Link) -> Result<(), AmountError> {
        if let Some(path) = self.path(link.from, link.to) {
            let beside = list(path.iter().flat_map(|link| &link.data));
            return Err(AmountError::Spare { spare: list(&link.data), beside });
        }
        self.0.push(link);
        Ok(())
    }

    /// The links from one node to another, each turned to point that way.
    pub(super) fn path(&self, from: Node, to: Node) -> Option<Vec<Link>> {
        self.path_avoiding(from, to, None)
    }

    fn path_avoiding(&self, from: Node, to: Node, previous: Option<Node>) -> Option<Vec<Link>> {
        if from == to {
            return Some(Vec::new());
        }
        for link in self.0.iter().filter(|link| link.from == from || link.to == from) {
            let next = if link.from == from { link.to } else { link.from };
            if Some(next) != previous
                && let Some(mut path) = self.path_avoiding(next, to, Some(from))
            {
                path.insert(0, if link.from == from { link.clone() } else { link.reversed() });
                return Some(path);
            }
        }
        None
    }
}

impl Link {
    fn reversed(&self) -> Self {
        let factors = self.factors.iter().rev().cloned().map(Fraction::inverted).collect();
        Self { from: self.to, to: self.from, factors, data: self.data.clone() }
    }
}

impl Fraction {
    pub(super) fn new(above: Measure, below: Measure) -> Self {
        Self { above: Some(above), below: Some(below) }
    }

    pub(super) fn times(above: Measure) -> Self {
        Self { above: Some(above), below: None }
    }

    pub(super) fn inverted(self) -> Self {
        Self { above: self.below, below: self.above }
    }

    pub(super) fn measures(&self) -> impl Iterator<Item = &Measure> {
        self.above.iter().chain(&self.below)
    }
}

impl Measure {
    /// A constant, shown to as many figures as a molar mass.
    pub(super) fn exact(number: f64, tags: impl IntoIterator<Item = (Simple, Node)>) -> Self {
        let tags = tags.into_iter().map(|(unit, node)| Tag { unit, node }).collect();
        let digits = shown(number);
        Self { number, digits, figures: None, tags, role: Role::Plain }
    }

    /// In mol, g, L, kPa and K.
    pub(super) fn base(&self) -> f64 {
        self.tags.iter().fold(self.number, |number, tag| number * tag.unit.size)
    }

    /// Its kind, if it is a gas's temperature or pressure.
    pub(super) fn condition(&self) -> Option<Kind> {
        match self.tags[..] {
            [Tag { unit, node: Node::One }] => Some(unit.kind),
            _ => None,
        }
    }
}
