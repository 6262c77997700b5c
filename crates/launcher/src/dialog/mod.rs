//! `vivarium settings`. Every control comes from a setting's declaration, so it names no scene.

mod actions;
mod controls;
mod draft;
mod gallery;
mod layers;
mod page;
mod pictures;
mod theme;
mod window;

use std::process::Child;
use std::time::Duration;

use egui::{CentralPanel, Color32, Frame, Panel, ScrollArea, TextStyle, Ui};
use render::{SCENES, SceneKind, scene_named};
use sim_core::settings::Values;

use draft::Draft;
pub use pictures::Pictures;
pub use window::run;

use crate::config::Config;
use crate::config::file::Source;
use crate::policy::power;

const GALLERY_WIDTH: f32 = 188.0;
const SETTINGS_WIDTH: f32 = 296.0;
const MARGIN: i8 = 12;
/// Past this, a message scrolls.
const MESSAGE_HEIGHT: f32 = 84.0;
/// Whatever `max-fps` says, the controls run no slower and the preview no faster.
const FRAME_RATES: (f64, f64) = (20.0, 60.0);
const FRAME_RATE_UNDER_TRIAL: f64 = 2.0;

pub struct Dialog {
    draft: Draft,
    /// None for the general settings.
    page: Option<&'static SceneKind>,
    previewed: &'static SceneKind,
    /// How the last save, trial or installation went.
    outcome: Option<Result<String, String>>,
    /// The fullscreen saver, while it is being tried.
    trial: Option<Child>,
    /// Esc and Enter then belong to the text, which has lost the focus by the time that we see them.
    was_typing: bool,
    is_done: bool,
}

impl Dialog {
    /// `--scene` picks the page, and the other flags become edits.
    pub fn new(source: Source, mut flags: Values) -> Self {
        let mut draft = Draft::open(source);
        let wanted = Config { flags: flags.remove_entry("scene").into_iter().collect(), ..draft.config() };
        flags.into_iter().for_each(|(key, value)| draft.set(&key, Some(value)));
        let previewed = scene_named(wanted.general().scene[0]).unwrap_or(&SCENES[0]);
        Self {
            draft,
            page: Some(previewed),
            previewed,
            outcome: None,
            trial: None,
            was_typing: false,
            is_done: false,
        }
    }

    /// Whether OK or Cancel has closed it.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The time between its frames.
    fn interval(&self) -> Duration {
        let rate =
            power::frame_rate(&self.draft.config().general(), None).clamp(FRAME_RATES.0, FRAME_RATES.1);
        Duration::from_secs_f64(1.0 / if self.trial.is_some() { FRAME_RATE_UNDER_TRIAL } else { rate })
    }

    /// The panels come in the order that Tab goes through them, but for the buttons, which need their room first.
    pub fn show(&mut self, ui: &mut Ui, pictures: &mut Pictures) {
        self.trial.take_if(|trial| !matches!(trial.try_wait(), Ok(None)));
        self.shortcuts(ui);
        let (config, colours) = (self.draft.config(), ui.visuals().clone());
        let frame = Frame::new().fill(colours.panel_fill).inner_margin(MARGIN);
        if !self.draft.faults().is_empty() {
            let text = format!(
                "The saver ignores these parts of the settings file:\n{}",
                self.draft.faults().join("\n")
            );
            Panel::top("faults").frame(frame).show(ui, |ui| message(ui, &text, colours.warn_fg_color));
        }
        Panel::bottom("buttons").frame(frame).show(ui, |ui| self.buttons(ui));
        if let Some(outcome @ (Ok(text) | Err(text))) = &self.outcome {
            let colour = if outcome.is_ok() { colours.text_color() } else { colours.error_fg_color };
            Panel::bottom("outcome").frame(frame).show(ui, |ui| message(ui, text, colour));
        }
        Panel::left("gallery").frame(frame).resizable(false).exact_size(GALLERY_WIDTH).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| self.gallery(ui, pictures, &config.general().scene));
        });
        Panel::right("settings")
            .frame(frame)
            .resizable(false)
            .exact_size(SETTINGS_WIDTH)
            .show(ui, |ui| self.settings(ui, &config));
        let middle = frame.fill(colours.extreme_bg_color).inner_margin(MARGIN + 2);
        CentralPanel::default().frame(middle).show(ui, |ui| self.showcase(ui, pictures));
    }
}

fn message(ui: &mut Ui, text: &str, colour: Color32) {
    let width = ui.available_width() - ui.spacing().scroll.allocated_width();
    let lines = ui.painter().layout(text.to_owned(), TextStyle::Body.resolve(ui.style()), colour, width);
    let height = lines.size().y.min(MESSAGE_HEIGHT).ceil();
    ScrollArea::vertical()
        .min_scrolled_height(height)
        .max_height(height)
        .auto_shrink(false)
        .show(ui, |ui| ui.label(lines));
}
