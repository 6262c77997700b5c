//! The decisions about input, monitors, power and time, with no window.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use glam::{DVec2, IVec2, UVec2};
use render::SCENES;
use sim_core::random::Seed;
use vivarium::config::{General, Monitors, OnBattery};
use vivarium::hosts::scr;
use vivarium::player::Playlist;
use vivarium::policy::monitors::{self, Monitor, Rect};
use vivarium::policy::pace::{Pacer, Tally};
use vivarium::policy::power::{self, Conditions};
use vivarium::policy::wake::{Stir, Wake};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn only_a_person_ends_the_saver() {
    let first_to_end = |stirs: &[Stir]| {
        let mut wake = Wake::default();
        stirs.iter().position(|&stir| wake.ends(stir, SECOND))
    };
    let at = |x: i32| Stir::Pointer(DVec2::new(x.into(), -300.0));
    assert_eq!(first_to_end(&(500..520).map(at).collect::<Vec<_>>()), Some(10));
    assert_eq!(first_to_end(&[500, 502, 498, 501].repeat(99).into_iter().map(at).collect::<Vec<_>>()), None);
    assert_eq!(
        first_to_end(&[Stir::KeyHeld(28), Stir::KeyDown(28), Stir::KeyUp(28), Stir::KeyDown(28)]),
        Some(3)
    );
    assert_eq!(first_to_end(&[Stir::KeyUp(28), Stir::KeyHeld(28), Stir::KeyDown(30)]), Some(2));
}

fn monitor(x: i32, y: i32, size: [u32; 2], scale: u32, primary: bool) -> Monitor {
    Monitor {
        place: Rect { origin: IVec2::new(x, y), size: size.into() },
        pixels: UVec2::from(size) * scale,
        primary,
    }
}

#[test]
fn monitors_share_worlds_without_stretching_or_gaps() {
    // A portrait one above the origin and to its left, and a scaled primary.
    let all = [monitor(-1080, -500, [1080, 1920], 1, false), monitor(0, 0, [1440, 900], 2, true)];
    for (mode, owners) in [
        (Monitors::Separate, vec![vec![1], vec![0]]),
        (Monitors::Same, vec![vec![1, 0]]),
        (Monitors::Span, vec![vec![1, 0]]),
        (Monitors::Primary, vec![vec![1]]),
    ] {
        let shares = monitors::share(mode, &all);
        assert_eq!(
            shares
                .iter()
                .map(|share| share.views.iter().map(|view| view.0).collect())
                .collect::<Vec<Vec<_>>>(),
            owners
        );
        for share in &shares {
            for &(index, framing) in &share.views {
                let (region, world) = (framing.region(share.screen), sim_core::world_size(share.screen));
                let pixel = region.size / all[index].pixels.as_vec2();
                assert!((pixel.x / pixel.y - 1.0).abs() < 1e-4, "{mode:?}");
                assert!(
                    region.origin.min_element() > -0.01
                        && (world - region.origin - region.size).min_element() > -0.01,
                    "{mode:?}"
                );
            }
        }
    }
    let span = &monitors::share(Monitors::Span, &all)[0];
    let [right, left] = [0, 1].map(|view| span.views[view].1.region(span.screen));
    assert!((left.origin.x + left.size.x - right.origin.x).abs() < 0.01);
    assert!(((right.origin.y - left.origin.y) / left.size.y - 500.0 / 1920.0).abs() < 1e-4);

    assert_eq!(monitors::filled_by(all[0].place, &all), Some(0));
    assert_eq!(monitors::filled_by(monitor(10, 10, [423, 237], 1, false).place, &all), None);
}

#[test]
fn power_follows_the_battery_the_display_and_the_idle_time() {
    let allowed = |on_battery, battery, display_off, minutes: Option<u64>| {
        let general = General { on_battery, dim_after: 30.0, blank_after: 60.0, ..General::default() };
        let allowance = power::allowance(
            &general,
            Conditions { battery, display_off, idle: minutes.map(Duration::from_mins) },
        );
        (allowance.light, allowance.rate)
    };
    assert_eq!(allowed(OnBattery::Blank, None, false, Some(29)), (1.0, 1.0));
    assert!((0.1..0.9).contains(&allowed(OnBattery::Save, None, false, Some(30)).0));
    assert_eq!(allowed(OnBattery::Save, None, false, Some(60)).0, 0.0);
    assert_eq!(allowed(OnBattery::Save, None, true, Some(0)).1, 0.0);
    assert_eq!(allowed(OnBattery::Save, Some(0.21), false, Some(0)), (1.0, 0.5));
    assert_eq!(allowed(OnBattery::Save, Some(0.19), false, Some(0)).0, 0.0);
    assert_eq!(allowed(OnBattery::Normal, Some(0.01), false, Some(0)), (1.0, 1.0));
    assert_eq!(allowed(OnBattery::Blank, Some(1.0), false, Some(0)).0, 0.0);
    assert_eq!(allowed(OnBattery::Blank, Some(0.1), false, None).0, 1.0, "a preview is never blanked");

    let rate = |max_fps, display| power::frame_rate(&General { max_fps, ..General::default() }, display);
    assert_eq!(
        [rate(0, Some(144.0)), rate(60, Some(144.0)), rate(60, Some(50.0)), rate(90, None)],
        [144.0, 60.0, 50.0, 90.0]
    );
}

#[test]
fn frames_show_real_time_but_not_a_suspend() {
    let (began, interval) = (Instant::now(), Duration::from_millis(20));
    let mut pacer = Pacer::default();
    let shown = [0, 21, 43, 60, 160, 180, 3_600_000, 3_600_020, 3_601_000, 3_602_000]
        .map(|at| pacer.frame(began + Duration::from_millis(at), interval).as_millis());
    assert_eq!(shown, [20, 20, 20, 20, 100, 20, 20, 20, 20, 520]);

    let verdict = |gaps: &[u64]| {
        let mut tally = Tally::default();
        gaps.iter().cycle().find_map(|&gap| tally.count(Duration::from_millis(gap), interval)).unwrap()
    };
    assert!(verdict(&[40]).mostly_late && verdict(&[40]).frame_rate == 25.0);
    assert!(!verdict(&[20, 20, 5000]).mostly_late);
}

#[test]
fn a_shuffle_plays_each_scene_before_repeating_one_and_monitors_never_agree() {
    let mut openings = BTreeSet::new();
    for seed in 0..40 {
        let [first, second] = [0, 1].map(|offset| {
            let mut playlist = Playlist::new(&General::default(), Seed(seed)).beside(offset);
            let turn = |_| {
                let name = playlist.scene().name;
                playlist.advance();
                name
            };
            (0..6 * SCENES.len()).map(turn).collect::<Vec<_>>()
        });
        for played in [&first, &second] {
            assert!(
                played
                    .chunks(SCENES.len())
                    .all(|round| round.iter().collect::<BTreeSet<_>>().len() == SCENES.len())
            );
            assert!(played.windows(2).all(|pair| pair[0] != pair[1]));
        }
        assert!(first.iter().zip(&second).all(|(one, other)| one != other));
        openings.insert(first[0]);
    }
    assert_eq!(openings.len(), SCENES.len());
}

#[test]
fn every_form_of_windows_command_line_is_understood() {
    let translated = |line: &str, is_scr| {
        let words = scr::translate(line.split_whitespace().map(Into::into).collect(), is_scr);
        words.map(|words| words.join(" ".as_ref()).into_string().unwrap())
    };
    for (forms, own) in [
        (&["", "/c", "/C", "settings"][..], Some("settings")),
        (&["/s", "/S", "-s", "s"], Some("--fullscreen")),
        (&["/p 1234", "/p1234", "/P:1234", "/l 1234", "-p 1234"], Some("--window-id=1234")),
        (&["/p -2", "/p 4294967294", "/p 18446744073709551614"], Some("--window-id=-2")),
        (&["/c:1234", "/C:1234", "/c 1234"], Some("settings --owner=1234")),
        (&["/w --scene wator"], Some("--window --scene wator")),
        (&["-scene wator"], Some("-scene wator")),
        (&["/a 1234", "/p", "/p nonsense", "/p:x"], None),
    ] {
        forms.iter().for_each(|form| assert_eq!(translated(form, true).as_deref(), own, "{form}"));
    }
    assert_eq!(translated("", false).as_deref(), Some(""));
}
