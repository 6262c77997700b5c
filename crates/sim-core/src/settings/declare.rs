//! The macros that declare settings. The parent module shows them in use.

/// Declares a struct of settings. Each field's doc comment is its help, in plain words.
#[macro_export]
macro_rules! settings {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {
            $( $(#[doc = $doc:literal])+ $field:ident: $type:ty = $default:expr => $control:expr, )*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility struct $name {
            $( $(#[doc = $doc])+ pub $field: $type, )*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $( $field: $default, )* }
            }
        }

        impl $crate::settings::Settings for $name {
            fn fields() -> Vec<$crate::settings::Field> {
                let defaults = Self::default();
                vec![$(
                    $crate::settings::Field::new(stringify!($field), concat!($($doc),+), &defaults.$field, $control),
                )*]
            }

            fn from_values(values: &$crate::settings::Values) -> Self {
                Self {$(
                    $field: values
                        .get(&$crate::settings::key_of(stringify!($field)))
                        .and_then($crate::settings::SettingType::from_value)
                        .unwrap_or_else(|| $default),
                )*}
            }
        }
    };
}

/// Declares an enum whose variants users choose by name.
#[macro_export]
macro_rules! choices {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident { $( $(#[$variant_meta:meta])* $variant:ident = $text:literal ),+ $(,)? }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name { $( $(#[$variant_meta])* $variant, )+ }

        impl $crate::settings::Choice for $name {
            const NAMES: &'static [&'static str] = &[$($text),+];
        }

        impl $crate::settings::SettingType for $name {
            fn to_value(&self) -> $crate::settings::Value {
                $crate::settings::Value::Name(match self { $( Self::$variant => $text, )+ })
            }

            fn from_value(value: &$crate::settings::Value) -> Option<Self> {
                match value {
                    $( $crate::settings::Value::Name($text) => Some(Self::$variant), )+
                    _ => None,
                }
            }
        }
    };
}

/// Values for some fields of a settings struct, with their names and types checked.
#[macro_export]
macro_rules! values {
    ($settings:ty, { $( $field:ident: $value:expr ),* $(,)? }) => {{
        let mut settings = <$settings>::default();
        $crate::settings::Values::from([$({
            settings.$field = $value;
            ($crate::settings::key_of(stringify!($field)), $crate::settings::SettingType::to_value(&settings.$field))
        }),*])
    }};
}

/// Declares a preset. It sets just the keys that it lists, so list all that its look depends on.
#[macro_export]
macro_rules! preset {
    ($settings:ty, $name:literal, $about:literal, $values:tt) => {
        $crate::settings::Preset { name: $name, about: $about, values: $crate::values!($settings, $values) }
    };
}
