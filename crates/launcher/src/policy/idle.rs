//! When `watch` should start the saver, on desktops that have to be asked.

use std::time::Duration;

/// A film that ends starts the count again, give or take this long.
const LONGEST_BETWEEN_LOOKS: Duration = Duration::from_secs(30);

/// How long to sleep before asking again, or None to start now. `unheld` is the time since
/// something last held the display awake, or since the saver last ended.
pub fn wait(idle: Duration, unheld: Duration, start_after: Duration) -> Option<Duration> {
    let left = start_after.checked_sub(idle.min(unheld)).filter(|left| !left.is_zero())?;
    Some(left.min(LONGEST_BETWEEN_LOOKS))
}
