//! The files that are made from the declarations of the settings. `cargo xtask gen` writes them,
//! and a test fails when one is stale.

pub mod desktop;
mod manual;
mod reference;
mod xml;

use render::SceneKind;

use crate::config::schema;

/// Where the package links each hack. MATE and Xfce run a saver only from a folder that they know, and
/// xscreensaver looks here first for a bare name.
pub const HACKS: &str = "/usr/libexec/xscreensaver";

/// Each file's path in the repository, and its text.
pub fn files() -> anyhow::Result<Vec<(String, String)>> {
    let mut files = vec![
        ("config/config.toml".to_owned(), reference::default_toml()),
        ("config/vivarium.1".to_owned(), manual::page()?),
        ("config/vivarium.desktop".to_owned(), desktop::menu_entry("vivarium")),
        ("docs/settings-reference.md".to_owned(), reference::page()),
    ];
    for scene in schema::sections() {
        let hack = Hack::of(scene);
        files.push((format!("config/xscreensaver/{}.xml", hack.name), xml::description(&hack)));
        files.push((format!("config/screensavers/{}.desktop", hack.name), desktop::saver_entry(&hack)));
    }
    Ok(files)
}

/// One of the entries that hosts list: the whole playlist, or one scene.
pub struct Hack {
    pub name: String,
    pub title: String,
    pub about: &'static str,
    /// A scene's entry reads no file, so that its controls tell the truth.
    pub arguments: &'static [&'static str],
    pub scene: Option<&'static SceneKind>,
}

impl Hack {
    pub fn of(scene: Option<&'static SceneKind>) -> Self {
        match scene {
            None => Self {
                name: "vivarium".to_owned(),
                title: "Vivarium".to_owned(),
                about: "Living worlds, one after another.",
                arguments: &["--root"],
                scene,
            },
            Some(kind) => Self {
                name: format!("vivarium-{}", kind.name),
                title: format!("Vivarium: {}", kind.title),
                about: kind.about,
                arguments: &["--root", "--no-config"],
                scene,
            },
        }
    }
}

/// Text that stays text in an element or an attribute.
pub fn xml_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
