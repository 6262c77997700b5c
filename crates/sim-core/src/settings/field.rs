//! The declaration of one setting: what it accepts and how it is offered.

use super::{Choice, SettingType, Value};

#[derive(Clone, Debug)]
pub struct Field {
    /// In kebab case, without its scene.
    pub key: String,
    pub help: String,
    pub default: Value,
    pub control: Control,
}

/// The part of a declaration after `=>`.
#[derive(Clone, Debug)]
pub struct Control {
    pub label: &'static str,
    pub kind: Kind,
    pub unit: &'static str,
    /// Shown first, and offered by hosts that have room for only a few.
    pub everyday: bool,
    /// It defines the world, so a change starts a new one. Otherwise the world carries on.
    pub rebuilds: bool,
    /// Plain words for the two ends of a slider, which the dialog shows as its tip.
    pub ends: [&'static str; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Switch,
    /// Both ends included.
    Range {
        low: f64,
        high: f64,
        whole: bool,
    },
    Choice(Vec<&'static str>),
    /// One or more of these.
    Names(Vec<&'static str>),
    /// A whole number from 0, or [`Value::RANDOM`].
    Seed,
}

pub fn switch(label: &'static str) -> Control {
    Control::new(label, Kind::Switch)
}

/// A number from `low` to `high`. The field's type decides whether it must be whole.
pub fn range(label: &'static str, low: impl Into<f64>, high: impl Into<f64>) -> Control {
    Control::new(label, Kind::Range { low: low.into(), high: high.into(), whole: false })
}

pub fn choice<Enum: Choice>(label: &'static str) -> Control {
    Control::new(label, Kind::Choice(Enum::NAMES.to_vec()))
}

pub fn names(label: &'static str, names: Vec<&'static str>) -> Control {
    Control::new(label, Kind::Names(names))
}

pub fn seed(label: &'static str) -> Control {
    Control::new(label, Kind::Seed)
}

impl Control {
    pub fn new(label: &'static str, kind: Kind) -> Self {
        Self { label, kind, unit: "", everyday: false, rebuilds: false, ends: ["Low", "High"] }
    }

    pub fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    pub fn everyday(self) -> Self {
        Self { everyday: true, ..self }
    }

    pub fn rebuilds(self) -> Self {
        Self { rebuilds: true, ..self }
    }

    pub fn ends(self, low: &'static str, high: &'static str) -> Self {
        Self { ends: [low, high], ..self }
    }
}

impl Field {
    #[doc(hidden)]
    pub fn new<T: SettingType>(identifier: &str, doc: &str, default: &T, mut control: Control) -> Self {
        if let Kind::Range { whole, .. } = &mut control.kind {
            *whole = T::WHOLE;
        }
        Self {
            key: super::key_of(identifier),
            help: doc.trim().to_owned(),
            default: default.to_value(),
            control,
        }
    }
}

impl Kind {
    pub fn admits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Switch, Value::Switch(_)) => true,
            (&Self::Range { low, high, whole }, _) => {
                let fits = value.as_f64().is_some_and(|number| (low..=high).contains(&number));
                fits && whole == matches!(value, Value::Whole(_))
            }
            (Self::Choice(names), Value::Name(name)) => names.contains(name),
            (Self::Names(names), Value::Names(chosen)) => {
                !chosen.is_empty() && chosen.iter().all(|name| names.contains(name))
            }
            (Self::Seed, _) => matches!(value, Value::Whole(0..)) || *value == Value::RANDOM,
            _ => false,
        }
    }

    /// What it accepts, to follow "must be".
    pub fn describe(&self) -> String {
        match self {
            Self::Switch => "true or false".to_owned(),
            Self::Range { low, high, whole: true } => format!("a whole number from {low} to {high}"),
            Self::Range { low, high, whole: false } => format!("a number from {low} to {high}"),
            Self::Choice(names) => format!("one of {}", names.join(", ")),
            Self::Names(names) => format!("one or more of {}", names.join(", ")),
            Self::Seed => format!("random, or a whole number from 0 to {}", i64::MAX),
        }
    }
}
