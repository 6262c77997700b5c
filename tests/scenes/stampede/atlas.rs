//! The baked map and flags.

use glam::Vec2;
use render::gpu::Picture;
use sim_core::stampede::desk::MAP_SIZE;
use sim_core::stampede::{COUNTRIES, Settings};

use super::world;
use crate::support;

fn asset(name: &str) -> Vec<u8> {
    std::fs::read(support::repository().join("assets").join(name)).unwrap()
}

fn pixel(picture: &Picture, at: Vec2) -> [u8; 4] {
    picture.pixels[at.y as usize * picture.size.x as usize + at.x as usize]
}

#[test]
fn pins_start_on_their_own_countries_with_their_own_flags() {
    const RED: [bool; 3] = [true, false, false];
    const WHITE: [bool; 3] = [true; 3];
    // From an atlas: a longitude and latitude well inside, and the colours at two points of the flag.
    let known = [
        ("JP", [138.0, 36.0], [([0.5, 0.5], RED), ([0.1, 0.1], WHITE)]),
        ("BR", [-53.0, -10.0], [([0.05, 0.1], [false, true, false]), ([0.2, 0.5], [true, true, false])]),
        ("CA", [-102.0, 58.0], [([0.05, 0.5], RED), ([0.3, 0.08], WHITE)]),
        ("KE", [38.0, 0.5], [([0.1, 0.1], [false; 3]), ([0.1, 0.5], RED)]),
        ("AU", [134.0, -25.0], [([0.25, 0.25], RED), ([0.55, 0.9], [false; 3])]),
        ("IE", [-8.0, 53.0], [([0.1, 0.5], [false, true, false]), ([0.5, 0.5], WHITE)]),
    ];
    let table = String::from_utf8(asset("countries.csv")).unwrap();
    let codes: Vec<_> = table.lines().skip(1).map(|row| &row[..2]).collect();
    let picture = |name: &str| Picture::from_png(&asset(name)).unwrap();
    let map = picture("map.png");
    let world = world(&Settings::default(), 1);
    let pins = world.pins.now().by_id();
    assert_eq!((pins.len(), codes.len()), (235, 235));

    for (code, [longitude, latitude], colours) in known {
        let id = codes.iter().position(|known| *known == code).unwrap();
        // Parallels shorten toward the poles, roughly as in Kavrayskiy's seventh projection.
        let expected =
            Vec2::new(longitude * (1.0 - (latitude / 112.0_f32).powi(2)).sqrt() * 0.244, latitude * 0.282);
        assert!(
            pins[id].position.distance(expected) < 1.0,
            "{code} at {}, not {expected}",
            pins[id].position
        );
        let flag = picture(&format!("flags/{}.png", world.homes[id].country));
        for (share, colour) in colours {
            let [red, green, blue, _] = pixel(&flag, Vec2::from(share) * flag.size.as_vec2());
            assert_eq!([red, green, blue].map(|level| level > 140), colour, "{code} at {share:?}");
        }
    }
    // The others are islands smaller than a texel, which show as a dot of coastline.
    let shores = || {
        pins.iter().map(|pin| {
            pixel(&map, (pin.position / MAP_SIZE * Vec2::new(1.0, -1.0) + 0.5) * map.size.as_vec2())[0]
        })
    };
    assert!(shores().filter(|&shore| shore >= 128).count() >= 190);
    assert!(shores().all(|shore| shore > 96));
}

#[test]
fn the_baked_assets_are_under_two_megabytes() {
    let sizes = ["map.png", "countries.csv", "territories.bin"].map(|name| asset(name).len());
    let flags = (0..COUNTRIES).map(|row| asset(&format!("flags/{row}.png")).len());
    assert!(flags.chain(sizes).sum::<usize>() < 2_000_000);
}
