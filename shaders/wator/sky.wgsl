// The sky behind the planet.

// Also in `surface.rs`.
const SKY_GRID = select(vec2f(16.0, 9.0), vec2f(40.0, 24.0), HIGH_QUALITY);

// A faint nebula, soft enough to live on the vertices of a grid.
@vertex
fn sky_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) band: u32) -> Sky {
    let world = vec2f(f32(vertex / 2u), f32(band + vertex % 2u)) / SKY_GRID * view.world_size;
    let centred = (world - 0.5 * view.world_size) / 1080.0;
    let place = centred * 1.7 + vec2f(8.0 * sea.phases.y, 0.0);
    let cloud = tiled_fractal(place, vec2f(8.0), 3);
    let lane = dot(centred, vec2f(0.45, -0.9)) + 0.3 * cloud;
    let density = exp(-5.0 * lane * lane) * saturate(0.55 + cloud);
    let tint = ramp(saturate(0.5 - tiled_noise(place + 3.3, vec2f(8.0))) / 3.0, HEAT_ROW);
    // The sun is just out of the picture, above its top left corner.
    let from_sun = (world + 130.0 + vec2f(60.0, -60.0) * sin(TAU * sea.phases.w)) / 330.0;
    let glare = (0.9 + 3.0 * sea.colours.other_bloom.rgb) / pow(1.0 + dot(from_sun, from_sun), 5.5) + 0.35 * sea.colours.fringe.rgb / pow(1.0 + 0.4 * dot(from_sun, from_sun), 2.0);
    return Sky(to_clip(world), develop(0.3 * sea.colours.water.rgb + glare + 0.14 * tint * density * density));
}

@fragment
fn sky_fragment(sky: Sky) -> @location(0) vec4f {
    return dither(sky.shown, sky.position.xy);
}

@vertex
fn star_vertex(@builtin(vertex_index) vertex: u32) -> Star {
    return star_at(vertex, star_place(vertex), 1.0);
}
