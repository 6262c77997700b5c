// What the sea's surface reads at the screen's resolution, flat or on the planet, and its plain cells.
//
// No fragment reads a uniform: on a software rasteriser, three of those cost as much as the texture.

@group(1) @binding(4) var glow: texture_2d<f32>;
@group(1) @binding(5) var beads: texture_2d<f32>;

// A fish as a pearl and a shark as a diamond, over `ground`. `place` and the width of a screen pixel
// are in cells, and `cell_uv` is a cell's share of the sea.
fn plain_surface(place: vec2f, cell_uv: vec2f, pixel: f32, ground: vec3f) -> vec3f {
    let bead = textureSampleLevel(beads, wrapping, (floor(place) + 0.5) * cell_uv, 0.0);
    let offset = fract(place) - 0.5;
    let reach = select(0.78 * (abs(offset.x) + abs(offset.y)), length(offset), bead.a > 0.5);
    let radius = abs(bead.a - 0.5);
    // Cells too small to have a shape show its area instead.
    let covered = mix(coverage(reach - radius, pixel), 5.0 * radius * radius, saturate(2.5 * pixel - 0.75));
    return mix(ground, max(bead.rgb * (1.15 - 0.7 * reach - 0.4 * (offset.x + offset.y)), 0.8 * ground), covered);
}
