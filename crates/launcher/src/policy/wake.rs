//! Tells a person from the noise that a window system makes by itself.

use std::time::Duration;

use glam::DVec2;

/// Movement that ends the saver, in pixels from where the pointer rested.
const MOVEMENT_PIXELS: f64 = 10.0;
/// The hand that started the saver is still on the mouse for this long.
const LETTING_GO: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stir {
    /// A key that was already down when our window got the focus.
    KeyHeld(u32),
    KeyDown(u32),
    KeyUp(u32),
    /// A click, a wheel or a touch.
    Press,
    /// Where the pointer is on the desktop. One arrives unasked whenever a window appears.
    Pointer(DVec2),
}

#[derive(Default)]
pub struct Wake {
    held: Vec<u32>,
    rest: Option<DVec2>,
}

impl Wake {
    /// Whether `stir`, coming `age` after the start, ends the saver.
    pub fn ends(&mut self, stir: Stir, age: Duration) -> bool {
        match stir {
            Stir::KeyHeld(key) => self.held.push(key),
            Stir::KeyUp(key) => self.held.retain(|&held| held != key),
            Stir::KeyDown(key) => return !self.held.contains(&key),
            Stir::Press => return true,
            Stir::Pointer(position) => match self.rest {
                // From the resting place and not from the last event, or a slow hand would never count.
                Some(rest) if age >= LETTING_GO => return rest.distance(position) >= MOVEMENT_PIXELS,
                _ => self.rest = Some(position),
            },
        }
        false
    }

    /// Windows have moved under the pointer, so its next position is no movement.
    pub fn forget_pointer(&mut self) {
        self.rest = None;
    }
}
