// The flat sea as it is seen aslant. Across the screen the eye turns, as for a
// panorama, so that no width of screen shears the sea.
//
// A place on the screen runs from -1 to 1, downward; the ground is in world pixels from below the eye.

// How far down the screen the middle of the sea is.
const MID_SEA = 0.44;
// Before any zoom: the ground's range there, in heights of the screen, and the sea's world pixels
// across one of the screen's.
const RANGE = 1.12;
const SPAN = 0.85;
// Half the widest panorama, in radians.
const WIDEST_BEARING = 3.0;
// Nearness is 1 at mid-sea. The first of these is the horizon's, and by the second the haze has cleared.
const HORIZON_NEARNESS = 0.16;
const CLEAR_NEARNESS = 1.0;
// How far the planet's curve lowers the horizon at the screen's sides.
const CURVE = 0.035;
// How far the swell lifts the sea, in world pixels.
const SWELL = 26.0;
// The sea's brightness far from the pool in which it glows most, and in its middle.
const SHADE = 0.17;
const IN_POOL = 1.12;

// The screen's width, as a share of a 16:9 screen's of the same height.
fn breadth() -> f32 {
    return sea.world_size.x / sea.world_size.y * (9.0 / 16.0);
}

// How far the picture has sunk, this far across the screen.
fn sag(camera: Camera, across: f32) -> f32 {
    return (camera.bank + CURVE * across) * across * min(breadth(), 1.0);
}

fn nearness_at(camera: Camera, screen: vec2f) -> f32 {
    return 1.0 + camera.tilt * (screen.y - MID_SEA - sag(camera, screen.x));
}

fn screen_with(camera: Camera, across: f32, nearness: f32) -> vec2f {
    return vec2f(across, MID_SEA + (nearness - 1.0) / camera.tilt + sag(camera, across));
}

// The ground's range at mid-sea, and its bearing at the screen's side.
fn panorama(camera: Camera) -> vec2f {
    let range = RANGE * sea.world_size.y;
    return vec2f(range / camera.zoom, min(0.5 * sea.world_size.x * SPAN / range, WIDEST_BEARING));
}

fn ground_at(camera: Camera, screen: vec2f) -> vec2f {
    let bearing = screen.x * panorama(camera).y;
    return vec2f(sin(bearing), -cos(bearing)) * panorama(camera).x / nearness_at(camera, screen);
}

fn screen_at(ground: vec2f) -> vec2f {
    let panorama = panorama(sea.camera);
    return screen_with(sea.camera, atan2(ground.x, -ground.y) / panorama.y, panorama.x / length(ground));
}

// Two trains of waves, each a whole number of crests in the phase's period.
fn swell(place: vec2f) -> vec2f {
    return waves((place * mat2x2f(0.0007, 0.0026, -0.0016, 0.0019) + sea.phases.x * vec2f(7.0, 5.0)).xyxy).xy;
}

// How far from its place in a calm those waves show the sea.
fn heave(waves: vec2f) -> vec2f {
    return SWELL * mat2x2f(0.3, 1.0, -0.4, 0.7) * waves;
}

// From 1 in the middle of that pool to 0 far from it.
fn pool_at(screen: vec2f) -> f32 {
    let offset = (screen - vec2f(sea.camera.pool, MID_SEA)) * vec2f(1.05 * sqrt(breadth()), 1.0);
    let spread = dot(offset, offset);
    return 1.0 / (1.0 + spread * (1.5 + 7.0 * spread));
}

// How much of the sea's light reaches the eye.
fn clearness(screen: vec2f) -> f32 {
    let cleared = saturate((nearness_at(sea.camera, screen) - HORIZON_NEARNESS) / (CLEAR_NEARNESS - HORIZON_NEARNESS));
    return cleared * (0.6 + cleared * (1.8 - 1.4 * cleared)) * mix(SHADE, IN_POOL, pool_at(screen));
}

fn project(place: vec2f, heading: vec2f) -> Projection {
    let camera = sea.camera;
    let ground = place - heave(swell(place)) - camera.drift;
    let screen = screen_at(ground);
    let nearness = nearness_at(camera, screen);
    let away = normalize(ground);
    let forward = vec2f(dot(heading, vec2f(-away.y, away.x)), -dot(heading, away) * min(0.62 * nearness / camera.tilt, 1.0));
    return Projection((0.5 + 0.5 * screen) * sea.world_size, forward, nearness, clearness(screen));
}
