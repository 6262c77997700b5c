// Banks of cloud on the horizon, which the moon lights from behind. `cumulus.wgsl` paints them.

@group(1) @binding(7) var banks_picture: texture_2d<f32>;

// Also in `surface.rs`.
const BANKS_GRID = vec2f(SHEET_GRID.x, select(5.0, 12.0, HIGH_QUALITY));

// Their picture passes once in the slowest phase's period.
fn banks_uv(place: vec2f) -> vec2f {
    return vec2f(place.x / BANKS_SIZE.x + sea.phases.y + 2.0, 0.004 + 0.99 * saturate(place.y / BANKS_SIZE.y));
}

// How much of a light behind them shows. It burns through all but the thickest.
fn between_banks(place: vec2f) -> f32 {
    let opacity = textureSampleLevel(banks_picture, wrapping, banks_uv(place), 0.0).x;
    return 1.0 - opacity * opacity * opacity;
}

fn banks_top(across: f32) -> f32 {
    return horizon_at(across).y - 2.0 * BANKS_SIZE.y * SKY_UNIT / view.world_size.y;
}

struct Banks {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
    @location(1) @interpolate(linear) sky: vec3f,
    // What a lit edge adds, and how far the light is from the right rather than the left.
    @location(2) @interpolate(linear) lining: vec4f,
}

// How much darker than the sky a cloud's shade is.
const CLOUD_SHADE = 0.36;

@vertex
fn banks_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Banks {
    let node = grid_vertex(vertex, strip, BANKS_GRID);
    let across = 2.0 * node.x - 1.0;
    let screen = vec2f(across, mix(horizon_at(across).y + seam_overlap(), banks_top(across), node.y));
    let place = sky_place(screen);
    let to_moon = moon_place() - place;
    let near = halo(to_moon * 3.0);
    let sky = sky_light(place);
    let lit = sky + (0.06 * sea.colours.horizon.rgb + 0.12 * sea.colours.fringe.rgb + 0.025) * halo(0.7 * to_moon) + moon_tint() * (1.3 * near * near);
    return Banks(screen_to_clip(screen), banks_uv(place), develop(sky), vec4f(develop(lit) - (1.0 - CLOUD_SHADE) * develop(sky), saturate(0.5 + 1.3 * to_moon.x)));
}

@fragment
fn banks_fragment(banks: Banks) -> @location(0) vec4f {
    let cloud = textureSampleLevel(banks_picture, wrapping, banks.uv, 0.0);
    return dither(banks.sky * (1.0 - CLOUD_SHADE * cloud.x) + banks.lining.rgb * mix(cloud.y, cloud.z, banks.lining.a), banks.position.xy);
}
