// The backdrop: a coarse grid carries the water's colour, and each pixel adds the shafts. Its top
// rows also show the surface from below.

// The surface would meet the horizon this far down the screen, but is lost in haze before it does: here
// under the sun, and sooner to either side. Also in `scenery.rs`.
const HORIZON = 0.36;
const HAZE_LINE = select(0.18, 0.27, HIGH_QUALITY);
const WINDOW_WIDTH = select(480.0, 760.0, HIGH_QUALITY);
// How far off the surface is at the top of the screen, in its own units.
const SURFACE_SPAN = 6.5;
const GLARE_WIDTH = 380.0;
// Also in `scenery.rs`.
const BACKDROP_DISTANCE = 0.8;

struct Water {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) shown: vec3f,
    // The lane as a ratio, both of whose terms change evenly across the screen; and the reach of each length of shaft.
    @location(1) @interpolate(linear) shafts: vec4f,
    // What a shaft adds. At low quality that includes its reach.
    @location(2) @interpolate(linear) tint: vec3f,
    @location(3) @interpolate(flat) slow_phase: f32,
    // How much of the glare reaches here, the depth as a share of the screen, the way across the surface,
    // and the depth at which the surface is lost.
    @location(4) @interpolate(linear) place: vec4f,
    // The sky's colour and the phase.
    @location(5) @interpolate(flat) sky: vec4f,
}

// What a shaft adds to the colour that is shown, for each unit of its strength.
fn shaft_tint(place: vec2f, water: vec3f, reach: vec2f) -> vec3f {
    let typical = 0.55 * (reach.x + reach.y) + 0.02;
    return (develop(water + shaft_colour(place, water) * typical) - develop(water)) / typical;
}

// The share of `HAZE_LINE` that shows the surface, that far across the screen.
fn window_at(x: f32) -> f32 {
    let aside = (x - sea.sun) / WINDOW_WIDTH;
    return 0.1 + 0.9 / (1.0 + aside * aside);
}

// The grid slides with the farthest ridge, which then hides more of it, and its top rows follow the window.
fn grid_point(rest: vec2f) -> vec2f {
    let slid = on_screen(rest, BACKDROP_DISTANCE);
    if rest.y < HAZE_LINE * sea.screen.y + 0.5 {
        return vec2f(slid.x, rest.y * window_at(slid.x));
    }
    return vec2f(slid.x, select(min(slid.y, sea.bottom), rest.y, rest.y >= sea.bottom));
}

fn water_corner(place: vec2f) -> Water {
    let water = water_at(gloom(place));
    let reach = shaft_reach(place);
    var corner: Water;
    corner.position = to_clip(place);
    corner.shown = develop(water);
    let spread = 1.0 - place.y / sea.apex.y;
    corner.shafts = vec4f(lane(place) * spread, spread, reach);
    corner.tint = shaft_tint(place, water, reach) * select(reach.x + 0.5 * reach.y, 1.0, HIGH_QUALITY);
    corner.slow_phase = sea.slow_phase;
    return corner;
}

@vertex
fn depths_vertex(@location(0) rest: vec2f) -> Water {
    return water_corner(grid_point(rest));
}

@vertex
fn surface_vertex(@location(0) rest: vec2f) -> Water {
    let place = grid_point(rest);
    var corner = water_corner(place);
    let aside = place.x - sea.sun;
    let glare = 1.0 / (1.0 + aside * aside / (GLARE_WIDTH * GLARE_WIDTH));
    let across = (aside + 0.6 * sea.camera.x) / 140.0;
    corner.place = vec4f(glare, place.y / sea.screen.y, across, HAZE_LINE * window_at(place.x));
    corner.sky = vec4f(develop(sea.daylight * (2.2 * sea.colours.sun.rgb + 1.5 * sea.colours.shaft.rgb)), sea.phase);
    return corner;
}

fn with_shafts(water: Water) -> vec3f {
    let shafts = shafts_in(water.shafts.x / water.shafts.y, water.slow_phase);
    return water.shown + water.tint * select(shafts.x, dot(shafts, water.shafts.zw), HIGH_QUALITY);
}

@fragment
fn depths_fragment(water: Water) -> @location(0) vec4f {
    return dither(with_shafts(water), water.position.xy);
}

// How far the surface tips toward the viewer, from about -1 to 1: by its long waves, and by its short ones.
fn tilt(plane: vec2f, time: f32) -> vec2f {
    let cross = wave(dot(plane, vec2f(-0.41, 0.47)) + 19.0 * time);
    let chop = wave(dot(plane, vec2f(0.67, 1.03)) + 29.0 * time + 0.16 * cross);
    let ripple = wave(dot(plane, vec2f(-0.93, 2.11)) + 41.0 * time + 0.16 * chop);
    if !HIGH_QUALITY {
        return vec2f(0.32 * (cross + chop), 0.36 * ripple);
    }
    let swell = wave(dot(plane, vec2f(0.13, 0.31)) + 13.0 * time);
    let wrinkle = wave(dot(plane, vec2f(1.9, 3.7)) - 53.0 * time + 0.14 * ripple + 0.4 * cross - 0.3 * swell);
    let crinkle = wave(dot(plane, vec2f(-3.7, 6.1)) + 71.0 * time + 0.16 * wrinkle + 0.3 * chop);
    return vec2f(0.28 * (swell + cross + chop), 0.3 * ripple + 0.15 * wrinkle + 0.07 * crinkle);
}

@fragment
fn surface_fragment(water: Water) -> @location(0) vec4f {
    let depth = water.place.y;
    let nearness = saturate(1.0 - depth / water.place.w);
    let tilts = tilt(vec2f(water.place.z, SURFACE_SPAN) * (HORIZON / (HORIZON - depth)), water.sky.w);
    let tipped = tilts.x + tilts.y * nearness;
    let overhead = nearness * water.place.x;
    // The more a wave tips, the more sky it lets through, and the steepest catch the sun itself.
    let open = saturate(0.42 + 0.5 * tipped + 0.3 * overhead);
    let clear = open * open * open;
    let halo = overhead * overhead;
    let glare = overhead * clear * (0.25 + 0.85 * clear) + halo * halo * (0.3 + 0.8 * open);
    // The water's own colour brightens first, which keeps the glare from going grey.
    let below = with_shafts(water);
    let shown = below + below * (1.0 - below * below) * (nearness * (0.85 * clear - 0.16) + 0.6 * halo);
    let dazzle = min(glare, 1.8);
    return dither(mix(shown, water.sky.rgb, dazzle * (1.0 - dazzle * 0.28)), water.position.xy);
}
