// The flat sea as it is seen aslant from under water. Across the screen the eye turns, as for a
// panorama, so that no width of screen shears the sea.
//
// A place on the screen runs from -1 to 1, downward; the ground is in world pixels from below the eye.

// How much larger things are at the bottom of the screen than in its middle.
const TILT = 0.78;
// The sea's world pixels in one of the screen's at mid-screen, across and down.
const SPAN = vec2f(0.85, 1.1);
// Above this place on the screen there is only haze.
const HORIZON = select(-0.66, -0.76, HIGH_QUALITY);
// Half the widest panorama, in radians.
const WIDEST_BEARING = 3.0;
// How far the swell lifts the sea, in world pixels.
const SWELL = 20.0;

// From the eye, where mid-screen is at 1.
fn distance_at(screen: vec2f) -> f32 {
    return 1.0 / (1.0 + TILT * screen.y);
}

// The ground's range at mid-screen, and its bearing at the screen's side.
fn panorama() -> vec2f {
    let range = 0.5 * sea.world_size.y * SPAN.y / TILT;
    return vec2f(range, min(0.5 * sea.world_size.x * SPAN.x / range, WIDEST_BEARING));
}

fn ground_at(screen: vec2f) -> vec2f {
    let bearing = screen.x * panorama().y;
    return vec2f(sin(bearing), -cos(bearing)) * panorama().x * distance_at(screen);
}

fn screen_at(ground: vec2f) -> vec2f {
    return vec2f(atan2(ground.x, -ground.y) / panorama().y, (panorama().x / length(ground) - 1.0) / TILT);
}

// Two trains of waves, each a whole number of crests in the phase's period.
fn swell(place: vec2f) -> vec2f {
    return sin(vec2f(dot(place, vec2f(0.0071, 0.0093)), dot(place, vec2f(-0.0117, 0.0049))) + TAU * sea.phases.x * vec2f(7.0, 5.0));
}

// How far from its place in a calm those waves show the sea.
fn heave(waves: vec2f) -> vec2f {
    return SWELL * mat2x2f(0.3, 1.0, -0.4, 0.7) * waves;
}

// How much of the sea's light the haze lets through.
fn clearness(screen: vec2f) -> f32 {
    return smoothstep(HORIZON, select(-0.3, -0.22, HIGH_QUALITY), screen.y);
}

fn project(place: vec2f, heading: vec2f) -> Projection {
    let ground = place - heave(swell(place)) - sea.drift;
    let screen = screen_at(ground);
    let nearness = 1.0 + TILT * screen.y;
    let away = normalize(ground);
    let forward = vec2f(dot(heading, vec2f(-away.y, away.x)), -dot(heading, away) * min(0.75 * nearness, 1.0));
    return Projection((0.5 + 0.5 * screen) * sea.world_size, forward, nearness, clearness(screen));
}
