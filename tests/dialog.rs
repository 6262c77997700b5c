//! The dialog's behaviour, through the names that a screen reader sees.

use std::path::{Path, PathBuf};

use egui::accesskit::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use render::gpu::Picture;
use render::{Quality, SCENES};
use sim_core::settings::{Kind, Values};
use tempfile::TempDir;
use vivarium::config::file::Source;
use vivarium::config::schema;
use vivarium::dialog::{Dialog, Pictures};

use crate::support;

struct Opened {
    harness: Harness<'static, (Dialog, Pictures)>,
    path: PathBuf,
    _folder: TempDir,
}

impl Opened {
    fn with(text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("config.toml");
        std::fs::write(&path, text).unwrap();
        let pictures = Pictures::new(support::stage(Quality::Low).gpu, Picture::FORMAT);
        let state = (Dialog::new(Source::Named(path.clone()), Values::new()), pictures);
        // Tall, so that nothing needs scrolling to.
        let harness = Harness::builder()
            .with_size([800.0, 3000.0])
            .build_ui_state(|ui, (dialog, pictures)| dialog.show(ui, pictures), state);
        Self { harness, path, _folder: folder }
    }

    fn press(&mut self, role: Role, label: &str) {
        self.harness.get_by_role_and_label(role, label).click_accesskit();
        self.harness.run_steps(3);
    }

    fn click(&mut self, label: &str) {
        self.press(Role::Button, label);
    }

    fn says(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    fn file(&self) -> String {
        std::fs::read_to_string(&self.path).unwrap()
    }
}

fn set_read_only(path: &Path, is_read_only: bool) {
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(is_read_only);
    std::fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn the_cards_shrink_to_fit_a_low_window() {
    let mut dialog = Opened::with("");
    dialog.harness.set_size([800.0, 130.0 + 66.0 * SCENES.len() as f32].into());
    dialog.harness.run_steps(3);
    let place = |label| dialog.harness.get_by_role_and_label(Role::Button, label).rect();
    assert!(place(SCENES.last().unwrap().title).bottom() < place("OK").top());
}

#[test]
fn every_setting_has_a_control_and_looking_changes_nothing() {
    let mut dialog = Opened::with("speed = 1.23456789\n");
    dialog.harness.get_by_label("More settings").click_accesskit();
    for scene in [None].into_iter().chain(SCENES.iter().map(Some)) {
        dialog.click(scene.map_or("General", |scene| scene.title));
        for field in schema::of(scene).map(|setting| &setting.field) {
            let has_own_place = field.key == schema::PRESET || matches!(field.control.kind, Kind::Names(_));
            assert!(
                has_own_place || (dialog.says(&field.help) && dialog.says(field.control.label)),
                "{}",
                field.key
            );
        }
    }
    dialog.click("OK");
    assert_eq!(dialog.file(), "speed = 1.23456789\n");
}

#[test]
fn a_preset_clears_its_keys_and_resets_clear_theirs() {
    let mut dialog =
        Opened::with("[wator]\n# Mine\nfish-breed-time = 9\nsteps-per-second = 5\nstart-fish = 0.2\n");
    dialog.click("Reset Pace");
    dialog.click("Apply");
    assert_eq!(dialog.file(), "[wator]\n# Mine\nfish-breed-time = 9\nstart-fish = 0.2\n");
    dialog.click("Rings");
    dialog.click("Apply");
    assert_eq!(dialog.file(), "[wator]\n# Mine\nstart-fish = 0.2\npreset = \"rings\"\n");
    dialog.click("Reset this scene");
    dialog.click("OK");
    assert_eq!(dialog.file(), "[wator]\n# Mine\n");
}

#[test]
fn an_edit_made_elsewhere_survives_and_a_failed_save_keeps_the_dialogs() {
    let mut dialog = Opened::with("scene = [\"wator\", \"swarm\"]\n");
    dialog.press(Role::CheckBox, "Play Wa-Tor");
    std::fs::write(&dialog.path, "scene = [\"wator\", \"swarm\"]\ndwell = 20 # theirs\n").unwrap();
    set_read_only(&dialog.path, true);
    dialog.click("OK");
    assert!(
        !dialog.harness.state().0.is_done()
            && dialog.says("cannot save the settings")
            && dialog.says("because: the file is read-only")
    );
    set_read_only(&dialog.path, false);
    dialog.click("OK");
    assert!(dialog.harness.state().0.is_done());
    assert_eq!(dialog.file(), "scene = [\"swarm\"]\ndwell = 20 # theirs\n");
}

#[test]
fn a_number_that_is_still_being_typed_is_saved() {
    let mut dialog = Opened::with("");
    dialog.harness.get_by_role_and_label(Role::SpinButton, "Pace").focus();
    dialog.harness.run_steps(3);
    dialog.harness.event(egui::Event::Text("45".to_owned()));
    dialog.harness.run_steps(2);
    dialog.harness.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::Enter);
    dialog.harness.run_steps(2);
    assert_eq!(dialog.file(), "[wator]\nsteps-per-second = 45.0\n");
}

#[test]
fn it_says_what_is_wrong_with_a_file_and_does_not_overwrite_it() {
    let mut dialog = Opened::with("dwell = 20\nspeed = 0,5\n");
    assert!(dialog.says("line 2"));
    dialog.click("Rings");
    dialog.click("OK");
    assert!(!dialog.harness.state().0.is_done());
    assert_eq!(dialog.file(), "dwell = 20\nspeed = 0,5\n");
}
