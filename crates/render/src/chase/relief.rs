//! A carving in relief, lit once from above. Stone and coral are both made of these.

use glam::{IVec2, UVec2, Vec2, Vec3};
use sim_core::ease::smoothstep;

/// Toward the sun: x is to the right, y down and z toward the viewer.
const SUN: Vec3 = Vec3::new(0.0, -0.8, 0.6);
/// How far toward the wall a shadow falls for each texel down, and the depth of its soft edge.
const SHADOW_SLOPE: f32 = 0.5;
const PENUMBRA: f32 = 12.0;
/// The share of the light that comes from all sides, and so reaches into shadows.
const FILL: f32 = 0.24;

#[derive(Clone, Copy)]
pub struct Spot {
    /// Toward the viewer, in texels.
    pub height: f32,
    /// From 0 to 1: how much it is living growth on stone, or a pale tip on coral.
    pub bloom: f32,
    /// From 0 to 1: how much of it shows where it meets open water.
    pub cover: f32,
}

/// It wraps from side to side.
pub struct Relief {
    pub size: UVec2,
    pub spots: Vec<Spot>,
}

impl Relief {
    pub fn flat(size: UVec2, height: f32) -> Self {
        Self { size, spots: vec![Spot { height, bloom: 0.0, cover: 0.0 }; size.element_product() as usize] }
    }

    pub fn height_at(&self, place: Vec2) -> f32 {
        let (place, size) = (place.as_ivec2(), self.size.as_ivec2());
        self.spots[(place.y.clamp(0, size.y - 1) * size.x + place.x.rem_euclid(size.x)) as usize].height
    }

    /// Lets `change` work on each spot within `reach` of `centre`, which it gets with its offset.
    pub fn carve(&mut self, centre: Vec2, reach: Vec2, change: impl Fn(&mut Spot, [f32; 2])) {
        let size = self.size.as_ivec2();
        let [first, last] = [centre - reach, centre + reach + 1.0].map(|corner| corner.floor().as_ivec2());
        let IVec2 { x: left, y: top } = first;
        for y in top.max(0)..last.y.min(size.y) {
            let row = &mut self.spots[(y * size.x) as usize..][..size.x as usize];
            let mut column = left.rem_euclid(size.x) as usize;
            for x in left..last.x {
                change(&mut row[column], [x as f32 - centre.x, y as f32 - centre.y]);
                column = if column + 1 == row.len() { 0 } else { column + 1 };
            }
        }
    }

    /// Adds a sphere.
    pub fn bead(&mut self, centre: Vec3, radius: f32, bloom: f32) {
        self.carve(centre.truncate(), Vec2::splat(radius + 0.5), |spot, [x, y]| {
            let squared = x * x + y * y;
            let cover = (radius + 0.5 - squared.sqrt()).min(1.0);
            let height = centre.z + (radius * radius - squared).max(0.0).sqrt();
            if cover > 0.0 && height > spot.height {
                (spot.height, spot.bloom) =
                    (height, spot.bloom + (bloom - spot.bloom) * cover.max(1.0 - spot.cover));
            }
            spot.cover = spot.cover.max(cover);
        });
    }

    /// Each spot's light, bloom and cover, row by row. `scale` is the texels in a world pixel.
    pub fn lit(&self, scale: f32) -> Vec<[u8; 4]> {
        let (width, rows) = (self.size.x as usize, self.size.y as usize);
        let row = |y: usize| &self.spots[y.min(rows - 1) * width..][..width];
        let mut texels = Vec::with_capacity(self.spots.len());
        // How far out the shadow of all that lies above reaches, in each column.
        let mut shadow: Vec<f32> = row(0).iter().map(|spot| spot.height).collect();
        let mut next = shadow.clone();
        for y in 0..rows {
            let (above, level, below) = (row(y.saturating_sub(1)), row(y), row(y + 1));
            for (x, spot) in level.iter().enumerate() {
                let left = if x == 0 { width - 1 } else { x - 1 };
                let right = if x + 1 == width { 0 } else { x + 1 };
                let (across, down) =
                    (level[left].height - level[right].height, above[x].height - below[x].height);
                let facing = (SUN.y * down + 2.0 * SUN.z) / (across * across + down * down + 4.0).sqrt();
                // Water scatters light, so a shadow spreads as it falls.
                let cast = (shadow[left] + shadow[x] + shadow[right]) / 3.0 - SHADOW_SLOPE;
                next[x] = cast.max(spot.height);
                let open = smoothstep(PENUMBRA * scale, 0.0, cast - spot.height);
                let light = FILL * (0.65 + 0.35 * facing) * (0.5 + 0.5 * open)
                    + (1.0 - FILL) * facing * facing.max(0.0) * open;
                let byte = |share: f32| (share * 255.0 + 0.5) as u8;
                texels.push([byte(light), byte(spot.bloom), byte(spot.cover), 0]);
            }
            std::mem::swap(&mut shadow, &mut next);
        }
        texels
    }
}
