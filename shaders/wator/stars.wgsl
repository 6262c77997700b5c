// What the skies over the flat sea and behind the planet share.

struct Sky {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) shown: vec3f,
}

struct Star {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    @location(1) shown: vec3f,
}

// From 0 to 1 across the screen. The sky slides by once in the phase's period, and wraps out of sight.
fn star_place(vertex: u32) -> vec2f {
    let star = vertex / 3u;
    return 1.04 * fract(vec2f(hash(star * 2u + 9001u) - sea.phases.y, hash(star * 2u + 9002u))) - 0.02;
}

fn star_at(vertex: u32, place: vec2f, clearness: f32) -> Star {
    let lot = hash4(vertex / 3u + 1u);
    let magnitude = pow(lot.x, 14.0);
    let radius = 1.2 + 1.3 * magnitude;
    let drawn = max(radius, 1.3 * view.pixel);
    let corner = disc_corner(vertex);
    let twinkle = 0.85 + 0.15 * wave(sea.phases.x * floor(10.0 + 20.0 * lot.z) + lot.w);
    let light = mix(vec3f(0.6, 0.75, 1.0), vec3f(1.0, 0.8, 0.6), lot.y) * (0.03 + 0.08 * lot.x + 1.6 * magnitude) * twinkle;
    let world = place * view.world_size + corner * drawn;
    return Star(to_clip(world), corner, develop(light) * (clearness * radius / drawn * sqrt(radius / drawn)));
}

@fragment
fn star_fragment(star: Star) -> @location(0) vec4f {
    let core = saturate(1.0 - dot(star.corner, star.corner));
    return premultiply(star.shown, core * core);
}
