//! A page: the preview with the scene's presets, and its settings.

use egui::{CollapsingHeader, Color32, RichText, ScrollArea, Sense, StrokeKind, Ui, vec2};
use glam::Vec2;
use render::SceneKind;
use sim_core::settings::{Value, Values};

use super::controls::{Change, capitalised, control, followed};
use super::theme::CORNER;
use super::{Dialog, Pictures, layers};
use crate::config::Config;
use crate::config::schema::{self, PRESET, Setting};

const PREVIEW_ASPECT: f32 = 16.0 / 9.0;
/// What the title and the presets need beside the preview.
const WORDS_HEIGHT: f32 = 170.0;
const BETWEEN_CONTROLS: f32 = 6.0;

impl Dialog {
    pub(super) fn showcase(&mut self, ui: &mut Ui, pictures: &mut Pictures) {
        let config = self.draft.config();
        self.previewed = self.page.unwrap_or(self.previewed);
        ui.heading(self.page.map_or("General", |scene| scene.title));

        // The same size on every page, so that turning one does not start a new world.
        let room = ui.max_rect().size();
        let height = (room.x / PREVIEW_ASPECT).min(room.y - WORDS_HEIGHT).max(room.y / 3.0);
        let (place, _) =
            ui.allocate_exact_size(vec2(height * PREVIEW_ASPECT, height).floor(), Sense::hover());
        let pixels = (Vec2::new(place.width(), place.height()) * ui.pixels_per_point()).round().as_uvec2();
        let flags = [("scene", Value::Names(vec![self.previewed.name])), ("shuffle", Value::Switch(false))];
        let shown =
            Config { flags: flags.map(|(key, value)| (key.to_owned(), value)).into(), ..config.clone() };
        ui.painter().rect_filled(place, CORNER, Color32::BLACK);
        if self.trial.is_none() {
            let fault = pictures.preview(shown, pixels, self.interval());
            layers::mark_preview(ui, place);
            // A border in the page's colour rounds the corners.
            let border = (f32::from(CORNER) / 2.0, ui.visuals().extreme_bg_color);
            ui.painter().rect_stroke(place, CORNER, border, StrokeKind::Outside);
            if let Some(fault) = fault {
                ui.colored_label(ui.visuals().error_fg_color, fault);
            }
        }
        ScrollArea::vertical().show(ui, |ui| {
            let about = "These settings apply to every scene. Tick the scenes that should play, and pick one to tune it.";
            ui.label(RichText::new(self.page.map_or(about, |scene| scene.about)).weak());
            if let Some(scene) = self.page {
                self.presets(ui, scene, &config.scene_values(scene, 0));
            }
        });
    }

    fn presets(&mut self, ui: &mut Ui, scene: &'static SceneKind, values: &Values) {
        let chosen =
            scene.presets.iter().find(|preset| values.get(PRESET) == Some(&Value::Name(preset.name)));
        ui.add_space(BETWEEN_CONTROLS);
        ui.label(RichText::new("Preset").strong());
        ui.horizontal_wrapped(|ui| {
            for name in [None].into_iter().chain(scene.presets.iter().map(|preset| Some(preset.name))) {
                let chip = egui::Button::selectable(
                    chosen.map(|preset| preset.name) == name,
                    name.map_or("Each in turn".to_owned(), capitalised),
                );
                if followed(ui.add(chip.frame_when_inactive(true).corner_radius(12))).clicked() {
                    self.draft.choose_preset(scene, name);
                }
            }
        });
        let about = chosen
            .map_or("Each showing takes the next preset. The preview shows the first.", |preset| {
                preset.about
            });
        ui.label(RichText::new(about).small().weak());
    }

    pub(super) fn settings(&mut self, ui: &mut Ui, config: &Config) {
        let values = self.page.map_or_else(|| config.general_values(), |scene| config.scene_values(scene, 0));
        // The ticks in the gallery belong to no page.
        let own: Vec<_> = schema::of(self.page).filter(|setting| setting.key != "scene").collect();
        let listed = own.iter().filter(|setting| setting.field.key != PRESET);
        let (everyday, rest): (Vec<_>, Vec<_>) = listed.partition(|setting| setting.field.control.everyday);
        ScrollArea::vertical().id_salt(self.page.map(|scene| scene.name)).auto_shrink(false).show(ui, |ui| {
            self.controls(ui, &everyday, &values, config);
            let more = CollapsingHeader::new(RichText::new("More settings").strong());
            followed(
                more.show_unindented(ui, |ui| self.controls(ui, &rest, &values, config)).header_response,
            );
            ui.add_space(BETWEEN_CONTROLS);
            let is_set = own.iter().any(|setting| config.file.contains_key(&setting.key));
            let reset = egui::Button::new(if self.page.is_some() {
                "Reset this scene"
            } else {
                "Reset these settings"
            });
            if followed(ui.add_enabled(is_set || !self.draft.faults().is_empty(), reset)).clicked() {
                own.iter().for_each(|setting| self.draft.set(&setting.key, None));
            }
        });
    }

    fn controls(&mut self, ui: &mut Ui, settings: &[&Setting], values: &Values, config: &Config) {
        for Setting { key, field, .. } in settings {
            let value = values.get(&field.key).unwrap_or(&field.default);
            let shown = ui.push_id(key, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                control(ui, field, value, config.file.contains_key(key))
            });
            match shown.inner {
                Some(Change::Set(value)) => self.draft.set(key, Some(value)),
                Some(Change::Reset) => self.draft.set(key, None),
                None => {}
            }
            ui.add_space(BETWEEN_CONTROLS);
        }
    }
}
