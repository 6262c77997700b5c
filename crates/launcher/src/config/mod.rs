//! The settings in force: defaults, presets, the file and flags, from weakest to strongest.

pub mod file;
mod general;
pub mod parse;
pub mod save;
pub mod schema;

use render::SceneKind;
use sim_core::settings::{Settings, Value, Values};

pub use general::{General, Monitors, OnBattery, QualityChoice};
use schema::{ANY_PRESET, PRESET};

/// Valid values by their dotted keys.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub file: Values,
    pub flags: Values,
}

impl Config {
    pub fn general(&self) -> General {
        General::from_values(&self.general_values())
    }

    /// Those that the file or a flag sets.
    pub fn general_values(&self) -> Values {
        let set = self.file.iter().chain(&self.flags).filter(|(key, _)| !key.contains('.'));
        set.map(|(key, value)| (key.clone(), value.clone())).collect()
    }

    /// Wherever a preset of `scene` is named, names the one after it.
    pub fn name_next_preset(&mut self, scene: &SceneKind) {
        for layer in [&mut self.file, &mut self.flags] {
            if let Some(Value::Name(name)) = layer.get_mut(&format!("{}.{PRESET}", scene.name))
                && let Some(place) = scene.presets.iter().position(|preset| preset.name == *name)
            {
                *name = scene.presets[(place + 1) % scene.presets.len()].name;
            }
        }
    }

    /// A scene's values, without the defaults. Where no preset is named, `showing` picks one.
    pub fn scene_values(&self, scene: &SceneKind, showing: usize) -> Values {
        let (file, flags) = (section(&self.file, scene), section(&self.flags, scene));
        let named = |layer: &Values| match layer.get(PRESET) {
            Some(Value::Name(name)) => scene.preset(name),
            _ => None,
        };
        let flagged = named(&flags);
        // A preset flag replaces the file's choice of preset, even when it says "any".
        let weak = named(&file).filter(|_| !flags.contains_key(PRESET));
        let weak = weak.or(flagged).unwrap_or(&scene.presets[showing % scene.presets.len()]);

        let mut values = weak.values.clone();
        values.extend(file);
        values.extend(flagged.iter().flat_map(|preset| preset.values.clone()));
        values.extend(flags);
        values.entry(PRESET.to_owned()).or_insert(Value::Name(ANY_PRESET));
        values
    }
}

/// The values of one scene, with its name taken off their keys.
fn section(layer: &Values, scene: &SceneKind) -> Values {
    let own = |key: &str| Some(key.strip_prefix(scene.name)?.strip_prefix('.')?.to_owned());
    layer.iter().filter_map(|(key, value)| Some((own(key)?, value.clone()))).collect()
}
