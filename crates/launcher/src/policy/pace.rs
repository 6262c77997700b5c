//! When each frame is due, how much time it shows, and whether the machine is keeping up.

use std::time::{Duration, Instant};

/// One frame later than this was not slow: the process was stopped, or the machine slept.
const LONGEST_DELAY: Duration = Duration::from_millis(500);
/// A frame is late when it comes this many intervals after the last.
const LATE_INTERVALS: f64 = 1.3;
/// Frames are judged over this long, so that one stall decides nothing.
const JUDGED_TIME: Duration = Duration::from_secs(2);
const FEWEST_JUDGED: u32 = 3;

/// It reads only the monotonic clock, so setting the time changes nothing.
#[derive(Default)]
pub struct Pacer {
    shown: Option<Instant>,
    was_stalled: bool,
}

impl Pacer {
    /// When the next frame should start. None if it is the first.
    pub fn due(&self, interval: Duration) -> Option<Instant> {
        self.shown.map(|shown| shown + interval)
    }

    /// Starts a frame, and returns the time that it shows passing.
    pub fn frame(&mut self, now: Instant, interval: Duration) -> Duration {
        let delay = self.due(interval).map_or(Duration::MAX, |due| now.saturating_duration_since(due));
        // A frame that is nearly on time shows the moment when it was due, so that sleep's jitter is not seen.
        let is_on_time = delay < interval / 2;
        self.shown = if is_on_time { self.due(interval) } else { Some(now) };
        // Stalls that follow one another are a very slow machine, where a fade must still end.
        let was_stalled =
            std::mem::replace(&mut self.was_stalled, delay > LONGEST_DELAY && delay != Duration::MAX);
        if is_on_time || (delay > LONGEST_DELAY && !was_stalled) {
            interval
        } else {
            interval + delay.min(LONGEST_DELAY)
        }
    }
}

/// The rate that frames really come at.
#[derive(Default)]
pub struct Tally {
    frames: u32,
    late: u32,
    time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub frame_rate: f64,
    pub mostly_late: bool,
}

impl Tally {
    /// Counts a frame that came `gap` after the last, and now and then sums them up.
    pub fn count(&mut self, gap: Duration, interval: Duration) -> Option<Verdict> {
        self.frames += 1;
        self.late += u32::from(gap > interval.mul_f64(LATE_INTERVALS));
        self.time += gap;
        (self.time >= JUDGED_TIME && self.frames >= FEWEST_JUDGED).then(|| {
            let Self { frames, late, time } = std::mem::take(self);
            Verdict { frame_rate: f64::from(frames) / time.as_secs_f64(), mostly_late: 2 * late > frames }
        })
    }
}
