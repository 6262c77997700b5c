//! Every setting in words: the default file with its keys commented out, and the manual's page.

use sim_core::settings::Field;

use crate::config::save::to_toml;
use crate::config::schema::{self, Setting};

fn accepted(field: &Field) -> String {
    match field.control.unit {
        "" => field.control.kind.describe(),
        unit => format!("{} ({unit})", field.control.kind.describe()),
    }
}

pub fn default_toml() -> String {
    let mut text = "# Vivarium's settings, each at its default. Remove the # before a key to set it.\n\
                    # \"vivarium config path\" says where this file belongs.\n"
        .to_owned();
    for scene in schema::sections() {
        text.extend(scene.map(|scene| format!("\n\n[{}]\n", scene.name)));
        for Setting { field, .. } in schema::of(scene) {
            let (help, accepted) = (&field.help, accepted(field));
            text += &format!(
                "\n## {help}\n## Takes {accepted}.\n# {} = {}\n",
                field.key,
                to_toml(&field.default)
            );
        }
    }
    text
}

pub fn page() -> String {
    let mut text = "# Settings reference\n\n\
                    Made by `cargo xtask gen`. [Settings](settings.md) says how to change them. A change to a key \
                    marked * starts a new world; the others apply while it runs.\n"
        .to_owned();
    for scene in schema::sections() {
        text += &scene
            .map_or("\n## General\n".to_owned(), |scene| format!("\n## {}\n\n{}\n", scene.name, scene.about));
        text += "\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n";
        for Setting { field, .. } in schema::of(scene) {
            let mark = if field.control.rebuilds { " *" } else { "" };
            let help = field.help.replace('|', "\\|");
            text +=
                &format!("| `{}`{mark} | `{}` | {} | {help} |\n", field.key, field.default, accepted(field));
        }
        if let Some(scene) = scene {
            text += "\n| Preset | Look | Differs from the defaults in |\n|---|---|---|\n";
            for preset in &scene.presets {
                let changed = scene.fields.iter().filter_map(|field| {
                    let value = preset.values.get(&field.key).filter(|value| **value != field.default)?;
                    Some(format!("`{}` {value}", field.key))
                });
                text += &format!(
                    "| `{}` | {} | {} |\n",
                    preset.name,
                    preset.about,
                    changed.collect::<Vec<_>>().join(", ")
                );
            }
        }
    }
    text
}
