//! The generated files are fresh, and say what hosts need them to.

use std::path::Path;

use render::SCENES;
use roxmltree::Document;
use sim_core::settings::Settings;
use vivarium::cli::Cli;
use vivarium::config::file::Contents;
use vivarium::config::schema::{self, SETTINGS};
use vivarium::config::{Config, General};

use crate::support::repository;

fn generated(path: &str) -> String {
    vivarium::generated::files().unwrap().into_iter().find(|(name, _)| name == path).unwrap().1
}

#[test]
fn generated_files_are_fresh() {
    for (name, text) in vivarium::generated::files().unwrap() {
        let path = repository().join(&name);
        if std::env::var_os("VIVARIUM_GENERATE").is_some() {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(&path, &text).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).is_ok_and(|kept| kept == text),
            "{name} is stale: run cargo xtask gen"
        );
    }
}

#[test]
fn the_default_file_sets_nothing_until_its_keys_are_uncommented() {
    let text = generated("config/config.toml");
    assert!(Contents::parse(Path::new(""), &text).values.is_empty());
    let is_key = |line: &&str| line.starts_with("# ") && line.contains(" = ");
    let uncommented: Vec<_> =
        text.lines().map(|line| Some(line).filter(is_key).map_or(line, |key| &key[2..])).collect();
    let contents = Contents::parse(Path::new(""), &uncommented.join("\n"));
    assert_eq!(contents.faults, [""; 0]);
    assert_eq!(
        contents.values,
        SETTINGS.iter().map(|setting| (setting.key.clone(), setting.field.default.clone())).collect()
    );
    assert_eq!(
        General::from_values(&Config { file: contents.values, ..Config::default() }.general_values()),
        General::default()
    );
}

#[test]
fn the_manual_page_has_each_command_s_flags_and_refers_to_no_other_page() {
    let page = generated("config/vivarium.1").replace('\\', "");
    for words in ["vivarium config set <KEY> <VALUE>", "--out <FILE>", "--steps <N>", "--select", "--max-fps"]
    {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains("(1)"));
}

#[test]
fn every_flag_that_the_xml_can_emit_is_accepted() {
    for scene in SCENES.iter() {
        let (name, xml) = (
            format!("vivarium-{}", scene.name),
            generated(&format!("config/xscreensaver/vivarium-{}.xml", scene.name)),
        );
        let document = Document::parse(&xml).unwrap();
        let attributes =
            |name: &'static str| document.descendants().filter_map(move |node| node.attribute(name));
        let always: Vec<_> = attributes("arg").collect();
        assert_eq!(always, ["--root", "--no-config"]);
        assert!(attributes("arg-set").any(|flag| flag.starts_with(&format!("--{}.preset ", scene.name))));
        for flag in attributes("arg-set") {
            let words = [name.as_str()].into_iter().chain(always.iter().copied()).chain(flag.split(' '));
            let flags = Cli::parse_words(words.map(Into::into).collect())
                .unwrap_or_else(|error| panic!("{flag}: {error}"))
                .flags;
            assert_eq!(flags["scene"].to_string(), scene.name);
            assert!(flags.len() == 2 && flags.keys().all(|key| schema::find(key).is_some()), "{flag}");
        }
        for menu in document.descendants().filter(|node| node.has_tag_name("select")) {
            let defaults =
                menu.children().filter(|option| option.is_element() && !option.has_attribute("arg-set"));
            assert_eq!(defaults.count(), 1, "{:?}", menu.attribute("id"));
        }
    }
}

#[test]
fn the_mac_app_has_the_layout_and_the_keys_that_finder_needs() {
    let folder = tempfile::TempDir::new().unwrap();
    let (program, app) = (env!("CARGO_BIN_EXE_vivarium"), folder.path().join("Vivarium.app"));
    assert!(
        std::process::Command::new(program)
            .args(["pack", "app", program])
            .arg(&app)
            .output()
            .unwrap()
            .status
            .success()
    );
    let plist = std::fs::read_to_string(app.join("Contents/Info.plist")).unwrap();
    let plist = Document::parse(&plist).unwrap();
    let value = |key| {
        plist
            .descendants()
            .find(|node| node.has_tag_name("key") && node.text() == Some(key))
            .unwrap()
            .next_sibling_element()
            .unwrap()
    };
    assert_eq!(value("CFBundlePackageType").text(), Some("APPL"));
    assert!(
        value("CFBundleIdentifier").text().unwrap().contains('.')
            && value("NSHighResolutionCapable").has_tag_name("true")
    );

    let inside = app.join("Contents/MacOS").join(value("CFBundleExecutable").text().unwrap());
    assert_eq!(inside.metadata().unwrap().len(), Path::new(program).metadata().unwrap().len());
    #[cfg(unix)]
    assert!(std::process::Command::new(inside).arg("list").output().unwrap().status.success());
    let icon = std::fs::read(
        app.join(format!("Contents/Resources/{}.icns", value("CFBundleIconFile").text().unwrap())),
    )
    .unwrap();
    assert_eq!(icon[..12], [b"icns", &(icon.len() as u32).to_be_bytes(), b"ic08"].map(|part| *part).concat());
    assert_eq!(render::gpu::Picture::from_png(&icon[16..]).unwrap().size, [256, 256].into());

    let agent = vivarium::install::bundle::launch_agent(Path::new("/Users/R&D <1>/vivarium"));
    assert!(
        Document::parse(&agent)
            .unwrap()
            .descendants()
            .any(|node| node.text() == Some("/Users/R&D <1>/vivarium"))
    );
}
