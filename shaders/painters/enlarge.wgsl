// Stretches a small picture over the view.

@group(1) @binding(0) var smoothly: sampler;
@group(1) @binding(1) var source: texture_2d<f32>;

// Mesa's software rasteriser has a path several times quicker for a rectangle that only stretches a
// texture. It wants a plain `textureSample`, at coordinates that are picked out of a longer vector.
struct Stretched {
    @builtin(position) position: vec4f,
    @location(0) uv: vec4f,
}

@vertex
fn enlarge_vertex(@builtin(vertex_index) index: u32) -> Stretched {
    let corner = quad_corner(index);
    return Stretched(vec4f(corner.x, -corner.y, 0.0, 1.0), vec4f(0.5 + 0.5 * corner, 0.0, 0.0));
}

@fragment
fn enlarge_fragment(@location(0) uv: vec4f) -> @location(0) vec4f {
    return textureSample(source, smoothly, uv.xy);
}
