//! Resident memory through half an hour of quick scene changes and resizes.

use std::time::Duration;

use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt};

use super::meter;
use super::rig::{Desk, rect};

const SIZES: [[u32; 2]; 3] = [[1100, 600], [640, 700], [900, 500]];
const SECONDS_PER_SIZE: usize = 10;
const SECONDS_PER_LINE: usize = 300;
/// The first is for every preset to be seen once, and the driver's caches to fill.
const LINES: usize = 7;

pub fn run() {
    let desk = Desk::new(1100, 700);
    let window = desk.window(rect(0, 0, SIZES[0][0], SIZES[0][1]));
    let flags = format!("--window-id {window} --dwell 2 --no-shuffle --max-fps 5");
    let saver = meter::show(&desk, meter::vivarium(&desk.home, &flags));
    println!("{:>8}{:>10}{:>10}", "minutes", "mean MB", "showings");
    for line in 1..=LINES {
        let sample = |second: usize| {
            if second.is_multiple_of(SECONDS_PER_SIZE) {
                let [width, height] = SIZES[second / SECONDS_PER_SIZE % SIZES.len()];
                let size = ConfigureWindowAux::new().width(width).height(height);
                desk.x11.connection.configure_window(window, &size).unwrap().check().unwrap();
            }
            std::thread::sleep(Duration::from_secs(1));
            saver.resident_megabytes()
        };
        let mean = (0..SECONDS_PER_LINE).map(sample).sum::<f64>() / SECONDS_PER_LINE as f64;
        let showings = saver.said().matches("showing").count();
        println!("{:>8}{mean:>10.1}{showings:>10}", line * SECONDS_PER_LINE / 60);
    }
}
