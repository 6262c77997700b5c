//! Which world each monitor shows, and which part of it.

use glam::{IVec2, UVec2};
use render::Region;

use crate::cli::MAX_SIDE;
use crate::config::Monitors;

/// A place on the desktop, in whatever units the system arranges its monitors in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub origin: IVec2,
    pub size: UVec2,
}

impl Rect {
    fn end(&self) -> IVec2 {
        self.origin + self.size.as_ivec2()
    }

    fn area_shared_with(&self, other: &Self) -> u64 {
        let sides = self.end().min(other.end()) - self.origin.max(other.origin);
        sides.max(IVec2::ZERO).as_u64vec2().element_product()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monitor {
    pub place: Rect,
    /// The size of its surface, which differs from that of its place on a scaled display.
    pub pixels: UVec2,
    pub primary: bool,
}

impl Monitor {
    /// A window that is the only screen.
    pub fn alone(pixels: UVec2) -> Self {
        Self { place: Rect { origin: IVec2::ZERO, size: pixels }, pixels, primary: true }
    }
}

/// One world, and the monitors that show it.
#[derive(Debug, PartialEq)]
pub struct Share {
    /// The screen to build the world for.
    pub screen: UVec2,
    pub views: Vec<(usize, Framing)>,
}

/// The part of a screen that a monitor shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// As much as fits without stretching.
    Whole(UVec2),
    Part {
        place: Rect,
        desktop: Rect,
    },
}

impl Framing {
    /// In a world built for `screen`, which lags behind while a window is being resized.
    pub fn region(self, screen: UVec2) -> Region {
        let world = sim_core::world_size(screen);
        match self {
            Self::Whole(pixels) => Region::covering(world, pixels),
            Self::Part { place, desktop } => {
                let whole = Region::covering(world, desktop.size);
                let scale = whole.size / desktop.size.as_vec2();
                let origin = whole.origin + (place.origin - desktop.origin).as_vec2() * scale;
                Region { origin, size: place.size.as_vec2() * scale }
            }
        }
    }
}

/// The primary monitor's world comes first. A monitor that is in no share stays black.
pub fn share(mode: Monitors, monitors: &[Monitor]) -> Vec<Share> {
    let has_area = |monitor: &Monitor| monitor.pixels.min(monitor.place.size).min_element() > 0;
    let mut shown: Vec<usize> = (0..monitors.len()).filter(|&index| has_area(&monitors[index])).collect();
    shown.sort_by_key(|&index| !monitors[index].primary);
    let Some(&primary) = shown.first() else { return Vec::new() };

    let whole = |&index: &usize| (index, Framing::Whole(monitors[index].pixels));
    let own = |index: &usize| Share { screen: monitors[*index].pixels, views: vec![whole(index)] };
    match mode {
        Monitors::Separate => shown.iter().map(own).collect(),
        Monitors::Primary => vec![own(&primary)],
        Monitors::Same => vec![Share { views: shown.iter().map(whole).collect(), ..own(&primary) }],
        Monitors::Span => {
            let places = || shown.iter().map(|&index| monitors[index].place);
            let origin = places().fold(IVec2::MAX, |least, place| least.min(place.origin));
            let end = places().fold(IVec2::MIN, |most, place| most.max(place.end()));
            let desktop = Rect { origin, size: (end - origin).as_uvec2() };
            let density = monitors[primary].pixels.y as f32 / monitors[primary].place.size.y as f32;
            let density = density.min(MAX_SIDE as f32 / desktop.size.max_element() as f32);
            let screen = (desktop.size.as_vec2() * density).round().as_uvec2().max(UVec2::ONE);
            let parts = places().map(|place| Framing::Part { place, desktop });
            vec![Share { screen, views: shown.iter().copied().zip(parts).collect() }]
        }
    }
}

/// The monitor that a host's window fills. A window that fills none is a preview.
pub fn filled_by(window: Rect, monitors: &[Monitor]) -> Option<usize> {
    /// Some hosts leave room for a panel or a border.
    const FILLED_PERCENT: u64 = 80;
    let is_filled = |Monitor { place, .. }: &Monitor| {
        100 * place.area_shared_with(&window) >= FILLED_PERCENT * place.area_shared_with(place)
    };
    // A window over the whole desktop belongs to the primary monitor.
    (0..monitors.len())
        .filter(|&index| is_filled(&monitors[index]))
        .min_by_key(|&index| !monitors[index].primary)
}
