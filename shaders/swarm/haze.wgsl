// The light in the air. Puffs along the paths add up in a small texture that covers the screen.

@group(2) @binding(0) var haze: texture_2d<f32>;
@group(2) @binding(1) var smoothly: sampler;

// Radii in world pixels. The first series of puffs lights the whole room, and the rest are a bloom about the silk.
const ROOM_PUFF = 480.0;
const BLOOM_PUFF = select(195.0, 150.0, HIGH_QUALITY);
// The room's puffs are so wide that one in this many is enough.
const ROOM_PUFF_SPACING = 4u;
// Green is the brightest to the eye, and would fog the dark.
const BLOOM_TINT = vec3f(0.8, 0.6, 1.2);
// Low quality has fewer, so each is stronger.
const BLOOM = select(2.7, 1.55, HIGH_QUALITY);

struct Soft {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    @location(1) colour: vec3f,
}

@vertex
fn puff_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) series: u32) -> Soft {
    let puff = mark_at(vertex / 6u, series);
    let age = age_at(puff.knot);
    let life = saturate(1.0 - age / (0.75 * swarm.trail + 0.6));
    // A few ribbons lie too far apart for puffs to merge.
    let bloom = BLOOM * smoothstep(0.0, 0.5, age) * life * life * life * min(0.2 + swarm.chasers / 250.0, 1.0);
    var radius = BLOOM_PUFF * f32(life > 0.0);
    var light = deepened(chaser_colour(puff.chaser, age), 0.9) * BLOOM_TINT * bloom;
    if series == 0u {
        let afterglow = 0.1 * smoothstep(0.0, 1.0, remembrance(age)) * saturate(swarm.trail / 3.0);
        radius = ROOM_PUFF * f32(puff.serial % ROOM_PUFF_SPACING == 0u);
        light = swarm.colours.mist.rgb * (1.4 * smoothstep(0.0, 1.2, age) * (life + afterglow));
    }
    let corner = quad_corner(vertex % 6u % 3u + vertex % 6u / 3u);
    let place = bee_at(puff.chaser, puff.knot).position + corner * radius;
    return Soft(vec4f((place / swarm.lens.middle - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0), corner, light);
}

@fragment
fn puff_fragment(puff: Soft) -> @location(0) vec4f {
    let within = saturate(1.0 - dot(puff.corner, puff.corner));
    return vec4f(puff.colour * (within * within * within), 0.0);
}

// The light that reaches the air at a place on the screen.
fn air_light(place: vec2f) -> vec3f {
    let ribbons = textureSampleLevel(haze, smoothly, 0.5 * place / swarm.lens.middle, 0.0).rgb;
    let offset = (place - swarm.comet) / mix(95.0, 150.0, swarm.flare);
    let falloff = 1.0 / (1.0 + dot(offset, offset));
    let crowding = 1.0 + 0.06 * max(ribbons.r, max(ribbons.g, ribbons.b));
    let comet = deepened(swarm.colours.escaper.rgb, 0.6) * mix(0.4, 1.1, swarm.flare);
    return 0.42 * ribbons / crowding + comet * (falloff * falloff);
}
