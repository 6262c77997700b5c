//! A thread that looks at the battery, the display and the idle time, any of which may be slow to answer.

use std::time::{Duration, Instant};

use crate::config::{General, OnBattery};
use crate::platform;
use crate::policy::power::{self, Conditions};
use crate::projector::{Message, Projector};

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
const BETWEEN_BATTERY_LOOKS: Duration = Duration::from_secs(15);

/// Tells `projector` whenever its allowance changes. `look` gives every condition but the battery.
pub fn start(projector: Projector, general: General, look: impl Fn() -> Conditions + Send + 'static) {
    std::thread::spawn(move || {
        let read_battery =
            || ((general.on_battery != OnBattery::Normal).then(platform::battery).flatten(), Instant::now());
        let (mut battery, mut told) = (read_battery(), None);
        loop {
            let allowance = power::allowance(&general, Conditions { battery: battery.0, ..look() });
            if told.replace(allowance) != Some(allowance) {
                log::debug!("{allowance:?}");
                if !projector.send(Message::Allowance(allowance)) {
                    return;
                }
            }
            std::thread::sleep(BETWEEN_LOOKS);
            if battery.1.elapsed() > BETWEEN_BATTERY_LOOKS {
                battery = read_battery();
            }
        }
    });
}
