// The night air. Puffs of light along the paths add up in a small texture, which lights a backdrop
// of smoke and motes of dust. All of it is soft enough to live on vertices.

@group(2) @binding(0) var haze: texture_2d<f32>;
@group(2) @binding(1) var smoothly: sampler;

const PUFFS = 512u;
const PUFFS_PER_SAMPLE = PUFFS / RING_ROWS;
// In world pixels: a new puff's radius, and how it grows with the root of its age.
const PUFF_RADIUS = 150.0;
const PUFF_GROWTH = 30.0;

struct Soft {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    @location(1) colour: vec3f,
}

@vertex
fn puff_vertex(@builtin(vertex_index) vertex: u32) -> Soft {
    let puff = vertex / 6u;
    let knot = puff / PUFFS_PER_SAMPLE + 1u;
    // A puff keeps its chaser as it ages, and successive puffs pick theirs evenly.
    let serial = (trails.newest - knot) * PUFFS_PER_SAMPLE + puff % PUFFS_PER_SAMPLE;
    let chaser = u32(f32((serial * 0x9e3779b9u) >> 16u) / 65536.0 * swarm.chasers);
    let age = age_at(knot);
    let remembered = f32(RING_ROWS - 4u) * trails.interval;
    let afterglow = 0.04 * smoothstep(0.0, remembered, remembered - age) * saturate(swarm.trail / 3.0);
    let strength = smoothstep(0.0, 0.35, age) * (exp(-age / (0.35 * swarm.trail + 0.3)) + afterglow);

    let corner = quad_corner(vertex % 6u % 3u + vertex % 6u / 3u);
    let world = bee_at(chaser, knot).position + corner * (PUFF_RADIUS + PUFF_GROWTH * sqrt(age));
    let clip = (world / swarm.world_size - 0.5) * vec2f(2.0, -2.0);
    // Deepened, because a dim copy of a warm colour is mud.
    let colour = chaser_colour(chaser, age);
    return Soft(vec4f(clip, 0.0, 1.0), corner, colour * (0.4 + 0.6 * colour) * vec3f(0.8, 0.85, 1.2) * strength);
}

@fragment
fn puff_fragment(puff: Soft) -> @location(0) vec4f {
    let within = saturate(1.0 - dot(puff.corner, puff.corner));
    return vec4f(puff.colour * (within * within * within), 0.0);
}

// The light that reaches the air at a place.
fn air_light(world: vec2f) -> vec3f {
    let ribbons = textureSampleLevel(haze, smoothly, world / swarm.world_size, 0.0).rgb;
    let offset = (world - swarm.escaper) / mix(110.0, 190.0, swarm.flare);
    let falloff = 1.0 / (1.0 + dot(offset, offset));
    let crowding = 1.0 + 0.1 * max(ribbons.r, max(ribbons.g, ribbons.b));
    return 0.42 * ribbons / crowding + swarm.colours.escaper.rgb * (mix(0.2, 0.7, swarm.flare) * falloff * falloff);
}

@vertex
fn backdrop_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) band: u32) -> Soft {
    let share = vec2f(f32(vertex / 2u), f32(band + vertex % 2u)) / vec2f(textureDimensions(haze) - 1u);
    let world = share * swarm.world_size;
    let place = world / 520.0 + swarm.phases.w * vec2f(16.0, 32.0);
    let period = vec2f(16.0);
    let curl = tiled_noise(world / 700.0 - swarm.phases.w * 32.0, period);
    let smoke = saturate(0.5 + 0.8 * tiled_fractal(place + vec2f(0.7, -0.5) * curl, period, select(2, 3, HIGH_QUALITY)));
    let centred = 2.0 * share - 1.0;
    let night = swarm.colours.night.rgb * (1.0 - 0.35 * dot(centred, centred)) * (0.6 + 1.2 * smoke);
    return Soft(to_clip(world), centred, develop(night + air_light(world) * mix(0.015, 0.075, smoke * smoke)));
}

@fragment
fn backdrop_fragment(air: Soft) -> @location(0) vec4f {
    return dither(air.colour, air.position.xy);
}

// Motes wrap round this far out of sight, in world pixels.
const MOTE_MARGIN = 60.0;

// The nearest motes are large, faint and quick, like dust out of focus.
@vertex
fn mote_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) mote: u32) -> Soft {
    let lot = hash4(mote + 1u);
    let nearness = pow(lot.x, 7.0);
    // Whole numbers of laps and sways in the phase's period, so that none jumps.
    let laps = vec2f(round((lot.y - 0.3) * (4.0 + 9.0 * nearness)), -round(3.0 + 3.0 * lot.z + 12.0 * nearness));
    let sway = sin(TAU * (swarm.phases.w * floor(40.0 + 50.0 * lot.zy) + lot.wz)) * (8.0 + 14.0 * nearness);
    let share = fract(vec2f(hash(2u * mote + 7001u), hash(2u * mote + 7002u)) + laps * swarm.phases.w);
    let centre = share * (swarm.world_size + 2.0 * MOTE_MARGIN) - MOTE_MARGIN + sway;

    let radius = 1.3 + 24.0 * nearness * nearness;
    let drawn = max(radius, 1.3 * view.pixel);
    let glint = 0.65 + 0.35 * sin(TAU * (swarm.phases.y * floor(5.0 + 12.0 * lot.w) + lot.y));
    let light = air_light(centre) + 0.035 * chaser_colour(0u, 30.0 * lot.z);
    let corner = quad_corner(vertex);
    return Soft(to_clip(centre + corner * drawn), corner, develop(light) * (glint * radius / drawn * pow(1.3 / radius, 0.65)));
}

@fragment
fn mote_fragment(mote: Soft) -> @location(0) vec4f {
    return premultiply(mote.colour, smoothstep(0.0, 0.55, 1.0 - dot(mote.corner, mote.corner)));
}
