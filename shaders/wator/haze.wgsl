// The night air over the flat sea, which is soft enough to live on vertices.
//
// A place in the sky is across from mid-screen and up from the horizon, in units of `SKY_UNIT` world pixels.

const SKY_UNIT = 540.0;
// A low moon is tinged with this colour, and has lost it by this height.
const LOW_MOON = vec3f(1.15, 0.72, 0.32);
const PALING_HEIGHTS = vec2f(0.2, 0.55);
// How fast the sea's glow thins with height, and the moon's along the horizon.
const THINNING = vec2f(2.4, 1.2);
// The reciprocals of the radii of the moon's two haloes.
const WIDE_HALO = vec2f(2.0, 2.6);
const NEAR_HALO = 5.0;

// A vertex of a grid, from 0 to 1 each way.
fn grid_vertex(vertex: u32, strip: u32, grid: vec2f) -> vec2f {
    return vec2f(f32(vertex / 2u), f32(strip + vertex % 2u)) / grid;
}

fn screen_to_clip(screen: vec2f) -> vec4f {
    return to_clip((0.5 + 0.5 * screen) * view.world_size);
}

// How far down the screen a mesh runs on beneath the next, so that rounding opens no pinholes between them.
fn seam_overlap() -> f32 {
    return 2.0 * view.pixel / view.world_size.y;
}

fn horizon_at(across: f32) -> vec2f {
    return screen_with(sea.camera, across, HORIZON_NEARNESS);
}

// Below the horizon, its height is negative.
fn sky_place(screen: vec2f) -> vec2f {
    return vec2f(screen.x, horizon_at(screen.x).y - screen.y) * view.world_size * (0.5 / SKY_UNIT);
}

fn sky_to_screen(place: vec2f) -> vec2f {
    let offset = place * (2.0 * SKY_UNIT) / view.world_size;
    return horizon_at(offset.x) - vec2f(0.0, offset.y);
}

fn moon_place() -> vec2f {
    return vec2f(sea.camera.moon.x * view.world_size.x * (0.5 / SKY_UNIT), sea.camera.moon.y);
}

fn moon_tint() -> vec3f {
    return sea.colours.moon.rgb * mix(LOW_MOON, vec3f(1.0), smoothstep(PALING_HEIGHTS.x, PALING_HEIGHTS.y, sea.camera.moon.y));
}

// From 1 at no `offset`, to a half at 1, with a long tail.
fn halo(offset: vec2f) -> f32 {
    return 1.0 / (1.0 + dot(offset, offset));
}

// The light of the far sea gathers along the horizon, and the moon's spreads round it.
fn sky_light(place: vec2f) -> vec3f {
    let from_moon = place - moon_place();
    let moonward = halo(vec2f(THINNING.y * from_moon.x, 0.0));
    let band = 1.0 / (1.0 + THINNING.x * place.y);
    let low = band * band * band;
    let colours = sea.colours;
    let tint = mix(colours.wake.rgb, colours.fringe.rgb, 0.55 + 0.45 * moonward);
    let wide = halo(from_moon * WIDE_HALO);
    let near = halo(from_moon * NEAR_HALO);
    let haze = tint * (low * 0.14 + 0.085 * wide);
    let glow = colours.horizon.rgb * (low * low * (0.02 + 0.1 * moonward) + 0.05 * wide * wide);
    let moonlight = moon_tint() * ((0.1 + 0.06 * cos(sea.moon_phase)) * near * near);
    return 0.5 * colours.water.rgb + haze + glow + moonlight;
}
