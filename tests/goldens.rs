//! Each preset looks as it did when someone last approved it with `cargo xtask bless`.

use std::fs::File;

use glam::UVec2;
use render::Quality;
use render::gpu::Picture;

use crate::support::{self, NO_INPUT};

/// Drawn at this size and then averaged down, so that dither and rounding at edges do not count.
const SIZE: UVec2 = UVec2::new(480, 270);
const SHRINK: u32 = 3;
/// Mean 8-bit levels. Drivers differ by under 1; a missing layer or a wrong colour by more than this.
const TOLERANCE: f64 = 1.5;

fn shrunk(picture: &Picture) -> Picture {
    let size = picture.size / SHRINK;
    let mean = |index: u32, channel: usize| {
        let corner = UVec2::new(index % size.x, index / size.x) * SHRINK;
        let level = |at: u32| {
            picture.pixels[((corner.y + at / SHRINK) * picture.size.x + corner.x + at % SHRINK) as usize]
                [channel]
        };
        ((0..SHRINK * SHRINK).map(|at| u32::from(level(at))).sum::<u32>() / (SHRINK * SHRINK)) as u8
    };
    Picture {
        size,
        pixels: (0..size.element_product())
            .map(|index| std::array::from_fn(|channel| mean(index, channel)))
            .collect(),
    }
}

#[test]
fn presets_match_their_golden_pictures() {
    let is_blessing = std::env::var_os("VIVARIUM_BLESS").is_some();
    let mut wrong = Vec::new();
    for kind in support::scenes() {
        let high = kind.presets.iter().map(|preset| (preset, Quality::High, ""));
        for (preset, quality, suffix) in high.chain([(&kind.presets[0], Quality::Low, "-low")]) {
            let stage = support::stage(quality);
            let mut scene =
                kind.open(&stage, &preset.values, &support::setup(1, SIZE.x, SIZE.y), &NO_INPUT).unwrap();
            let drawn = shrunk(&support::picture(&stage, &mut *scene, SIZE));
            let name = format!("{}-{}{suffix}.png", kind.name, preset.name);
            let path = support::repository().join("tests/goldens").join(&name);
            if is_blessing {
                drawn.write_png(File::create(&path).unwrap()).unwrap();
            }
            let golden = std::fs::read(&path).unwrap_or_else(|error| panic!("{name}: {error}"));
            let difference = support::difference(&drawn, &Picture::from_png(&golden).unwrap());
            if difference > TOLERANCE {
                let kept = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
                drawn.write_png(File::create(&kept).unwrap()).unwrap();
                wrong.push(format!("{kept} is {difference:.1} levels from its golden"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
