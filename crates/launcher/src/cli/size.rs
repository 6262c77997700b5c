//! `WxH` on the command line.

use std::str::FromStr;

use glam::UVec2;

/// The longest side that common GPUs can draw.
pub const MAX_SIDE: u32 = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub UVec2);

impl Size {
    pub const PICTURE: Self = Self(UVec2::new(1920, 1080));
    pub const WINDOW: Self = Self(UVec2::new(1280, 720));
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        let size = text.split_once(['x', 'X', '×']).and_then(|(x, y)| Some(UVec2::new(side(x)?, side(y)?)));
        size.map(Self)
            .ok_or_else(|| format!("must be a width and a height from 1 to {MAX_SIDE}, such as 1920x1080"))
    }
}
