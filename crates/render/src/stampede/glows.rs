//! Points of light: bulbs, motes of dust, and the heads of pins.

use glam::Vec3;

use super::lens::Lens;
use super::mesh::bytes;
use crate::vertex_struct;

vertex_struct! {
    /// `Glow` in `set.wgsl`, which explains each field.
    pub struct Glow {
        place: Vec3,
        radius: f32,
        power: f32,
        halo: f32,
        bokeh: f32,
        colour: [u8; 4],
        in_rough_layer: f32,
        unhidden: f32,
        halo_alone: f32,
    }
}

/// A kind of light.
#[derive(Clone, Copy)]
pub struct Source {
    /// As the screen shows it.
    pub colour: Vec3,
    pub radius: f32,
    /// Its brightness in focus.
    pub power: f32,
    /// In its radii.
    pub halo: f32,
    /// How much it swells out of focus, from 0 to 1.
    pub bokeh: f32,
}

impl Source {
    pub fn at(self, place: Vec3, strength: f32) -> Glow {
        let Self { colour, radius, power, halo, bokeh } = self;
        let colour = bytes(colour.extend(strength).to_array());
        Glow {
            place,
            radius,
            power,
            halo: halo * radius,
            bokeh,
            colour,
            in_rough_layer: 0.0,
            unhidden: 0.0,
            halo_alone: 0.0,
        }
    }

    pub fn scaled(self, size: f32) -> Self {
        Self { radius: self.radius * size, ..self }
    }
}

impl Glow {
    /// In front of everything. A depth test would slice a wide disc, so its strength allows for what hides it.
    pub fn unhidden(self) -> Self {
        Self { unhidden: 1.0, ..self }
    }

    pub fn halo_alone(self) -> Self {
        Self { halo_alone: 1.0, ..self }
    }

    pub fn in_rough_layer(self) -> Self {
        Self { in_rough_layer: 1.0, ..self }
    }

    fn dimmed(mut self, share: f32) -> Self {
        self.colour[3] = (f32::from(self.colour[3]) * share + 0.5) as u8;
        self
    }
}

/// Those of one frame.
#[derive(Default)]
pub struct Glows {
    /// For the rough layer, where large discs cost little.
    pub far: Vec<Glow>,
    /// The same, but over the far figures.
    pub sparkles: Vec<Glow>,
    pub near: Vec<Glow>,
    /// Those that the varnish reflects.
    pub mirrored: Vec<Glow>,
}

impl Glows {
    pub fn clear(&mut self) {
        [&mut self.far, &mut self.sparkles, &mut self.near, &mut self.mirrored]
            .into_iter()
            .for_each(Vec::clear);
    }

    /// It passes from the near layer to the far one as it goes out of focus.
    pub fn add(&mut self, lens: &Lens, glow: Glow) {
        self.add_near(lens, glow);
        self.far.extend(Some(glow.in_rough_layer().dimmed(1.0 - lens.nearness(glow.place))).filter(shows));
    }

    pub fn add_near(&mut self, lens: &Lens, glow: Glow) {
        self.near.extend(Some(glow.dimmed(lens.nearness(glow.place))).filter(shows));
    }

    /// It fades in from where its figure joins the rough layer.
    pub fn add_sparkle(&mut self, lens: &Lens, glow: Glow) {
        self.sparkles.extend(Some(glow.in_rough_layer().dimmed(lens.farness(glow.place))).filter(shows));
    }
}

fn shows(glow: &Glow) -> bool {
    glow.colour[3] > 0
}
