// The shade that the graph stands in, which has no edge to burn in.

struct ShadeUniform {
    // Of the plot, in world pixels.
    centre: vec2f,
    half_size: vec2f,
}

@group(1) @binding(0) var<uniform> plot: ShadeUniform;

// In world pixels: how far it reaches outside the plot, and how far inside it is darkest.
const FEATHER = 110.0;
const INSET = 30.0;
const DEEPEST = 0.86;

struct Shade {
    @builtin(position) position: vec4f,
    // From its centre, and the half size of its darkest part, in widths of the feathered rim.
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) core: vec2f,
}

@vertex
fn shade_vertex(@builtin(vertex_index) vertex: u32) -> Shade {
    let offset = quad_corner(vertex) * (plot.half_size + FEATHER);
    return Shade(to_clip(plot.centre + offset), offset / (FEATHER + INSET), (plot.half_size - INSET) / (FEATHER + INSET));
}

@fragment
fn shade_fragment(shade: Shade) -> @location(0) vec4f {
    let outside = length(max(abs(shade.place) - shade.core, vec2f(0.0)));
    return vec4f(0.0, 0.0, 0.0, DEEPEST * (1.0 - smoothstep(0.0, 1.0, outside)));
}
