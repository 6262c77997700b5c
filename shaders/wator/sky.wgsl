// The sky behind the planet.

// Also in `surface.rs`.
const SKY_GRID = select(vec2f(16.0, 9.0), vec2f(40.0, 24.0), HIGH_QUALITY);

struct Sky {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
}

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
    let glare = (0.9 + 3.0 * sea.colours.other_bloom.rgb) / pow(1.0 + dot(from_sun, from_sun), 5.5) + 0.7 * sea.colours.fringe.rgb / pow(1.0 + 0.4 * dot(from_sun, from_sun), 2.0);
    return Sky(to_clip(world), develop(0.3 * sea.colours.water.rgb + glare + 0.38 * tint * density * density));
}

@fragment
fn sky_fragment(sky: Sky) -> @location(0) vec4f {
    return dither(sky.shown, sky.position.xy);
}

struct Star {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    @location(1) shown: vec3f,
}

@vertex
fn star_vertex(@builtin(vertex_index) vertex: u32) -> Star {
    let star = vertex / 3u;
    let lot = hash4(star + 1u);
    let magnitude = pow(lot.x, 14.0);
    // The sky slides by once in the phase's period, and wraps out of sight.
    let place = fract(vec2f(hash(star * 2u + 9001u) - sea.phases.y, hash(star * 2u + 9002u)));
    let radius = 1.3 + 2.2 * magnitude;
    let drawn = max(radius, 1.3 * view.pixel);
    let corner = disc_corner(vertex);
    let twinkle = 0.85 + 0.15 * sin(TAU * (sea.phases.x * floor(10.0 + 20.0 * lot.z) + lot.w));
    let light = mix(vec3f(0.6, 0.75, 1.0), vec3f(1.0, 0.8, 0.6), lot.y) * (0.03 + 0.08 * lot.x + 1.6 * magnitude) * twinkle;
    let world = (place * 1.04 - 0.02) * view.world_size + corner * drawn;
    return Star(to_clip(world), corner, develop(light * (radius * radius) / (drawn * drawn)));
}

@fragment
fn star_fragment(star: Star) -> @location(0) vec4f {
    let core = saturate(1.0 - dot(star.corner, star.corner));
    return premultiply(star.shown, core * core);
}
