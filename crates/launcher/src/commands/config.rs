//! `vivarium config`: the settings file from a terminal.

use std::io::Write;

use anyhow::Context;
use render::scene_named;

use super::Usage;
use crate::cli::{Cli, ConfigCommand};
use crate::config::save::{Edits, save, to_toml};
use crate::config::schema::{self, SETTINGS};
use crate::config::{Config, parse};

pub fn run(cli: &Cli, command: &ConfigCommand) -> anyhow::Result<()> {
    let mut out = std::io::stdout().lock();
    let path = || {
        cli.source()
            .path()
            .context("there is no settings file: leave out --no-config, or name one with --config")
    };
    let wrong = |invalid: parse::Invalid| Usage(invalid.to_string());
    match command {
        ConfigCommand::Path => writeln!(out, "{}", path()?.display())?,
        ConfigCommand::Show => show(&super::strict_config(cli)?, &mut out)?,
        ConfigCommand::Check => {
            super::strict_config(cli)?;
            let path = path()?;
            let verdict =
                if path.exists() { "is valid" } else { "does not exist, so the defaults are in force" };
            writeln!(out, "{} {verdict}", path.display())?;
        }
        ConfigCommand::Set { key, value } => {
            let value = parse::setting(key)
                .and_then(|setting| parse::value_to_store(setting, value))
                .map_err(wrong)?;
            save(&path()?, &Edits::from([(key.clone(), Some(value))]))?;
        }
        ConfigCommand::Reset { key } => {
            let settings: Vec<_> = match key.as_deref().map(|key| (key, scene_named(key))) {
                None => SETTINGS.iter().collect(),
                Some((_, Some(scene))) => schema::of(Some(scene)).collect(),
                Some((key, None)) => vec![parse::setting(key).map_err(wrong)?],
            };
            let before = cli.source().read().values;
            save(&path()?, &settings.iter().map(|setting| (setting.key.clone(), None)).collect())?;
            // So that a reset made in haste can be undone.
            for (key, value) in settings.iter().filter_map(|setting| before.get_key_value(&setting.key)) {
                writeln!(out, "removed {key} = {}", to_toml(value))?;
            }
        }
    }
    Ok(())
}

/// Where no preset is named, the values are those of the first.
fn show(config: &Config, out: &mut impl Write) -> anyhow::Result<()> {
    for scene in schema::sections() {
        let values = scene.map_or_else(|| config.general_values(), |scene| config.scene_values(scene, 0));
        if let Some(scene) = scene {
            writeln!(out, "\n[{}]", scene.name)?;
        }
        for field in schema::of(scene).map(|setting| &setting.field) {
            writeln!(out, "{} = {}", field.key, to_toml(values.get(&field.key).unwrap_or(&field.default)))?;
        }
    }
    Ok(())
}
