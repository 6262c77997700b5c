//! The shapes of the shark, the whale and the manta, as tubes: one for the body and one for each fin.
//!
//! Places are in body lengths: back from the snout, up, and to the side.

use std::f32::consts::TAU;

use glam::{Vec3, Vec4};
use sim_core::ease::smoothstep;

use crate::Quality;

/// Rings of points, each ring closed.
pub struct Tube {
    pub sides: usize,
    /// It is sorted as if it were this much farther off.
    pub setback: f32,
    /// The way that the skin faces where a fin grows from it. It is zero for the body and the tail.
    pub outward: Vec3,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub place: Vec3,
    /// Above 0 on the pale underside.
    pub paleness: f32,
    pub is_fin: bool,
    /// A fin fades into the flank that it grows from, and the body into its tail.
    pub opacity: f32,
}

/// A fin's edges are quadratic Bézier curves from its root to its tip.
struct Fin {
    leading: [[f32; 3]; 2],
    trailing: [[f32; 3]; 2],
    tip: [f32; 3],
    paleness: f32,
}

/// How finely an animal is divided.
#[derive(Clone, Copy)]
struct Mesh {
    rings: usize,
    sides: usize,
    /// The rings of a fin as long as the body. Shorter ones have fewer.
    fin_rings: f32,
    fin_sides: usize,
}

const COARSE: Mesh = Mesh { rings: 18, sides: 10, fin_rings: 11.0, fin_sides: 4 };
const FINE: Mesh = Mesh { rings: 40, sides: 20, fin_rings: 24.0, fin_sides: 6 };
/// A body is narrower than an ellipse along its back by this share, and as much broader at its belly.
const RIDGING: f32 = 0.24;
/// The lobes of the tail grow from each other, and so must not fade at their roots.
const TAIL_BEGINS: f32 = 0.75;
/// A paired fin fades into the flank over this share of its length.
const FIN_ROOT: f32 = 0.2;
/// Half a fin's thickness, as a share of its chord.
const FIN_THICKNESS: f32 = 0.08;

/// The length of the white on a shark's fin, for each square length of that fin, so that small fins have hardly any.
const WHITE_TIP: f32 = 0.75;

/// Cross-sections: how far back, the top, the bottom and the half width.
#[rustfmt::skip]
const SHARK_BODY: [[f32; 4]; 13] = [
    [0.000, -0.006, -0.006, 0.000], [0.005, 0.001, -0.012, 0.013], [0.026, 0.012, -0.020, 0.030],
    [0.065, 0.027, -0.032, 0.045], [0.125, 0.045, -0.047, 0.055], [0.210, 0.062, -0.059, 0.058],
    [0.310, 0.075, -0.066, 0.054], [0.420, 0.069, -0.062, 0.046], [0.540, 0.052, -0.048, 0.034],
    [0.660, 0.032, -0.029, 0.022], [0.755, 0.017, -0.015, 0.015], [0.820, 0.017, -0.011, 0.009],
    [0.880, 0.018, 0.018, 0.000],
];

#[rustfmt::skip]
const SHARK_FINS: [Fin; 7] = [
    // The dorsal fins, the two lobes of the tail, and the anal fin.
    Fin { leading: [[0.283, 0.058, 0.0], [0.370, 0.168, 0.0]], trailing: [[0.488, 0.046, 0.0], [0.405, 0.084, 0.0]], tip: [0.447, 0.186, 0.0], paleness: -1.0 },
    Fin { leading: [[0.638, 0.024, 0.0], [0.672, 0.058, 0.0]], trailing: [[0.708, 0.017, 0.0], [0.682, 0.036, 0.0]], tip: [0.690, 0.060, 0.0], paleness: -1.0 },
    Fin { leading: [[0.775, 0.008, 0.0], [0.880, 0.112, 0.0]], trailing: [[0.884, 0.000, 0.0], [0.905, 0.070, 0.0]], tip: [0.995, 0.170, 0.0], paleness: -1.0 },
    Fin { leading: [[0.782, 0.000, 0.0], [0.850, -0.088, 0.0]], trailing: [[0.886, 0.012, 0.0], [0.878, -0.045, 0.0]], tip: [0.932, -0.118, 0.0], paleness: -1.0 },
    Fin { leading: [[0.658, -0.018, 0.0], [0.690, -0.052, 0.0]], trailing: [[0.722, -0.012, 0.0], [0.700, -0.032, 0.0]], tip: [0.710, -0.055, 0.0], paleness: -1.0 },
    // The pectoral and pelvic fins, in pairs.
    Fin { leading: [[0.192, -0.034, 0.048], [0.240, -0.082, 0.150]], trailing: [[0.322, -0.030, 0.046], [0.312, -0.054, 0.115]], tip: [0.372, -0.104, 0.205], paleness: -1.0 },
    Fin { leading: [[0.515, -0.042, 0.018], [0.550, -0.076, 0.042]], trailing: [[0.590, -0.034, 0.013], [0.572, -0.050, 0.030]], tip: [0.588, -0.084, 0.055], paleness: -1.0 },
];

#[rustfmt::skip]
const WHALE_BODY: [[f32; 4]; 12] = [
    [0.000, 0.006, 0.006, 0.000], [0.006, 0.016, -0.010, 0.014], [0.035, 0.028, -0.036, 0.036],
    [0.110, 0.048, -0.072, 0.062], [0.220, 0.072, -0.098, 0.082], [0.350, 0.088, -0.102, 0.088],
    [0.490, 0.084, -0.084, 0.074], [0.620, 0.068, -0.056, 0.050], [0.740, 0.040, -0.036, 0.026],
    [0.840, 0.020, -0.020, 0.013], [0.910, 0.008, -0.008, 0.010], [0.950, 0.000, 0.000, 0.000],
];

#[rustfmt::skip]
const WHALE_FINS: [Fin; 3] = [
    // A humpback's small dorsal fin, long flippers and level flukes.
    Fin { leading: [[0.570, 0.070, 0.0], [0.630, 0.098, 0.0]], trailing: [[0.680, 0.050, 0.0], [0.645, 0.072, 0.0]], tip: [0.658, 0.096, 0.0], paleness: -1.0 },
    Fin { leading: [[0.250, -0.050, 0.070], [0.270, -0.160, 0.180]], trailing: [[0.320, -0.050, 0.072], [0.365, -0.150, 0.170]], tip: [0.450, -0.250, 0.270], paleness: 0.6 },
    Fin { leading: [[0.865, 0.000, 0.002], [0.905, 0.000, 0.125]], trailing: [[0.965, 0.000, 0.002], [0.985, 0.000, 0.070]], tip: [1.000, 0.000, 0.170], paleness: -1.0 },
];

#[rustfmt::skip]
const MANTA_BODY: [[f32; 4]; 9] = [
    [0.050, 0.000, 0.000, 0.000], [0.052, 0.012, -0.012, 0.060], [0.110, 0.032, -0.028, 0.090],
    [0.240, 0.046, -0.036, 0.115], [0.400, 0.034, -0.026, 0.090], [0.520, 0.016, -0.012, 0.045],
    [0.600, 0.005, -0.005, 0.008], [0.780, 0.003, -0.003, 0.003], [1.000, 0.000, 0.000, 0.000],
];

#[rustfmt::skip]
const MANTA_FINS: [Fin; 2] = [
    // The wings, and the lobes beside the mouth.
    Fin { leading: [[0.085, 0.0, 0.010], [0.150, 0.0, 0.380]], trailing: [[0.590, 0.0, 0.005], [0.350, 0.0, 0.230]], tip: [0.410, 0.0, 0.640], paleness: -1.0 },
    Fin { leading: [[0.100, 0.0, 0.035], [0.030, -0.004, 0.058]], trailing: [[0.130, 0.0, 0.080], [0.030, -0.004, 0.095]], tip: [0.0, -0.016, 0.055], paleness: -1.0 },
];

pub fn shark(quality: Quality) -> Vec<Tube> {
    let mut tubes = animal(&SHARK_BODY, &SHARK_FINS, quality);
    // Its fins are tipped with white, as a reef shark's are, or they would be lost in dark water.
    for fin in tubes.iter_mut().filter(|tube| tube.points[0].is_fin) {
        let tip = fin.points[fin.points.len() - 1].place;
        let span = tip.distance(fin.points[0].place);
        for point in &mut fin.points {
            point.paleness = 0.3 * (1.0 - tip.distance(point.place) / (WHITE_TIP * span * span));
        }
    }
    tubes
}

pub fn whale(quality: Quality) -> Vec<Tube> {
    animal(&WHALE_BODY, &WHALE_FINS, quality)
}

pub fn manta(quality: Quality) -> Vec<Tube> {
    let mut tubes = animal(&MANTA_BODY, &MANTA_FINS, quality);
    // Its wings grow from the middle line, and so must cover all of its body.
    tubes.last_mut().expect("the body").setback = 1.0;
    tubes
}

fn animal(sections: &[[f32; 4]], fins: &[Fin], quality: Quality) -> Vec<Tube> {
    let mesh = if quality == Quality::High { FINE } else { COARSE };
    let flanks = |fin: &Fin| if fin.tip[2] == 0.0 { &[1.0][..] } else { &[1.0, -1.0] };
    let fins = fins.iter().flat_map(|fin| flanks(fin).iter().map(|&flank| fin.tube(flank, mesh)));
    fins.chain([body(sections, mesh)]).collect()
}

/// `point` gets how far along the tube it is, from 0 to 1, and the sine and cosine of its way round.
fn tube(rings: usize, sides: usize, point: impl Fn(f32, (f32, f32)) -> Point) -> Tube {
    let at = |index: usize| {
        point(
            (index / sides) as f32 / (rings - 1) as f32,
            (TAU * (index % sides) as f32 / sides as f32).sin_cos(),
        )
    };
    Tube { sides, setback: 0.0, outward: Vec3::ZERO, points: (0..rings * sides).map(at).collect() }
}

fn body(sections: &[[f32; 4]], mesh: Mesh) -> Tube {
    tube(mesh.rings, mesh.sides, |along, (aside, up)| {
        let [back, top, bottom, half_width] = catmull_rom(sections, along).to_array();
        let breadth = half_width * (1.0 - RIDGING * up);
        let place = Vec3::new(back, (top + bottom + (top - bottom) * up) / 2.0, breadth * aside);
        // The pale belly reaches highest behind the head, and dips at the pectoral fins.
        let waterline =
            -0.2 - 0.3 * (-((back - 0.27) / 0.07).powi(2)).exp() - 4.0 * (back - 0.4).max(0.0).powi(2);
        Point { place, paleness: waterline - up, is_fin: false, opacity: smoothstep(1.0, 0.9, along) }
    })
}

/// A smooth curve through all the sections, as `along` goes from 0 to 1.
fn catmull_rom(sections: &[[f32; 4]], along: f32) -> Vec4 {
    let last = sections.len() - 1;
    let index = ((along * last as f32) as usize).min(last - 1);
    let t = along * last as f32 - index as f32;
    let [a, b, c, d] =
        [index.saturating_sub(1), index, index + 1, (index + 2).min(last)].map(|at| Vec4::from(sections[at]));
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

impl Fin {
    fn tube(&self, flank: f32, mesh: Mesh) -> Tube {
        let mirrored = |place: [f32; 3]| Vec3::from(place) * Vec3::new(1.0, 1.0, flank);
        let (leading, trailing, tip) =
            (self.leading.map(mirrored), self.trailing.map(mirrored), mirrored(self.tip));
        let thickwise = (tip - leading[0]).cross(trailing[0] - leading[0]).normalize();
        let rings = 3 + (mesh.fin_rings * tip.distance(leading[0]).powf(0.7)) as usize;
        let is_tail = leading[0].x > TAIL_BEGINS;
        let root = if tip.z == 0.0 { FIN_ROOT / 4.0 } else { FIN_ROOT };
        let tube = tube(rings, mesh.fin_sides, |along, (aside, forward)| {
            let [front, rear] = [leading, trailing]
                .map(|[root, bend]| root.lerp(bend, along).lerp(bend.lerp(tip, along), along));
            let place = rear.lerp(front, (1.0 + forward) / 2.0)
                - thickwise * (aside * FIN_THICKNESS * front.distance(rear));
            let opacity = if is_tail { 1.0 } else { smoothstep(0.0, root, along) };
            Point { place, paleness: self.paleness, is_fin: true, opacity }
        });
        if is_tail {
            // The body must cover the roots of the lobes.
            Tube { setback: 0.03, ..tube }
        } else {
            Tube { outward: leading[0].with_x(0.0).normalize(), ..tube }
        }
    }
}
