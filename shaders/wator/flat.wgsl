// The sea laid flat, drifting across its seam.

struct Flat {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // From -1 to 1 across the whole screen.
    @location(1) screen: vec2f,
}

const VIGNETTE = 0.22;

@vertex
fn flat_vertex(@builtin(vertex_index) index: u32) -> Flat {
    let world = view.origin + (quad_corner(index) + 1.0) * view.size;
    return Flat(to_clip(world), (world / sea.cell_width + sea.drift) / sea.cells, 2.0 * world / view.world_size - 1.0);
}

@fragment
fn glowing_fragment(sheet: Flat) -> @location(0) vec4f {
    let shown = glowing_surface(sheet.uv, view.pixel / sea.cell_width);
    return dither(shown * (1.0 - VIGNETTE * dot(sheet.screen, sheet.screen)), sheet.position.xy);
}

@fragment
fn plain_fragment(sheet: Flat) -> @location(0) vec4f {
    return dither(plain_surface(sheet.uv, view.pixel / sea.cell_width), sheet.position.xy);
}
