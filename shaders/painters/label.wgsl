// Text on a dark plate with round corners.

struct LabelUniform {
    origin: vec2f,
    size: vec2f,
    colour: vec4f,
}

@group(1) @binding(0) var<uniform> label: LabelUniform;
@group(1) @binding(1) var glyphs: texture_2d<f32>;
@group(1) @binding(2) var smoothly: sampler;

const CORNER_RADIUS = 12.0;

struct Label {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn label_vertex(@builtin(vertex_index) index: u32) -> Label {
    let uv = quad_corner(index) * 0.5 + 0.5;
    return Label(to_clip(label.origin + uv * label.size), uv);
}

@fragment
fn label_fragment(text: Label) -> @location(0) vec4f {
    // Four taps across the pixel keep thin strokes whole when the text is small.
    let spread = 0.25 * view.pixel / label.size;
    var ink = 0.0;
    for (var tap = 0u; tap < 4u; tap++) {
        ink += 0.25 * textureSampleLevel(glyphs, smoothly, text.uv + quad_corner(tap) * spread, 0.0).r;
    }
    let past_corner = max((abs(text.uv - 0.5) - 0.5) * label.size + CORNER_RADIUS, vec2f(0.0));
    let plate = label.colour.a * coverage(length(past_corner) - CORNER_RADIUS, view.pixel);
    let letters = finish_layer(label.colour.rgb, ink);
    return vec4f(letters.rgb, mix(plate, 1.0, ink));
}
