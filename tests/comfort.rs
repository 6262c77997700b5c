//! What a screen and an eye must be spared in every default scene: flashes, bands and burn-in.

use glam::{UVec2, Vec3};
use render::gpu::Picture;
use render::{Quality, Scene, SceneKind, Stage};

use crate::support::{self, NO_INPUT};

/// Pictures of the scene, `interval` seconds apart.
fn film(stage: &Stage, kind: &SceneKind, size: UVec2, interval: f64) -> impl Iterator<Item = Picture> {
    film_from(stage, kind, (1, 0.0), size, interval)
}

/// The same with a seed, from so many seconds in.
fn film_from(
    stage: &Stage,
    kind: &SceneKind,
    (seed, start): (u64, f64),
    size: UVec2,
    interval: f64,
) -> impl Iterator<Item = Picture> {
    let mut scene: Box<dyn Scene> =
        kind.open(stage, &Default::default(), &support::setup(seed, size.x, size.y), &NO_INPUT).unwrap();
    (0..(start / scene.world().step_seconds()) as u32).for_each(|_| scene.step(&NO_INPUT));
    let mut stepper = vivarium::player::Stepper::default();
    std::iter::repeat_with(move || {
        stepper.owe(interval);
        while stepper.take(scene.world().step_seconds()) {
            scene.step(&NO_INPUT);
        }
        scene.prepare(stage, stepper.blend(scene.world().step_seconds()), render::Exposure::FULL, false);
        support::picture_of(stage, &mut *scene, size, size, |_| ())
    })
}

fn linear(pixel: [u8; 4]) -> Vec3 {
    Vec3::from_array(std::array::from_fn(|channel| match f32::from(pixel[channel]) / 255.0 {
        shown if shown <= 0.04045 => shown / 12.92,
        shown => ((shown + 0.055) / 1.055).powf(2.4),
    }))
}

/// WCAG's relative luminance.
fn luminance(light: Vec3) -> f32 {
    light.dot(Vec3::new(0.2126, 0.7152, 0.0722))
}

/// One of WCAG's two kinds of flash.
struct Flash {
    level: fn(Vec3) -> f32,
    least_change: f32,
    /// A change counts only if it involves such a colour.
    involves: fn(Vec3) -> bool,
}

const GENERAL: Flash = Flash { level: luminance, least_change: 0.1, involves: |_| true };
const RED: Flash = Flash {
    level: |light| (light.x - light.y - light.z).max(0.0),
    least_change: 20.0 / 320.0,
    involves: |light| light.x >= 0.8 * light.element_sum(),
};

impl Flash {
    /// The changes that count, each against the one before. Two make a flash.
    fn swings(&self, lights: impl Iterator<Item = Vec3>) -> u32 {
        let (mut low, mut high, mut was_rising, mut is_involved, mut swings) =
            (f32::MAX, f32::MIN, None, false, 0);
        for light in lights {
            let level = (self.level)(light);
            (low, high, is_involved) =
                (low.min(level), high.max(level), is_involved || (self.involves)(light));
            let is_rising = level - low >= self.least_change && was_rising != Some(true);
            if is_involved && (is_rising || (high - level >= self.least_change && was_rising != Some(false)))
            {
                (low, high, was_rising, swings) = (level, level, Some(is_rising), swings + 1);
                is_involved = (self.involves)(light);
            }
        }
        swings
    }
}

const FLASH_SIZE: UVec2 = UVec2::new(192, 108);
const FLASH_RATE: usize = 30;

/// The largest share of WCAG's field of view, a third of the screen each way, that flashes more than three times in a second.
fn flashing_share(frames: &[Vec<Vec3>], flash: &Flash) -> f32 {
    let field = FLASH_SIZE / 3;
    let in_second = |second: &[Vec<Vec3>]| {
        let flashes: Vec<_> = (0..second[0].len())
            .map(|pixel| flash.swings(second.iter().map(|frame| frame[pixel])) > 6)
            .collect();
        let in_field = |corner: UVec2| {
            let rows = flashes.chunks(FLASH_SIZE.x as usize).skip(corner.y as usize).take(field.y as usize);
            rows.flat_map(|row| &row[corner.x as usize..][..field.x as usize])
                .filter(|&&flashes| flashes)
                .count()
        };
        (0..81).map(|place| in_field(UVec2::new(place % 9, place / 9) * field / 4)).max().unwrap()
    };
    frames.windows(FLASH_RATE + 1).step_by(FLASH_RATE / 3).map(in_second).max().unwrap() as f32
        / field.element_product() as f32
}

/// In the first so many seconds of a film: the general share, and the red.
fn flashing_shares(film: impl Iterator<Item = Picture>, seconds: usize) -> [f32; 2] {
    let frames = film.take(seconds * FLASH_RATE).map(|frame| frame.pixels.into_iter().map(linear).collect());
    let frames: Vec<_> = frames.collect();
    [GENERAL, RED].map(|flash| flashing_share(&frames, &flash))
}

#[test]
fn strobes_count_as_flashes() {
    let strobe = |period: usize, colour: [u8; 4]| {
        let frame = move |frame: usize| {
            let pixel = if (frame / period).is_multiple_of(2) { colour } else { [0; 4] };
            Picture { size: FLASH_SIZE, pixels: vec![pixel; FLASH_SIZE.element_product() as usize] }
        };
        flashing_shares((0..).map(frame), 2)
    };
    assert_eq!(strobe(3, [255; 4]), [1.0, 0.0], "five a second is too many");
    assert_eq!(strobe(5, [255; 4]), [0.0, 0.0], "three a second is not");
    assert_eq!(strobe(3, [120, 0, 0, 255]), [0.0, 1.0], "a red too dark for a general flash is a red one");
}

#[test]
fn no_default_scene_flashes() {
    let stage = support::stage(Quality::High);
    for kind in support::scenes() {
        let shares = flashing_shares(film(&stage, kind, FLASH_SIZE, 1.0 / FLASH_RATE as f64), 48);
        println!("{}: {:.1?}% of a field flashes", kind.name, shares.map(|share| 100.0 * share));
        assert!(shares.iter().all(|&share| share < 0.25), "{}: {shares:?}", kind.name);
    }
}

#[test]
fn the_stampede_does_not_flash_at_its_busiest() {
    let (stage, kind) = (support::stage(Quality::High), render::scene_named("stampede").unwrap());
    for moment in [(5, 116.0), (9, 39.0), (726, 73.0)] {
        let shares = flashing_shares(film_from(&stage, kind, moment, FLASH_SIZE, 1.0 / FLASH_RATE as f64), 6);
        assert!(shares.iter().all(|&share| share < 0.25), "{moment:?}: {shares:?}");
    }
}

#[test]
fn no_default_scene_keeps_a_bright_edge_in_place_for_ten_minutes() {
    const SIZE: UVec2 = UVec2::new(480, 270);
    const LOOKS: usize = 40;
    const CONTRAST: f32 = 0.1;
    let (stage, width) = (support::stage(Quality::High), SIZE.x as usize);
    for kind in support::scenes() {
        let mut edges = vec![0; width * (SIZE.y as usize - 1)];
        for frame in film(&stage, kind, SIZE, 600.0 / LOOKS as f64).take(LOOKS) {
            let light: Vec<_> = frame.pixels.into_iter().map(linear).map(luminance).collect();
            for (pixel, count) in edges.iter_mut().enumerate().filter(|(pixel, _)| pixel % width < width - 1)
            {
                *count += usize::from(
                    [1, width].iter().any(|step| (light[pixel] - light[pixel + step]).abs() > CONTRAST),
                );
            }
        }
        let longest = edges.into_iter().max().unwrap();
        println!("{}: an edge is in one place at {longest} of {LOOKS} looks", kind.name);
        assert!(longest < LOOKS * 3 / 4, "{}: {longest}", kind.name);
    }
}

/// A band is a patch of one colour, which dither leaves only where a gradient passes through a whole level.
#[test]
fn no_default_scene_has_bands_in_the_dark() {
    const SIZE: UVec2 = UVec2::new(1920, 1080);
    const PATCH: u32 = 12;
    const DARK: u8 = 64;
    for quality in [Quality::Low, Quality::High] {
        let stage = support::stage(quality);
        for kind in support::scenes() {
            let frame = film(&stage, kind, SIZE, 1.0).next().unwrap();
            let flat_colour = |corner: UVec2| {
                let mut pixels = (0..PATCH * PATCH).map(|at| {
                    frame.pixels[((corner.y + at / PATCH) * SIZE.x + corner.x + at % PATCH) as usize]
                });
                pixels.next().filter(|first| {
                    first[..3].iter().all(|&level| level < DARK) && pixels.all(|pixel| pixel == *first)
                })
            };
            // Two flat patches of different colours with only a patch between them: the step can be seen.
            let is_step = |&patch: &UVec2| {
                let others = [UVec2::X, UVec2::Y].map(|way| flat_colour((patch + 2 * way) * PATCH));
                flat_colour(patch * PATCH)
                    .is_some_and(|here| others.iter().flatten().any(|&there| there != here))
            };
            let patches = SIZE / PATCH - 2;
            let steps = (0..patches.element_product())
                .map(|patch| UVec2::new(patch % patches.x, patch / patches.x))
                .filter(is_step)
                .count();
            assert_eq!(steps, 0, "{} at {quality:?}", kind.name);
        }
    }
}
