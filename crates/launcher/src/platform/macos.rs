//! What Quartz and the power manager tell.

use std::process::Command;
use std::time::Duration;

/// `kCGEventSourceStateCombinedSessionState` and `kCGAnyInputEventType`.
const WHOLE_SESSION: i32 = 0;
const ANY_INPUT: u32 = !0;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGEventSourceSecondsSinceLastEventType(state: i32, event_type: u32) -> f64;
    safe fn CGDisplayHideCursor(display: u32) -> i32;
    safe fn CGMainDisplayID() -> u32;
    safe fn CGDisplayIsAsleep(display: u32) -> i32;
}

/// The time since the last input.
pub fn idle() -> Duration {
    Duration::try_from_secs_f64(CGEventSourceSecondsSinceLastEventType(WHOLE_SESSION, ANY_INPUT))
        .unwrap_or_default()
}

/// On every screen, until the program ends.
pub fn hide_cursor() {
    CGDisplayHideCursor(CGMainDisplayID());
}

pub fn is_display_off() -> bool {
    CGDisplayIsAsleep(CGMainDisplayID()) != 0
}

pub fn is_held_awake() -> bool {
    let Ok(report) = Command::new("/usr/bin/pmset").args(["-g", "assertions"]).output() else { return false };
    let is_hold = |line: &str| line.split_whitespace().eq(["PreventUserIdleDisplaySleep", "1"]);
    String::from_utf8_lossy(&report.stdout).lines().any(is_hold)
}
