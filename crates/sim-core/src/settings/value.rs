//! A setting's value with its type erased, and the way back to the type.

use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Switch(bool),
    Whole(i64),
    Number(f64),
    Name(&'static str),
    Names(Vec<&'static str>),
}

/// Values by key.
pub type Values = BTreeMap<String, Value>;

impl Value {
    /// The seed that is new every time.
    pub const RANDOM: Self = Self::Name("random");

    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Whole(whole) => Some(whole as f64),
            Self::Number(number) => Some(number),
            _ => None,
        }
    }
}

/// As it is typed after a flag.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Switch(on) => on.fmt(out),
            Self::Whole(whole) => whole.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Name(name) => name.fmt(out),
            Self::Names(names) => names.join(",").fmt(out),
        }
    }
}

/// A type that a field of a settings struct can have.
pub trait SettingType: Sized {
    /// Whether a range of this type has only whole numbers in it.
    const WHOLE: bool = false;

    fn to_value(&self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

/// An enum made by [`choices!`](crate::choices!).
pub trait Choice {
    const NAMES: &'static [&'static str];
}

impl SettingType for bool {
    fn to_value(&self) -> Value {
        Value::Switch(*self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Switch(on) = *value { Some(on) } else { None }
    }
}

macro_rules! whole_setting_types {
    ($($whole:ty),*) => {$(
        impl SettingType for $whole {
            const WHOLE: bool = true;

            fn to_value(&self) -> Value {
                Value::Whole((*self).into())
            }

            fn from_value(value: &Value) -> Option<Self> {
                if let Value::Whole(whole) = *value { whole.try_into().ok() } else { None }
            }
        }
    )*};
}
whole_setting_types!(u8, u32);

impl SettingType for f64 {
    fn to_value(&self) -> Value {
        Value::Number(*self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        value.as_f64()
    }
}

impl SettingType for f32 {
    fn to_value(&self) -> Value {
        // By way of its shortest decimal, so that 0.1 is shown as 0.1 and not 0.10000000149.
        Value::Number(self.to_string().parse().unwrap_or(f64::from(*self)))
    }

    fn from_value(value: &Value) -> Option<Self> {
        value.as_f64().map(|number| number as f32)
    }
}

/// A seed, or None for a random one.
impl SettingType for Option<u64> {
    fn to_value(&self) -> Value {
        self.map_or(Value::RANDOM, |seed| Value::Whole(seed as i64))
    }

    fn from_value(value: &Value) -> Option<Self> {
        Some(if let Value::Whole(seed) = *value { Some(seed as u64) } else { None })
    }
}

impl SettingType for Vec<&'static str> {
    fn to_value(&self) -> Value {
        Value::Names(self.clone())
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Names(names) = value { Some(names.clone()) } else { None }
    }
}
