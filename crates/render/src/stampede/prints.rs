//! What is printed on the props: book cloth, gilt titles, the edges of pages and a label.
//! One channel shades the material's own colour, and the other gilds it.

use std::ops::Range;

use glam::{FloatExt, UVec2, Vec2};
use sim_core::ease::smoothstep;
use sim_core::random::scramble;

use super::mesh::bytes;
use crate::painters::lettering;

pub const TEXELS: UVec2 = UVec2::new(1024, 1024);
const TITLES: [&str; 9] = [
    "ON GROWTH AND FORM",
    "ORIGIN OF SPECIES",
    "FLOCKS & HERDS",
    "MICROGRAPHIA",
    "FLATLAND",
    "COSMOS",
    "OPTICKS",
    "WALDEN",
    "ATLAS",
];
const SPINE: UVec2 = UVec2::new(512, 64);
const COVER: UVec2 = UVec2::new(384, 512);
const STARS: UVec2 = UVec2::new(512, 192);
const SMALL: UVec2 = UVec2::new(256, 128);
/// Keeps a print's coarser mip levels from its neighbours', in texels.
const MARGIN: f32 = 3.0;

#[derive(Clone, Copy)]
pub enum Print {
    Blank,
    Pages,
    Cloth,
    /// Cloth with a ruled label and a finger hole.
    FileBack,
    Cover,
    Marbled,
    /// Gilt stars between two bands, to go round a cup.
    Stars,
    /// One of the titles.
    Spine(u32),
}

impl Print {
    fn rectangle(self) -> (UVec2, UVec2) {
        let small = |row: u32| (UVec2::new(2 * COVER.x, TEXELS.y / 2 + row * SMALL.y), SMALL);
        match self {
            Self::Spine(title) => (UVec2::new(title % 2, title / 2) * SPINE, SPINE),
            Self::Cover => (UVec2::new(0, TEXELS.y / 2), COVER),
            Self::Marbled => (UVec2::new(COVER.x, TEXELS.y / 2), COVER),
            Self::Stars => (UVec2::new(0, TEXELS.y / 2 - STARS.y), STARS),
            Self::Pages => small(0),
            Self::Cloth => small(1),
            Self::FileBack => small(2),
            Self::Blank => small(3),
        }
    }

    /// `share` runs right and up.
    pub fn uv(self, share: Vec2) -> Vec2 {
        let (origin, size) = self.rectangle();
        let share = if let Self::Blank = self { Vec2::splat(0.5) } else { Vec2::new(share.x, 1.0 - share.y) };
        (origin.as_vec2() + MARGIN + share * (size.as_vec2() - 2.0 * MARGIN)) / TEXELS.as_vec2()
    }

    /// The shade and the gilt, at `place` texels from its middle.
    fn paint(self, place: Vec2, title: &impl Fn(Vec2) -> f32) -> [f32; 2] {
        let half = self.rectangle().1.as_vec2() / 2.0;
        let thread =
            |line: f32, salt: u32| (scramble((line + 999.0) as u32 * 2 + salt) >> 24) as f32 / 255.0 - 0.5;
        let weave = 0.5
            + 0.05 * (thread(place.x, 0) + thread(place.y, 1))
            + 0.1 * thread(place.x + 1e3 * (place.y + 600.0), 0);
        let rule = |gap: f32, width: f32| (width / 2.0 + 0.5 - gap.abs()).clamp(0.0, 1.0);
        let inset = (half - place.abs()).min_element();
        match self {
            Self::Blank => [0.5, 0.0],
            Self::Cloth => [weave, 0.0],
            Self::Pages => {
                let leaves = 0.2 * thread(place.y, 0) + 0.16 * thread(place.y / 5.0, 1);
                [(0.47 + leaves) * (0.45 + 0.55 * smoothstep(0.0, 30.0, half.y - place.y.abs())), 0.0]
            }
            Self::FileBack => {
                let on_label = ((place - Vec2::new(0.0, -18.0)).abs() - Vec2::new(80.0, 24.0)).max_element();
                let hole = ((place - Vec2::new(0.0, 34.0)) / Vec2::new(6.0, 1.0)).length();
                [weave * smoothstep(5.0, 6.0, hole), rule(on_label, 3.0).max(rule(hole - 6.5, 1.6))]
            }
            Self::Marbled => {
                // Bands of colour, combed one way and then the other.
                let comb = |place: Vec2, pitch: f32, depth: f32| {
                    Vec2::new(place.y, place.x + depth * (place.y / pitch).sin())
                };
                let combed = comb(comb(comb(place, 47.0, 44.0), 31.0, 30.0), 9.0, 7.0).y;
                let bands = 0.17 * (combed / 5.3).sin() + 0.1 * (combed / 2.1).sin();
                let border = smoothstep(16.0, 14.0, inset);
                let vein = 0.16 * smoothstep(0.9, 1.0, (combed / 4.1).sin());
                [(0.5 + bands).lerp(0.25, border), vein * (1.0 - border) + rule(inset - 15.0, 2.0)]
            }
            Self::Stars => {
                // Rows of a lattice, each half a place on from the last.
                let pitch = Vec2::new((2.0 * (half.x - MARGIN)) / 10.0, 36.0);
                let row = (place.y / pitch.y).round();
                let along = place.x / pitch.x + 0.5 * row;
                let offset = Vec2::new((along - along.round()) * pitch.x, place.y - row * pitch.y);
                let star = smoothstep(4.1, 3.6, offset.abs().powf(0.5).element_sum());
                let bands = rule(place.y.abs() - 66.0, 2.5).max(rule(place.y.abs() - 78.0, 8.0));
                [0.5, bands.max(star * f32::from(row.abs() < 2.0))]
            }
            Self::Cover => {
                // A globe's meridians and parallels.
                let (radius, chord) = (place.length(), (1.0 - (place.y / 76.0).powi(2)).max(0.0).sqrt());
                let meridians = [0.0, 38.0, 64.0].map(|reach| rule(place.x.abs() - reach * chord, 1.6));
                let parallels = [0.0, 38.0].map(|height| rule(place.y.abs() - height, 1.6));
                let emblem =
                    meridians.into_iter().chain(parallels).fold(0.0, f32::max) * f32::from(radius < 76.0);
                let frame = rule(inset - 30.0, 3.5)
                    + rule(inset - 39.0, 1.3)
                    + rule(radius - 77.0, 2.5)
                    + rule(radius - 86.0, 1.2);
                // The groove in which the board hinges.
                let hinge = 1.0 - 0.5 * smoothstep(7.0, 0.0, (place.x - half.x + 16.0).abs());
                [weave * hinge, emblem.max(frame)]
            }
            Self::Spine(index) => {
                let band = (place.x.abs() - 204.0 - 9.0 * (index % 3) as f32).abs();
                let on_label = (place.abs() - Vec2::new(164.0, 20.0)).max_element();
                let lozenge = (place.abs() - Vec2::new(178.0, 0.0)).abs().dot(Vec2::new(1.6, 1.0));
                let tooling =
                    [rule(band - 12.0, 1.6), rule(band, 6.0), rule(on_label, 1.4), rule(lozenge, 17.0)];
                // Shaded as if it were round.
                let curve = 1.15 - 0.6 * (place.y / half.y).powi(2);
                [
                    weave * curve * if on_label < 0.0 { 0.5 } else { 1.0 },
                    tooling.into_iter().fold(title(place), f32::max),
                ]
            }
        }
    }
}

pub fn draw(rows: Range<u32>) -> Vec<[u8; 2]> {
    let mut texels = vec![[0; 2]; TEXELS.x as usize * rows.len()];
    let plain = [
        Print::Blank,
        Print::Pages,
        Print::Cloth,
        Print::FileBack,
        Print::Cover,
        Print::Marbled,
        Print::Stars,
    ];
    let spines = (0..).zip(TITLES).map(|(index, title)| (Print::Spine(index), title));
    for (print, title) in plain.map(|print| (print, "")).into_iter().chain(spines) {
        let (origin, size) = print.rectangle();
        let own_rows = rows.start.max(origin.y)..rows.end.min(origin.y + size.y);
        if own_rows.is_empty() {
            continue;
        }
        let (lettered, ink) = lettering(title, TEXELS.x);
        // Two texels of lettering to one, and doubled, which makes a light face bold.
        let title = |place: Vec2| {
            let at = |offset: [f32; 2]| {
                let texel = (2.0 * place + Vec2::from(offset) + lettered.as_vec2() / 2.0)
                    .floor()
                    .as_ivec2()
                    .as_uvec2();
                if texel.cmplt(lettered).all() {
                    f32::from(ink[(texel.y * lettered.x + texel.x) as usize])
                } else {
                    0.0
                }
            };
            ([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(at).iter().sum::<f32>() / 510.0).min(1.0)
        };
        for texel in own_rows.flat_map(|y| (0..size.x).map(move |x| UVec2::new(x, y - origin.y))) {
            let painted = print.paint(texel.as_vec2() + 0.5 - size.as_vec2() / 2.0, &title);
            texels[((origin.y + texel.y - rows.start) * TEXELS.x + origin.x + texel.x) as usize] =
                bytes(painted);
        }
    }
    texels
}
