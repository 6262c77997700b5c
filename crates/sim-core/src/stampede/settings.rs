//! The stampede's settings and presets.

use super::COUNTRIES;
use crate::settings::{Preset, choice, range, switch};
use crate::{choices, preset, settings};

choices! { pub enum Shape { Flags = "flags", Paperclips = "paperclips", Pencils = "pencils" } }
choices! { pub enum Light { Lamp = "lamp", Moon = "moon", Sunrise = "sunrise" } }
choices! { pub enum Framing { Tour = "tour", Wide = "wide", Close = "close" } }
choices! { pub enum AlignWith { Mean = "mean", Nearest = "nearest" } }

settings! {
    pub struct Settings {
        /// How many run: 235 is one for each country. Beyond 400 they shrink, and so do their speeds and ranges.
        pins: u32 = COUNTRIES => range("Pins", 1, 100_000).ends("Few", "Many").everyday().rebuilds(),
        /// What runs across the desk.
        shape: Shape = Shape::Flags => choice::<Shape>("Shape").everyday(),
        /// What lights the desk. Each light has its own sky, wood and map.
        light: Light = Light::Lamp => choice::<Light>("Light").everyday(),
        /// The camera tours wide, high, low and close shots, or keeps to wide or low ones.
        camera: Framing = Framing::Tour => choice::<Framing>("Camera").everyday(),
        /// Binder clips that hunt the pins.
        predators: u32 = 2 => range("Predators", 0, 8).ends("None", "Many").everyday(),
        /// Erasers that the pins hunt.
        prey: u32 = 1 => range("Prey", 0, 4).ends("None", "Many"),
        /// How long the pins roam before they go home to the map. With 0 they never do.
        homecoming: f32 = 200.0 => range("Homecoming", 0, 3600).unit("s"),
        /// The speed of a pin in a panic. Much faster flags flicker as they pass the camera.
        max_speed: f32 = 6.2 => range("Top speed", 1, 100).unit("cm/s").ends("Slow", "Fast"),
        /// The speed that a calm pin keeps, if its top speed allows.
        cruise_speed: f32 = 4.2 => range("Cruising speed", 0, 100).unit("cm/s").ends("Slow", "Fast"),
        /// The hardest that a pin can turn, start or stop. All its requests share this.
        max_acceleration: f32 = 13.0 => range("Top acceleration", 1, 1000).unit("cm/s²"),
        /// How far a pin sees its flockmates.
        vision_range: f32 = 7.5 => range("Vision range", 0, 50).unit("cm"),
        /// How wide a pin's field of view is.
        vision_angle: f32 = 250.0 => range("Vision angle", 0, 360).unit("degrees"),
        /// How hard a pin steers from obstacles and the desk's edge. With 0 it runs into them.
        collision: f32 = 1.0 => range("Collision avoidance", 0, 4),
        /// How hard a pin steers to the centre of its flockmates.
        cohesion: f32 = 0.14 => range("Cohesion", 0, 4),
        /// How hard a pin steers from its nearest flockmate.
        separation: f32 = 1.9 => range("Separation", 0, 4),
        /// How hard a pin turns to its flockmates' heading.
        alignment: f32 = 0.95 => range("Alignment", 0, 4),
        /// How hard the pencil cup and the prey draw a pin.
        attraction: f32 = 0.65 => range("Attraction", 0, 4),
        /// How soon a pin minds an obstacle, before the last moment at which it could stop.
        look_ahead: f32 = 1.25 => range("Look ahead", 0, 5).unit("s"),
        /// A pin takes the mean heading of its flockmates, or that of the nearest.
        align_with: AlignWith = AlignWith::Mean => choice::<AlignWith>("Align with"),
        /// How much pins differ in speed, agility and size. With 0 they are all alike.
        variety: f32 = 0.3 => range("Variety", 0, 1).ends("Alike", "Varied"),
        /// Draws each pin's velocity in red, its acceleration in yellow, and its field of vision.
        debug: bool = false => switch("Debug view"),
    }
}

/// Thin things and their shadows flicker sooner than flags do, so they are fewer and slower.
pub(super) fn presets() -> Vec<Preset> {
    vec![
        preset!(Settings, "lamplight", "The flags of the world, by the light of a globe at dusk", {
            pins: COUNTRIES, shape: Shape::Flags, light: Light::Lamp,
        }),
        preset!(Settings, "midnight", "Paperclips tiptoe across a dark chart by moonlight", {
            pins: 130, shape: Shape::Paperclips, light: Light::Moon,
            cruise_speed: 3.0, max_speed: 4.6, max_acceleration: 7.0, look_ahead: 2.2,
        }),
        preset!(Settings, "sunrise", "Coloured pencils and long shadows on oak, in the glare of a low sun", {
            pins: 160, shape: Shape::Pencils, light: Light::Sunrise,
            cruise_speed: 3.4, max_speed: 5.2, max_acceleration: 9.0, look_ahead: 1.8,
        }),
        preset!(Settings, "migration", "A great herd of small flags at dawn", {
            pins: 1500, shape: Shape::Flags, light: Light::Sunrise, predators: 4,
            cruise_speed: 3.2, max_speed: 4.8, max_acceleration: 8.5, look_ahead: 1.6,
        }),
    ]
}
