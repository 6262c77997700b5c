//! Water, sand, ridges and coral as triangles, less whatever nearer land hides.
//!
//! An outline is coarse. Each vertex knows how far inside it lies, and the stone's own relief eats
//! into the edge, which gives it both its detail and its antialiasing.

use glam::{Vec2, Vec3};
use sim_core::noise::field;
use sim_core::random::Seed;

use super::atlas::Specimen;
use super::ridges::{OVERSCAN, Ridge};
use super::skyline::skyline;
use super::stone;
use crate::vertex_struct;

/// The depth of the lit shoulder under a crest.
const SHOULDER: f32 = 70.0;
/// This far under a crest, half of the light is left.
const SUNLIT_DEPTH: f32 = 110.0;
/// The width over which the growth on stone passes from one hue to the next.
const HUE_WIDTH: f32 = 330.0;
/// A colony fades into what it grows from over this share of its height.
const CORAL_FOOT: f32 = 0.36;

vertex_struct! {
    /// `land.wgsl` explains each field.
    pub struct Vertex {
        place: Vec2,
        uv: Vec2,
        normal: Vec2,
        edge: Vec3,
        distance: f32,
        exposure: f32,
        hue: f32,
        coral: f32,
        sway: Vec2,
        mist: f32,
    }
}

#[derive(Clone, Copy)]
pub enum Part {
    /// Under the crest: carved, and with a soft edge.
    Face,
    /// Under that: lit, but not carved.
    Cliff,
    /// All that lies below the light.
    Mass,
}

/// How far inside a ridge's outline its face ends, and its light.
#[derive(Clone, Copy)]
pub struct Insets {
    pub face: f32,
    pub light: f32,
}

/// Triangles, from far to near.
pub struct Land {
    pub vertices: Vec<Vertex>,
    /// The size of a texel in the atlas.
    pub texel: Vec2,
    pub seed: Seed,
}

impl Land {
    /// Neighbours share a hue, as they do on a reef.
    fn hue_at(&self, place: Vec2) -> f32 {
        0.5 + 1.1 * field(self.seed.stream("hues"), place / HUE_WIDTH)
    }

    /// Adds as much of one part of a ridge as the `nearer` ones leave in sight.
    pub fn add_ridge(&mut self, ridge: &Ridge, nearer: &[Ridge], insets: Insets, part: Part) {
        let (distance, erosion) = (ridge.distance, ridge.erosion());
        let posts: Vec<_> = ridge.crest.iter().map(|point| point.x).collect();
        let feet = skyline(nearer, distance, ridge.foot, &posts);
        let shoulder = if insets.face > 2.0 * SHOULDER { SHOULDER } else { insets.face };
        let post = |index: usize| {
            let (top, normal) = (ridge.crest[index], ridge.normal(index));
            let foot = feet[index].min(ridge.foot).max(top.y);
            let [shoulder, hem, dusk] =
                [shoulder, insets.face, insets.light].map(|inset| (top.y - inset / normal.y).min(foot));
            let rows = match part {
                Part::Face => [top.y, shoulder, hem],
                Part::Cliff => [hem, dusk, dusk],
                Part::Mass => [dusk, foot, foot],
            };
            rows.map(|y| {
                let (place, inset) = (top.with_y(y), (top.y - y) * normal.y);
                let texel = ridge.texel_at(place);
                Vertex {
                    place,
                    uv: texel.with_y(texel.y.clamp(1.0, stone::TEXELS.y as f32 - 16.0)) * self.texel,
                    normal: normal / (1.0 + inset / SHOULDER),
                    edge: Vec3::new(inset - erosion, erosion, ridge.solidity(y)),
                    distance,
                    exposure: ridge.exposure_at(y) * (1.0 - (inset / insets.light).powi(2)).max(0.0)
                        / (1.0 + (inset / SUNLIT_DEPTH).powi(2)),
                    hue: self.hue_at(place),
                    coral: 0.0,
                    sway: Vec2::ZERO,
                    mist: ridge.mist_at(y),
                }
            })
        };
        self.add_panels(&Vec::from_fn(ridge.crest.len(), post));
    }

    /// Adds a band of water or of sand, in panels of about that width between the `levels`, less what
    /// `ridges` hide of it. It slides with the camera as things at `distance` do.
    pub fn add_band(&mut self, width: f32, distance: f32, panel: f32, levels: &[f32], ridges: &[Ridge]) {
        let overscan = OVERSCAN.x * (1.0 - distance);
        let (width, bottom) = (width + 2.0 * overscan, levels[levels.len() - 1]);
        let panels = (width / panel).round();
        let posts: Vec<_> = (0..=panels as u32).map(|post| width * post as f32 / panels - overscan).collect();
        let feet = skyline(ridges, distance, bottom, &posts);
        for row in levels.windows(2) {
            let post = |(&x, &foot): (&f32, &f32)| {
                let foot = foot.max(levels[0] + 1.0);
                [row[0].min(foot), if row[1] == bottom { foot } else { row[1].min(foot) }]
                    .map(|y| Vertex { place: Vec2::new(x, y), ..bytemuck::Zeroable::zeroed() })
            };
            self.add_panels(&posts.iter().zip(&feet).map(post).collect::<Vec<_>>());
        }
    }

    fn add_panels<const ROWS: usize>(&mut self, posts: &[[Vertex; ROWS]]) {
        for (left, right) in posts.iter().zip(&posts[1..]) {
            (1..ROWS).for_each(|row| self.add_quad([left[row - 1], right[row - 1], right[row], left[row]]));
        }
    }

    fn add_quad(&mut self, [a, b, c, d]: [Vertex; 4]) {
        let has_area = |[a, b, c]: &[Vertex; 3]| (b.place - a.place).perp_dot(c.place - a.place) != 0.0;
        self.vertices.extend([[a, b, c], [a, c, d]].into_iter().filter(has_area).flatten());
    }

    /// `lean` is in radians from upright, and a negative `scale` mirrors the specimen.
    pub fn add_coral(
        &mut self,
        specimen: &Specimen,
        ridge: &Ridge,
        root: Vec2,
        [scale, lean]: [f32; 2],
        seed: Seed,
    ) {
        let distance = ridge.distance;
        let size = specimen.size * Vec2::new(scale, -scale.abs()) * (1.0 - 0.8 * distance);
        let hue = self.hue_at(root) + 0.22 * seed.at(0).signed();
        let [a, b, c, d, e, f] = specimen.outline.map(|corner| Vertex {
            place: root + Vec2::from_angle(lean).rotate((corner - Vec2::Y * specimen.form.burial()) * size),
            uv: specimen.root + corner * specimen.span * Vec2::new(1.0, -1.0),
            normal: Vec2::new(1.2 * corner.x * scale.signum(), -corner.y),
            edge: Vec3::new(0.0, 0.0, corner.y / CORAL_FOOT),
            distance,
            exposure: corner.y
                * ridge.exposure_at(root.y - size.y.abs())
                * (0.75 + 0.25 * seed.at(1).signed()),
            hue,
            coral: 1.0,
            sway: Vec2::new(corner.y * size.y.abs() * specimen.form.suppleness(), root.x),
            mist: ridge.mist_at(root.y),
        });
        self.add_quad([a, b, e, f]);
        self.add_quad([b, c, d, e]);
    }
}
