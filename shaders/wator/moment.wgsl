// The sea at the moment of the frame, between two generations. `glow.wgsl` and `beads.wgsl` turn it
// into the textures that the screen reads, whose colours are already developed.

@group(1) @binding(4) var older_grid: texture_2d<u32>;
@group(1) @binding(5) var older_fine: texture_2d<f32>;
@group(1) @binding(6) var older_coarse: texture_2d<f32>;
@group(1) @binding(7) var newer_grid: texture_2d<u32>;
@group(1) @binding(8) var newer_fine: texture_2d<f32>;
@group(1) @binding(9) var newer_coarse: texture_2d<f32>;
@group(1) @binding(10) var water: texture_2d<f32>;

fn fine_at(cover: Cover) -> vec4f {
    return mix(textureSampleLevel(older_fine, wrapping, cover.uv, 0.0), textureSampleLevel(newer_fine, wrapping, cover.uv, 0.0), sea.blend);
}

fn coarse_at(uv: vec2f) -> vec4f {
    return mix(textureSampleLevel(older_coarse, wrapping, uv, 0.0), textureSampleLevel(newer_coarse, wrapping, uv, 0.0), sea.blend);
}

// Tiles that the pattern slides by in its period.
const WATER_LAPS = vec2f(3.0, -2.0);

fn water_at(uv: vec2f) -> vec4f {
    // A whole number of tiles each way, as near square as the sea allows.
    let tiles = max(round(sea.cells / min(sea.cells.x, sea.cells.y)), vec2f(1.0));
    return textureSampleLevel(water, wrapping, uv * tiles + sea.phases.y * WATER_LAPS, 0.0);
}
