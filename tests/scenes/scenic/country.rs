//! Every country keeps the rules of the picture, on any screen.

use sim_core::Simulation;
use sim_core::scenic::{Country, Layout, Scenic, Settings};

use super::{at_hour, run};
use crate::support;

const COUNTRIES: [Country; 5] =
    [Country::Lake, Country::Coast, Country::Fjord, Country::Hills, Country::Isles];
const SCREENS: [[u32; 2]; 4] = [[1920, 1080], [3840, 1080], [1080, 1920], [152, 112]];

fn night_in(country: Country, seed: u64, [width, height]: [u32; 2]) -> Scenic {
    let settings = Settings { country, fireflies: 0, ..at_hour(23.0) };
    Scenic::new(&settings, &support::setup(seed, width, height)).unwrap()
}

#[test]
fn the_horizon_is_in_the_lower_third_the_tree_off_centre_and_the_sunset_in_frame() {
    for (country, screen) in COUNTRIES.into_iter().flat_map(|country| SCREENS.map(|screen| (country, screen)))
    {
        for seed in 1..=8 {
            let (layout, case) =
                (night_in(country, seed, screen).layout, format!("{country:?} {screen:?} {seed}"));
            let Layout { size, horizon, .. } = layout;
            assert!(horizon > size.y * 2.0 / 3.0, "{case}");
            assert!((layout.tree_foot().x / size.x - 0.5).abs() > 0.09, "{case}");
            assert!((0.1..0.9).contains(&(layout.sunset_x() / size.x)), "{case}");
            assert!(layout.ground(layout.sunset_x(), 0.0).y > horizon + 50.0, "{case}");
            assert!((0.0..size.x).contains(&layout.post(1).top.x), "{case}");
        }
    }
}

#[test]
fn the_seed_picks_every_country() {
    let picked: Vec<_> =
        (1..=40).map(|seed| night_in(Country::Any, seed, SCREENS[0]).layout.country).collect();
    assert!(COUNTRIES.iter().all(|country| picked.contains(country)), "{picked:?}");
}

#[test]
fn the_owl_moves_smoothly_and_stays_in_view() {
    for (country, screen) in COUNTRIES.into_iter().flat_map(|country| SCREENS.map(|screen| (country, screen)))
    {
        let mut world = night_in(country, 1, screen);
        run(&mut world, 1, |_| ());
        run(&mut world, 95, |Scenic { owl, layout, .. }| {
            let [before, after] = [0.0, 1.0].map(|blend| owl.at(blend));
            let turns = [after.facing - before.facing, after.gaze - before.gaze, after.lean - before.lean];
            assert!(before.feet.distance(after.feet) < 9.0, "{country:?} {screen:?}");
            assert!(turns.iter().all(|turn| turn.abs() < 0.2), "{country:?} {screen:?}: {turns:?}");
            assert!(after.feet.x > 0.0 && after.feet.cmplt(layout.size).all(), "{country:?} {screen:?}");
        });
    }
}
