//! Text over the picture: the frame rate, a passing note, and the list of keys.

use std::fmt::Write;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use glam::{UVec2, Vec2, Vec3};
use render::painters::Label;
use render::{Exposure, Stage, View};
use sim_core::ease::phase;

const NOTE_TIME: Duration = Duration::from_secs(3);
const INK: Vec3 = Vec3::splat(1.6);
const PLATE_OPACITY: f32 = 0.7;
/// In world pixels. In a small window the text grows until a line is `SMALLEST_LINE` real pixels.
const LINE: f32 = 28.0;
const SMALLEST_LINE: f32 = 13.0;
/// The text wanders this far from its corner, in these times, so that it cannot burn in.
const DRIFT: f32 = 40.0;
const DRIFT_SECONDS: [f64; 2] = [173.0, 251.0];

pub struct Overlay {
    pub frame_rate: Option<f64>,
    pub help: Option<&'static str>,
    /// Takes a note to show for a moment, from any thread.
    pub notes: Sender<String>,
    arriving: Receiver<String>,
    note: Option<(String, Instant)>,
    stage: Stage,
    /// Made when it is first needed: a saver seldom has any text.
    label: Option<Label>,
    text: String,
    began: Instant,
}

impl Overlay {
    pub fn new(stage: Stage) -> Self {
        let (notes, arriving) = channel();
        let (text, began) = (String::new(), Instant::now());
        Self { frame_rate: None, help: None, notes, arriving, note: None, stage, label: None, text, began }
    }

    pub fn draw(&mut self, target: &wgpu::TextureView, size: UVec2, light: f32) {
        self.compose();
        if self.text.is_empty() {
            return;
        }
        let stage = &self.stage;
        let label = self.label.get_or_insert_with(|| Label::new(stage, ""));
        label.set_text(stage, &self.text);
        let view =
            View { exposure: Exposure { fade: light, ..Exposure::FULL }, ..View::whole(target, size, size) };
        let seconds = self.began.elapsed().as_secs_f64();
        let sway = DRIFT_SECONDS.map(|period| (std::f32::consts::TAU * phase(seconds, period)).sin());
        let line = LINE.max(SMALLEST_LINE * view.region.size.y / size.y as f32);
        label.place(stage, view.region.origin + DRIFT * (1.2 + Vec2::from(sway)), line, INK, PLATE_OPACITY);
        stage.aim(&view);
        stage.gpu.submit(|encoder| label.draw(&mut stage.pass_over(encoder, target)));
    }

    fn compose(&mut self) {
        let newest = self.arriving.try_iter().last().map(|note| (note, Instant::now()));
        self.note = newest.or(self.note.take()).filter(|(_, since)| since.elapsed() < NOTE_TIME);
        self.text.clear();
        if let Some(rate) = self.frame_rate {
            let _ = writeln!(self.text, "{rate:.1} frames/s");
        }
        for lines in self.note.iter().map(|(note, _)| note.as_str()).chain(self.help) {
            let _ = writeln!(self.text, "{lines}");
        }
    }
}
