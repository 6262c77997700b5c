// The backdrop: a coarse grid carries the water's colour, and each pixel adds the shafts. Its columns
// fan out as the shafts do, and its top rows also show the surface from below.

// Also in `water.rs`.
const COLUMNS = select(32u, 48u, HIGH_QUALITY);
const ROWS = select(12.0, 20.0, HIGH_QUALITY);
const SURFACE_ROWS = select(2u, 5u, HIGH_QUALITY);

struct Water {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
    // What a shaft adds to that.
    @location(1) tint: vec3f,
    // At high quality the reach of each length of shaft, and at low a cubic in `across` for their sum.
    @location(2) shafts: vec4f,
    // At high quality the lane, and at low the share of the way across the column.
    @location(3) across: f32,
    // How much of the glare reaches here, and the depth as a share of the screen. Then the surface's own axes at the top of the frame.
    @location(4) place: vec4f,
    // The sky's colour, and the quick phase.
    @location(5) @interpolate(flat) sky: vec4f,
}

// The cubic through the shafts at four even steps across a column, which saves each pixel a texture read.
fn fit_shafts(column: u32, reach: vec2f) -> vec4f {
    let lanes = (f32(column) + vec4f(0.0, 1.0, 2.0, 3.0) / 3.0) * (LANES - 1.0) / f32(COLUMNS) + 0.25;
    let samples = reach * mat4x2f(shafts_in(lanes.x), shafts_in(lanes.y), shafts_in(lanes.z), shafts_in(lanes.w));
    return mat4x4f(1.0, -5.5, 9.0, -4.5, 0.0, 9.0, -22.5, 13.5, 0.0, -4.5, 18.0, -13.5, 0.0, 1.0, -4.5, 4.5) * samples;
}

fn grid_corner(index: u32, column: u32, first_row: u32) -> Water {
    let edge = column + (index & 1u);
    let depth = f32(first_row + (index >> 1u)) / ROWS;
    let spread = 1.0 - depth * sea.screen.y / sea.apex.y;
    var x = sea.apex.x + (f32(edge) / f32(COLUMNS) * sea.screen.x - sea.apex.x) * spread;
    // The apex may lie beyond a side of the screen, which the fan must still cover.
    x = select(x, min(x, 0.0), edge == 0u);
    x = select(x, max(x, sea.screen.x), edge == COLUMNS);
    let place = vec2f(x, depth * sea.screen.y);

    let water = water_at(gloom(place));
    let reach = shaft_reach(place);
    let typical = 0.4 * (reach.x + reach.y) + 1e-3;
    let shown = develop(water);
    let tint = (develop(water + shaft_colour(place, water) * typical) - shown) / typical;
    let aside = x - sea.sun;
    return Water(
        // Perspective keeps a lane straight across both triangles of a cell.
        to_clip(place) / spread,
        shown,
        tint,
        select(fit_shafts(column, reach), vec4f(reach, 0.0, 0.0), HIGH_QUALITY),
        select(f32(index & 1u), f32(edge) / f32(COLUMNS) * (LANES - 1.0) + 0.5, HIGH_QUALITY),
        vec4f(1.0 / (1.0 + aside * aside / (GLARE_WIDTH * GLARE_WIDTH)), depth, (aside + 0.6 * sea.camera.x) / 140.0, sea.screen.y / 165.0),
        vec4f(develop(sea.daylight * (2.2 * sea.colours.sun.rgb + 1.5 * sea.colours.shaft.rgb)), sea.quick_phase),
    );
}

@vertex
fn surface_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) column: u32) -> Water {
    return grid_corner(index, column, 0u);
}

@vertex
fn depths_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) column: u32) -> Water {
    return grid_corner(index, column, SURFACE_ROWS);
}

fn with_shafts(water: Water) -> vec3f {
    if HIGH_QUALITY {
        return water.shown + water.tint * dot(shafts_in(water.across), water.shafts.xy);
    }
    let t = water.across;
    return water.shown + water.tint * (water.shafts.x + t * (water.shafts.y + t * (water.shafts.z + t * water.shafts.w)));
}

@fragment
fn depths_fragment(water: Water) -> @location(0) vec4f {
    return dither(with_shafts(water), water.position.xy);
}

// The surface would meet the horizon this far down the screen, but is lost in haze before it does.
const HORIZON = 0.36;
const HAZE_LINE = f32(SURFACE_ROWS) / ROWS;
const GLARE_WIDTH = 430.0;

// How far the surface tips toward the viewer, from about -1 to 1: by its long waves, and by its short ones.
fn tilt(plane: vec2f, time: f32) -> vec2f {
    let swell = wave(dot(plane, vec2f(0.13, 0.31)) + 13.0 * time);
    let cross = wave(dot(plane, vec2f(-0.41, 0.47)) + 19.0 * time + 0.15 * swell);
    let chop = wave(dot(plane, vec2f(0.67, 1.03)) + 29.0 * time + 0.16 * cross);
    let ripple = wave(dot(plane, vec2f(-0.93, 2.11)) + 41.0 * time + 0.16 * chop - 0.3 * swell);
    if !HIGH_QUALITY {
        return vec2f(0.28 * (swell + cross + chop), 0.32 * ripple);
    }
    let wrinkle = wave(dot(plane, vec2f(1.9, 3.7)) - 53.0 * time + 0.14 * ripple + 0.4 * cross);
    let crinkle = wave(dot(plane, vec2f(-3.7, 6.1)) + 71.0 * time + 0.16 * wrinkle + 0.3 * chop);
    return vec2f(0.28 * (swell + cross + chop), 0.3 * ripple + 0.15 * wrinkle + 0.07 * crinkle);
}

@fragment
fn surface_fragment(water: Water) -> @location(0) vec4f {
    let depth = water.place.y;
    let nearness = saturate(1.0 - depth / HAZE_LINE);
    let waves = tilt(water.place.zw * (HORIZON / (HORIZON - depth)), water.sky.w);
    let tipped = waves.x + waves.y * nearness;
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
    return dither(mix(shown, water.sky.rgb, dazzle * (1.0 - dazzle / 3.6)), water.position.xy);
}
