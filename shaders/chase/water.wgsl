// The backdrop: a coarse grid carries the water's colour, and each pixel adds the shafts. Its top
// rows also show the surface from below.

// Also in `water.rs`.
const COLUMNS = select(16.0, 48.0, HIGH_QUALITY);
const ROWS = 18.0;
const SURFACE_ROWS = select(3u, 4u, HIGH_QUALITY);

struct Water {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) shown: vec3f,
    // What a shaft adds to that, and how much of each length of shaft there is.
    @location(2) tint: vec3f,
    @location(3) reach: vec2f,
    @location(4) lane: f32,
}

fn grid_corner(index: u32, row: u32) -> Water {
    let place = vec2f(f32(index >> 1u) / COLUMNS, f32(row + (index & 1u)) / ROWS) * sea.screen;
    let water = water_at(gloom(place));
    let reach = shaft_reach(place);
    let typical = 0.4 * (reach.x + reach.y) + 1e-3;
    let shown = develop(water);
    let tint = (develop(water + shaft_colour(place, water) * typical) - shown) / typical;
    return Water(to_clip(place), place, shown, tint, reach, lane(place));
}

@vertex
fn surface_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) row: u32) -> Water {
    return grid_corner(index, row);
}

@vertex
fn depths_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) row: u32) -> Water {
    return grid_corner(index, row + SURFACE_ROWS);
}

fn with_shafts(water: Water) -> vec3f {
    return water.shown + water.tint * dot(shafts_in(water.lane), water.reach);
}

@fragment
fn depths_fragment(water: Water) -> @location(0) vec4f {
    return dither(with_shafts(water), water.position.xy);
}

// The surface would meet the horizon this far down the screen, but is lost in haze before it does.
const HORIZON = 0.33;
const HAZE_LINE = f32(SURFACE_ROWS) / ROWS;

// How far the surface tips toward the viewer, from about -1 to 1. `detail` fades the short waves.
fn tilt(plane: vec2f, detail: f32) -> f32 {
    let time = sea.quick_phase;
    let swell = wave(dot(plane, vec2f(0.13, 0.31)) + 13.0 * time);
    let cross = wave(dot(plane, vec2f(-0.41, 0.47)) + 19.0 * time + 0.17 * swell);
    let chop = wave(dot(plane, vec2f(0.77, 0.83)) + 29.0 * time + 0.21 * cross);
    let ripple = wave(dot(plane, vec2f(-1.13, 1.91)) + 41.0 * time + 0.24 * chop - 0.3 * swell);
    var fine = 0.3 * ripple;
    if HIGH_QUALITY {
        let wrinkle = wave(dot(plane, vec2f(2.3, 2.9)) - 53.0 * time + 0.27 * ripple + 0.4 * cross);
        fine += 0.085 * wrinkle + 0.025 * wave(dot(plane, vec2f(-4.7, 4.1)) + 71.0 * time + 0.3 * wrinkle);
    }
    return 0.26 * swell + 0.3 * cross + 0.32 * chop + detail * fine;
}

@fragment
fn surface_fragment(water: Water) -> @location(0) vec4f {
    let depth = water.place.y / sea.screen.y;
    let range = HORIZON / (HORIZON - depth);
    let aside = water.place.x - sea.sun;
    let plane = vec2f((aside + 0.6 * sea.camera.x) / 140.0, sea.screen.y / 165.0) * range + sea.variant;
    let nearness = saturate(1.0 - depth / HAZE_LINE);
    let tipped = tilt(plane, saturate(2.0 * nearness - 0.06 * view.pixel));
    // Where a wave tips past the critical angle it stops mirroring the depths, and shows the sky. The
    // light is brightest along that edge.
    let overhead = nearness / (1.0 + aside * aside / (480.0 * 480.0));
    let window = tipped + 0.8 * overhead - 0.55;
    let sky = saturate(0.35 + 0.9 * window);
    let edge = saturate(1.0 - 3.2 * abs(window - 0.1));
    let glare = overhead * (0.62 * sky * sky + 0.3 * edge * edge * edge + 0.3 * overhead * overhead * overhead);
    let shown = with_shafts(water) * (1.0 + 0.17 * tipped * nearness);
    return dither(mix(shown, develop(3.0 * sea.daylight * sea.colours.sun.rgb), min(glare, 1.0)), water.position.xy);
}
