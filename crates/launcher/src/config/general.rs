//! The settings that belong to no scene.

use render::{Quality, SCENES};
use sim_core::settings::{choice, names, range, seed, switch};
use sim_core::{choices, settings};

choices! { pub enum QualityChoice { Auto = "auto", Low = "low", High = "high" } }
choices! { pub enum OnBattery { Save = "save", Normal = "normal", Blank = "blank" } }
choices! { pub enum Monitors { Separate = "separate", Same = "same", Span = "span", Primary = "primary" } }

fn scene_names() -> Vec<&'static str> {
    SCENES.iter().map(|scene| scene.name).collect()
}

settings! {
    pub struct General {
        /// The scenes to play.
        scene: Vec<&'static str> = scene_names() => names("Scenes", scene_names()).everyday(),
        /// How long each scene plays before the next.
        dwell: f64 = 300.0 => range("Time per scene", 1, 86_400).unit("s").ends("Short", "Long").everyday(),
        /// Plays the scenes in a random order, each once before any repeats.
        shuffle: bool = true => switch("Shuffle").everyday(),
        /// Makes every scene run faster or slower.
        speed: f64 = 1.0 => range("Speed", 0.05, 20).unit("×").ends("Slow", "Fast").everyday(),
        /// Makes every scene brighter or darker.
        brightness: f32 = 1.0 => range("Brightness", 0.05, 4).unit("×").ends("Dark", "Bright").everyday(),
        /// Plays the sound of the scenes that have any. Never in a preview.
        sound: bool = false => switch("Sound").everyday(),
        /// How loud the sound is.
        volume: f32 = 0.5 => range("Volume", 0, 1).ends("Silent", "Loud").everyday(),
        /// With several monitors: separate scenes, the same picture, one world to span them, or the primary alone.
        monitors: Monitors = Monitors::Separate => choice::<Monitors>("Monitors").everyday(),
        /// On battery: save halves the frame rate and blanks below 20% charge, normal changes nothing, blank shows black.
        on_battery: OnBattery = OnBattery::Save => choice::<OnBattery>("On battery").everyday(),
        /// Dims the picture after this long without input. 0 is never.
        dim_after: f64 = 30.0 => range("Dim after", 0, 10_080).unit("min"),
        /// Goes black and stops drawing after this long without input. 0 is never.
        blank_after: f64 = 0.0 => range("Blank after", 0, 10_080).unit("min"),
        /// How long "vivarium watch" waits without input before it starts the saver.
        idle_minutes: f64 = 3.0 => range("Start after", 0.01, 1440).unit("min"),
        /// Auto is high, unless there is no GPU or frames run late.
        quality: QualityChoice = QualityChoice::Auto => choice::<QualityChoice>("Quality"),
        /// The most frames to draw in a second. 0 follows the display. It never changes the speed of a scene.
        max_fps: u32 = 60 => range("Frame rate limit", 0, 1000).unit("frames/s"),
        /// Shows the frame rate.
        fps: bool = false => switch("Show the frame rate"),
        /// The same seed, settings and size give the same world.
        seed: Option<u64> = None => seed("Seed").rebuilds(),
        /// Threads for the simulation. With 0 it uses one until a step is too big for it.
        threads: u32 = 0 => range("Threads", 0, 256).rebuilds(),
    }
}

impl QualityChoice {
    pub fn or(self, automatic: Quality) -> Quality {
        match self {
            Self::Auto => automatic,
            Self::Low => Quality::Low,
            Self::High => Quality::High,
        }
    }
}

impl General {
    /// The seed that was set, or else a new one that is short enough to type again.
    pub fn seed_or_random(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random::<u32>().into())
    }
}
