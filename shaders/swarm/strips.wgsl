// A path as one strip, with a bright core and a faint halo.

// A core narrower than this many pixels would break up, so it gets fainter instead.
const THINNEST_CORE = 1.5;
// The farthest that a strip bends away from the straight line between two samples, in world pixels.
const DEEPEST_BEND = 2.0;

struct Strip {
    @builtin(position) position: vec4f,
    // Premultiplied.
    @location(0) @interpolate(linear) colour: vec4f,
    // In world pixels: from the spine, and how far the spine bends. Then the strip's half-width in
    // widths of the core, and the white that is added along the spine.
    @location(1) @interpolate(linear) shape: vec4f,
    // In intervals: since the newest sample, and until the head. One follows from the other, but Mesa's
    // software rasteriser recompiles a shader for each new value of a much-used uniform that it outputs.
    @location(2) @interpolate(linear) time: vec2f,
    // The core's. Dividing by it in the vertices would kink the spine wherever it swells.
    @location(3) @interpolate(linear) width: f32,
}

// `width` is the core's, in world pixels. The strip is `reach` times as wide, to hold the halo.
fn strip_corner(vertex: u32, spine: Spine, width: f32, reach: f32, light: vec3f, opacity: f32) -> Strip {
    let drawn = max(width, THINNEST_CORE * view.pixel);
    let bend = clamp(0.5 * spine.acceleration, -4.0 * DEEPEST_BEND, 4.0 * DEEPEST_BEND) / drawn;
    // A path bulges against its acceleration, so only that side needs more room.
    let sign = f32(vertex % 2u) * 2.0 - 1.0;
    let across = sign * (reach + max(-0.25 * sign * bend, 0.0));
    let colour = luminous(light, opacity * width / drawn);
    // Only a wide stroke has room for a white-hot middle.
    let white = 0.3 * smoothstep(2.5, 9.0, width) * max(colour.r, colour.b) * width / drawn;
    let time = vec2f(trails.lead, 0.0) + vec2f(-spine.age, spine.to_head) / trails.interval;
    let place = spine.bee.position + spine.side * (across * drawn);
    let shape = vec4f(across * drawn, bend * drawn, reach, white);
    return Strip(to_clip(place), colour, shape, time, drawn);
}

@fragment
fn strip_fragment(strip: Strip) -> @location(0) vec4f {
    // Between two samples the path is a parabola, so a long segment shows no corner.
    let since = fract(strip.time.x);
    let until = min(1.0 - since, strip.time.y);
    let across = (strip.shape.x + strip.shape.y * since * until) / strip.width;
    let core = saturate(1.0 - across * across);
    let halo = saturate(1.0 - abs(across) / strip.shape.z);
    let bright = core * core;
    return strip.colour * (0.8 * bright + 0.2 * halo * halo) + strip.shape.w * bright * bright;
}
