//! The settings as the dialog shows them: the file, with the edits that are not saved yet.

use anyhow::Context;
use render::SceneKind;
use sim_core::settings::{Value, Values};

use crate::config::Config;
use crate::config::file::{Contents, Source};
use crate::config::save::{Edits, save};
use crate::config::schema::PRESET;

pub struct Draft {
    source: Source,
    saved: Contents,
    edits: Edits,
}

impl Draft {
    pub fn open(source: Source) -> Self {
        // A file that is named but not there yet is no fault here: saving makes it.
        let is_new = source.path().is_some_and(|path| matches!(path.try_exists(), Ok(false)));
        Self { saved: if is_new { Contents::default() } else { source.read() }, source, edits: Edits::new() }
    }

    /// What is wrong with the file.
    pub fn faults(&self) -> &[String] {
        &self.saved.faults
    }

    pub fn is_edited(&self) -> bool {
        !self.edits.is_empty()
    }

    /// The file as saving would leave it.
    pub fn config(&self) -> Config {
        let mut file = self.saved.values.clone();
        for (key, edit) in &self.edits {
            match edit {
                Some(value) => file.insert(key.clone(), value.clone()),
                None => file.remove(key),
            };
        }
        Config { file, flags: Values::new() }
    }

    /// None resets it.
    pub fn set(&mut self, key: &str, value: Option<Value>) {
        // A key with a bad value is in the file, though not among the saved values.
        let may_be_bad = value.is_none() && !self.saved.faults.is_empty();
        if self.saved.values.get(key) == value.as_ref() && !may_be_bad {
            self.edits.remove(key);
        } else {
            self.edits.insert(key.to_owned(), value);
        }
    }

    /// Clears the keys that the preset sets, which would otherwise hide it. None lets the presets take turns.
    pub fn choose_preset(&mut self, scene: &SceneKind, name: Option<&'static str>) {
        let preset = name.and_then(|name| scene.preset(name));
        for key in preset.iter().flat_map(|preset| preset.values.keys()) {
            self.set(&format!("{}.{key}", scene.name), None);
        }
        self.set(&format!("{}.{PRESET}", scene.name), name.map(Value::Name));
    }

    /// If it fails, the edits are kept.
    pub fn save(&mut self) -> anyhow::Result<()> {
        if self.is_edited() {
            save(
                &self
                    .source
                    .path()
                    .context("there is no settings file to save in, because of --no-config")?,
                &self.edits,
            )?;
            *self = Self::open(self.source.clone());
        }
        Ok(())
    }
}
