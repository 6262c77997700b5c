//! The buttons along the bottom, their keys, and what they do.

use egui::{Key, Modifiers, Ui, vec2};
use render::SceneKind;
use sim_core::settings::Value;

use super::Dialog;
use crate::commands::chain_of_causes;
use crate::config::schema;
use crate::install::{self, bundle};

const BUTTON: egui::Vec2 = vec2(84.0, 28.0);

impl Dialog {
    pub(super) fn shortcuts(&mut self, ui: &Ui) {
        let is_busy = egui::Popup::is_any_open(ui.ctx()) || self.was_typing;
        self.was_typing = ui.ctx().text_edit_focused();
        let has_focus = ui.memory(|memory| memory.focused().is_some());
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND, Key::Enter)
            || (!has_focus && !is_busy && pressed(Modifiers::NONE, Key::Enter))
        {
            self.is_done = self.apply();
        }
        if pressed(Modifiers::COMMAND, Key::S) {
            self.apply();
        }
        self.is_done |= !is_busy && pressed(Modifiers::NONE, Key::Escape);
        let pages: Vec<_> = schema::sections().collect();
        let open =
            pages.iter().position(|page| page.map(|scene| scene.name) == self.page.map(|scene| scene.name));
        for (key, turn) in [(Key::PageDown, 1), (Key::PageUp, pages.len() - 1)] {
            if pressed(Modifiers::NONE, key) {
                self.page = pages[(open.unwrap_or_default() + turn) % pages.len()];
            }
        }
    }

    pub(super) fn buttons(&mut self, ui: &mut Ui) {
        let button = |text: &'static str| {
            egui::Button::new((egui::Atom::grow(), text, egui::Atom::grow())).min_size(BUTTON)
        };
        ui.horizontal(|ui| {
            // An app on macOS is opened to be started.
            if bundle::is_app() && ui.add(button("Start")).on_hover_text("Plays the ticked scenes").clicked()
            {
                self.try_fullscreen(None);
            }
            if ui
                .add(button("Try fullscreen"))
                .on_hover_text("Plays with these settings until you press a key")
                .clicked()
            {
                self.try_fullscreen(self.page);
            }
            let hint = if install::needs_watch() {
                "Starts it when you are away. It does not lock the screen"
            } else {
                "Makes it your screensaver"
            };
            if ui.add(button("Install")).on_hover_text(hint).clicked() {
                self.report(install_for_this_desktop());
            }
            ui.add_space(
                (ui.available_width() - 3.0 * BUTTON.x - 2.0 * ui.spacing().item_spacing.x).max(0.0),
            );
            if ui.add(button("OK").fill(ui.visuals().selection.bg_fill)).on_hover_text("Ctrl+Enter").clicked()
            {
                self.is_done = self.apply();
            }
            self.is_done |= ui.add(button("Cancel")).on_hover_text("Esc").clicked();
            if ui.add_enabled(self.draft.is_edited(), button("Apply")).on_hover_text("Ctrl+S").clicked() {
                self.apply();
            }
        });
    }

    /// Whether the settings are saved.
    fn apply(&mut self) -> bool {
        self.outcome = self.draft.save().err().map(|error| Err(chain_of_causes(&error)));
        self.outcome.is_none()
    }

    fn try_fullscreen(&mut self, scene: Option<&SceneKind>) {
        let mut values = self.draft.config().file;
        if let Some(scene) = scene {
            values.insert("scene".to_owned(), Value::Names(vec![scene.name]));
            // So that it opens on the preset in the preview.
            values.insert("shuffle".to_owned(), Value::Switch(false));
        }
        let start = || {
            anyhow::Ok(
                crate::hosts::fullscreen_command()?
                    .arg("--no-config")
                    .args(crate::cli::as_flags(&values))
                    .spawn()?,
            )
        };
        match start() {
            Ok(trial) => self.trial = Some(trial),
            Err(error) => self.report(Err(error.context("cannot start the saver"))),
        }
    }

    fn report(&mut self, outcome: anyhow::Result<String>) {
        self.outcome = Some(outcome.map_err(|error| chain_of_causes(&error)));
    }
}

fn install_for_this_desktop() -> anyhow::Result<String> {
    let (watch, mut told) = (install::needs_watch(), Vec::new());
    install::install(install::Options { select: !watch, watch })?.carry_out(false, |line| told.push(line))?;
    Ok(told.join("\n"))
}
