//! Settings, each declared once. The file, the flags, the dialog, the XML and the reference page
//! are all made from these declarations.
//!
//! ```ignore
//! choices! { pub enum Mood { Calm = "calm", Wild = "wild" } }
//!
//! settings! {
//!     pub struct Settings {
//!         /// How many fish swim.
//!         fish: u32 = 100 => range("Fish", 1, 10_000).everyday().rebuilds(),
//!         /// How they behave.
//!         mood: Mood = Mood::Calm => choice::<Mood>("Mood"),
//!     }
//! }
//!
//! let storm = preset!(Settings, "storm", "A few wild fish", { fish: 20, mood: Mood::Wild });
//! ```

mod declare;
mod field;
mod value;

pub use field::{Control, Field, Kind, choice, names, range, seed, switch};
pub use value::{Choice, SettingType, Value, Values};

/// A struct made by [`settings!`](crate::settings!).
pub trait Settings: Clone + Default + PartialEq + Send + 'static {
    /// The declarations, in order.
    fn fields() -> Vec<Field>;

    /// The defaults, but for the keys in `values`, which [`Kind::admits`] has accepted.
    fn from_values(values: &Values) -> Self;
}

/// A named look: values for some of a scene's settings.
#[derive(Clone, Debug)]
pub struct Preset {
    pub name: &'static str,
    pub about: &'static str,
    pub values: Values,
}

/// The key of a struct's field.
#[doc(hidden)]
pub fn key_of(identifier: &str) -> String {
    identifier.replace('_', "-")
}
