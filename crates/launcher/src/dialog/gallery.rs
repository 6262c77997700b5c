//! The scenes down the side: a card that opens each one's page, with a tick for the playlist.

use egui::{
    Align2, Color32, FontId, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};
use render::{SCENES, SceneKind};
use sim_core::settings::Value;

use super::controls::followed;
use super::theme::{ACCENT, CORNER};
use super::{Dialog, Pictures};

/// Cards shrink from the greater height to the lesser before the list needs scrolling.
const CARD_HEIGHTS: (f32, f32) = (56.0, 84.0);
const CAPTION_HEIGHT: f32 = 26.0;
const STILL_ASPECT: f32 = 16.0 / 9.0;

impl Dialog {
    pub(super) fn gallery(&mut self, ui: &mut Ui, pictures: &mut Pictures, ticked: &[&'static str]) {
        let general = egui::Button::selectable(self.page.is_none(), "General").frame_when_inactive(true);
        if followed(ui.add_sized([ui.available_width(), 30.0], general)).clicked() {
            self.page = None;
        }
        let room = ui.available_height() / SCENES.len() as f32 - ui.spacing().item_spacing.y;
        let height = room.floor().clamp(CARD_HEIGHTS.0, CARD_HEIGHTS.1);
        for scene in SCENES.iter() {
            let is_ticked = ticked.contains(&scene.name);
            let caption = self.card(ui, scene, pictures, is_ticked, height);
            let corner = caption.with_min_x(caption.max.x - CAPTION_HEIGHT).shrink(2.0);
            let mut on = is_ticked;
            // Something must play, so the last tick stays.
            let may_change = !is_ticked || ticked.len() > 1;
            let tick = ui
                .new_child(UiBuilder::new().id_salt(scene.name).max_rect(corner))
                .add_enabled(may_change, egui::Checkbox::without_text(&mut on));
            tick.widget_info(|| {
                WidgetInfo::selected(Role::CheckBox, may_change, on, format!("Play {}", scene.title))
            });
            if tick
                .on_hover_text("In the playlist")
                .on_disabled_hover_text("At least one scene must play")
                .changed()
            {
                let others = ticked.iter().copied().filter(|name| *name != scene.name);
                let mut names: Vec<_> = others.chain(on.then_some(scene.name)).collect();
                let place = |name: &&str| SCENES.iter().position(|scene| scene.name == *name);
                // An order that was written in the file is kept.
                if ticked.iter().map(place).is_sorted() {
                    names.sort_by_key(place);
                }
                self.draft.set("scene", Some(Value::Names(names)));
            }
        }
    }

    /// Returns the place of its caption.
    fn card(
        &mut self,
        ui: &mut Ui,
        scene: &'static SceneKind,
        pictures: &mut Pictures,
        is_ticked: bool,
        height: f32,
    ) -> Rect {
        let (place, card) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        let is_open = self.page.is_some_and(|page| page.name == scene.name);
        card.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, scene.title));
        let card = followed(card);
        if card.clicked() {
            self.page = Some(scene);
        }

        ui.painter().rect_filled(place, CORNER, Color32::from_gray(12));
        if let Some(still) = pictures.still(scene) {
            let middle =
                Rect::from_center_size(Pos2::new(0.5, 0.5), vec2(1.0, STILL_ASPECT / place.aspect_ratio()));
            let tint = Color32::from_gray(if is_ticked { 255 } else { 110 });
            egui::Image::new((still, place.size()))
                .uv(middle)
                .tint(tint)
                .corner_radius(CORNER)
                .paint_at(ui, place);
        }
        let caption = place.with_min_y(place.max.y - CAPTION_HEIGHT);
        let lower_corners = egui::CornerRadius { nw: 0, ne: 0, ..CORNER.into() };
        ui.painter().rect_filled(caption, lower_corners, Color32::from_black_alpha(170));
        ui.painter().text(
            caption.left_center() + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
            scene.title,
            FontId::proportional(14.0),
            Color32::WHITE,
        );
        let outline = match () {
            () if card.has_focus() => Stroke::new(2.5, ui.visuals().warn_fg_color),
            () if is_open => Stroke::new(2.5, ACCENT),
            () if card.hovered() => Stroke::new(1.5, ACCENT),
            () => Stroke::NONE,
        };
        ui.painter().rect_stroke(place, CORNER, outline, StrokeKind::Inside);
        caption
    }
}
