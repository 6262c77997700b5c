//! Every setting that there is, by its dotted key.

use std::sync::LazyLock;

use render::{SCENES, SceneKind};
use sim_core::settings::{Control, Field, Kind, Settings, Value};

use super::General;

/// The key that every scene has besides its own.
pub const PRESET: &str = "preset";
/// Names no preset: a saver then moves through them, and other commands take the first.
pub const ANY_PRESET: &str = "any";

pub struct Setting {
    /// As it is written in the file and after `--`.
    pub key: String,
    /// None for a general setting.
    pub scene: Option<&'static SceneKind>,
    pub field: Field,
}

/// The general settings, then each scene's.
pub static SETTINGS: LazyLock<Vec<Setting>> = LazyLock::new(|| {
    let general =
        General::fields().into_iter().map(|field| Setting { key: field.key.clone(), scene: None, field });
    let scenes = SCENES.iter().flat_map(|scene| {
        let fields = [preset_field(scene)].into_iter().chain(scene.fields.iter().cloned());
        fields.map(move |field| Setting {
            key: format!("{}.{}", scene.name, field.key),
            scene: Some(scene),
            field,
        })
    });
    general.chain(scenes).collect()
});

pub fn find(key: &str) -> Option<&'static Setting> {
    SETTINGS.iter().find(|setting| setting.key == key)
}

/// What [`of`] takes, in order: None for the general settings, then each scene.
pub fn sections() -> impl Iterator<Item = Option<&'static SceneKind>> {
    [None].into_iter().chain(SCENES.iter().map(Some))
}

/// The settings of a scene, or with None the general ones.
pub fn of(scene: Option<&SceneKind>) -> impl Iterator<Item = &'static Setting> + use<> {
    let name = scene.map(|scene| scene.name);
    SETTINGS.iter().filter(move |setting| setting.scene.map(|scene| scene.name) == name)
}

fn preset_field(scene: &SceneKind) -> Field {
    let names = [ANY_PRESET].into_iter().chain(scene.presets.iter().map(|preset| preset.name));
    Field {
        key: PRESET.to_owned(),
        help: format!("A named look. With \"{ANY_PRESET}\", each showing takes the next one."),
        default: Value::Name(ANY_PRESET),
        control: Control::new("Preset", Kind::Choice(names.collect())).everyday().rebuilds(),
    }
}
