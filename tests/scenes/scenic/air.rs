//! Hillaire's model of the sky, integrated finely in `f64`. It shares no code, step or table layout
//! with the shaders. Lengths are in kilometres, the planet's middle is the origin, and z is up.

use std::f64::consts::PI;

use glam::DVec3;

const GROUND: f64 = 6360.0;
const TOP: f64 = 6460.0;
const ALBEDO: f64 = 0.15;
/// Scales every count of samples. Doubling it moves the errors found by at most a tenth of the tolerance.
const FINENESS: usize = 1;

/// Rayleigh scattering, Mie scattering, and extinction.
fn medium(point: DVec3) -> [DVec3; 3] {
    let height = point.length() - GROUND;
    let rayleigh = DVec3::new(5.802, 13.558, 33.1) * (-height / 8.0).exp();
    let haze = DVec3::splat((-height / 1.2).exp());
    let ozone = DVec3::new(0.650, 1.881, 0.085) * ((height - 10.0).min(40.0 - height) / 15.0).max(0.0);
    [rayleigh * 1e-3, haze * 3.996e-3, (rayleigh + haze * 4.44 + ozone) * 1e-3]
}

pub fn direction(bearing: f64, elevation: f64) -> DVec3 {
    DVec3::new(bearing.cos() * elevation.cos(), bearing.sin() * elevation.cos(), elevation.sin())
}

fn above(height: f64) -> DVec3 {
    DVec3::Z * (GROUND + height)
}

/// The elevation of the horizon.
pub fn dip(height: f64) -> f64 {
    -(GROUND / (GROUND + height)).min(1.0).acos()
}

/// Where a ray leaves the air or lands, and whether it lands.
fn end(from: DVec3, toward: DVec3) -> (f64, bool) {
    let closest = -from.dot(toward);
    let half_chord = |radius: f64| (radius * radius - from.length_squared() + closest * closest).sqrt();
    let lands = closest > 0.0 && half_chord(GROUND) > 1e-2;
    (if lands { closest - half_chord(GROUND) } else { closest + half_chord(TOP) }.max(0.0), lands)
}

/// The middle and the length of each piece of a ray.
fn pieces(from: DVec3, toward: DVec3, count: usize) -> impl Iterator<Item = (DVec3, f64)> {
    let (reach, count) = (end(from, toward).0, count * FINENESS);
    let edge = move |index: usize| reach * (4.0 * index as f64 / count as f64).exp_m1() / 4.0_f64.exp_m1();
    (1..=count).scan(0.0, move |near, index| {
        let (near, far) = (std::mem::replace(near, edge(index)), *near);
        Some((from + toward * (near + far) / 2.0, far - near))
    })
}

pub fn transmittance(height: f64, elevation: f64, count: usize) -> DVec3 {
    let pieces = pieces(above(height), direction(0.0, elevation), count);
    (-pieces.map(|(point, length)| medium(point)[2] * length).sum::<DVec3>()).exp()
}

/// A smooth positive function of two numbers from 0 to 1, interpolated in its logarithm.
struct Table(Vec<Vec<DVec3>>);

impl Table {
    fn of(counts: [usize; 2], function: impl Fn(f64, f64) -> DVec3) -> Self {
        let shares = |axis: usize| {
            (0..=counts[axis] * FINENESS).map(move |index| index as f64 / (counts[axis] * FINENESS) as f64)
        };
        Self(shares(0).map(|x| shares(1).map(|y| (function(x, y) + 1e-20).map(f64::ln)).collect()).collect())
    }

    fn at(&self, x: f64, y: f64) -> DVec3 {
        let [x, y] = [(x, self.0.len()), (y, self.0[0].len())]
            .map(|(share, count)| share.clamp(0.0, 0.999_999) * (count - 1) as f64);
        let along = |row: &[DVec3]| row[y as usize].lerp(row[y as usize + 1], y - (y as usize) as f64);
        along(&self.0[x as usize]).lerp(along(&self.0[x as usize + 1]), x - (x as usize) as f64).exp()
    }
}

pub struct Air {
    sunlight: Table,
    multiple: Option<Table>,
}

impl Air {
    pub fn new() -> Self {
        let sunlight = Table::of([60, 120], |x, y| {
            let height = 99.99 * x * x;
            transmittance(height, dip(height) + (PI / 2.0 - dip(height)) * y * y, 200)
        });
        let mut air = Self { sunlight, multiple: None };
        air.multiple = Some(Table::of([24, 56], |x, y| {
            air.gathered(0.001 + 99.99 * x * x, 0.2 * (4.3 * y - 1.55).sinh() - 0.05)
        }));
        air
    }

    fn sunlight(&self, point: DVec3, sun: DVec3) -> DVec3 {
        let height = (point.length() - GROUND).max(0.0);
        let over = (point.normalize().dot(sun).min(1.0).asin() - dip(height)) / (PI / 2.0 - dip(height));
        if over < 0.0 { DVec3::ZERO } else { self.sunlight.at((height / 99.99).sqrt(), over.sqrt()) }
    }

    /// Gives `add` each point of a ray, with the share of its Rayleigh and of its Mie scattering that
    /// comes back. Returns the transmittance of the whole ray.
    fn along(from: DVec3, toward: DVec3, count: usize, mut add: impl FnMut(DVec3, [DVec3; 2])) -> DVec3 {
        pieces(from, toward, count).fold(DVec3::ONE, |clear, (point, length)| {
            let [rayleigh, mie, extinction] = medium(point);
            let passed = (-extinction * length).exp();
            let weight = clear * (1.0 - passed) / extinction;
            add(point, [rayleigh * weight, mie * weight]);
            clear * passed
        })
    }

    /// Hillaire's Ψ: the even glow that all orders of scattering after the first make at a height.
    fn gathered(&self, height: f64, sun_elevation: f64) -> DVec3 {
        let (sun, [rings, bearings]) = (direction(0.0, sun_elevation), [22, 6].map(|count| count * FINENESS));
        let (mut second, mut feedback) = (DVec3::ZERO, DVec3::ZERO);
        let edge = |ring: usize| {
            let share = 2.0 * ring as f64 / rings as f64 - 1.0;
            dip(height) + (share.signum() * PI / 2.0 - dip(height)) * share * share
        };
        for (ring, bearing) in (0..rings).flat_map(|ring| (0..bearings).map(move |bearing| (ring, bearing))) {
            let share = (edge(ring + 1).sin() - edge(ring).sin()) / (2 * bearings) as f64;
            let toward =
                direction(PI * (bearing as f64 + 0.5) / bearings as f64, (edge(ring) + edge(ring + 1)) / 2.0);
            let clear = Self::along(above(height), toward, 32, |point, [rayleigh, mie]| {
                second += (rayleigh + mie) * self.sunlight(point, sun) * (share / (4.0 * PI));
                feedback += (rayleigh + mie) * share;
            });
            if let (reach, true) = end(above(height), toward) {
                let ground = above(height) + toward * reach;
                second += clear * self.sunlight(ground, sun) * ground.normalize().dot(sun).max(0.0) * ALBEDO
                    / PI
                    * share;
            }
        }
        second / (1.0 - feedback)
    }

    /// The sky's radiance from a height, for a sun of illuminance 1.
    pub fn radiance(&self, height: f64, toward: DVec3, sun: DVec3) -> DVec3 {
        let (cosine, g) = (toward.dot(sun), 0.8);
        let rayleigh_phase = 3.0 / (16.0 * PI) * (1.0 + cosine * cosine);
        let mie_phase = 3.0 / (8.0 * PI) * (1.0 - g * g) * (1.0 + cosine * cosine)
            / ((2.0 + g * g) * (1.0 + g * g - 2.0 * g * cosine).powf(1.5));
        let (multiple, mut light) = (self.multiple.as_ref().unwrap(), DVec3::ZERO);
        Self::along(above(height), toward, 160, |point, [rayleigh, mie]| {
            let elevation = point.normalize().dot(sun).min(1.0).asin();
            let place = [
                ((point.length() - GROUND) / 100.0).sqrt(),
                (((elevation + 0.05) / 0.2).asinh() + 1.55) / 4.3,
            ];
            light += (rayleigh * rayleigh_phase + mie * mie_phase) * self.sunlight(point, sun)
                + (rayleigh + mie) * multiple.at(place[0], place[1]);
        });
        light
    }
}
