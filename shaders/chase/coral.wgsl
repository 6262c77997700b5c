// Coral: each colony is one short strip, cut to a shape that `coral_shapes.wgsl` drew.

@group(1) @binding(4) var shapes: texture_2d<f32>;

// Also in `coral.rs` and `coral_shapes.wgsl`.
const SHAPES = 8.0;
const SHAPE_TEXELS = 256.0;
const DISTANCE_RANGE = 0.25;
// Shapes from this one on are widest at the foot.
const FIRST_MOUND = 6.0;

struct Coral {
    @builtin(position) position: vec4f,
    // In texels.
    @location(0) place: vec2f,
    // With the pixels that the stored distance spans.
    @location(1) @interpolate(flat) shadow: vec4f,
    @location(2) @interpolate(flat) lit: vec3f,
}

// The corners of a strip of three rows, which hugs a shape more closely than a quad would.
fn outline_corner(index: u32, shape: f32) -> vec2f {
    let half_widths = select(vec3f(0.26, 0.495, 0.38), vec3f(0.495, 0.47, 0.22), shape >= FIRST_MOUND);
    let row = index >> 1u;
    return vec2f((f32(index & 1u) * 2.0 - 1.0) * half_widths[row], 0.01 + 0.49 * f32(row));
}

// `coral.rs` explains each input.
@vertex
fn coral_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) root: vec2f,
    @location(1) size: vec2f,
    @location(2) lean: f32,
    @location(3) suppleness: f32,
    @location(4) distance: f32,
    @location(5) traits: vec4f,
) -> Coral {
    let kind = round(traits.xy * 255.0);
    let corner = outline_corner(index, kind.x);
    let foot = on_screen(root, distance);
    let angle = lean + suppleness * surge(root, size.y);
    let world = foot + corner.x * size.x * vec2f(cos(lean), sin(lean)) + corner.y * size.y * vec2f(sin(angle), -cos(angle));

    let middle = foot - vec2f(0.0, 0.5 * size.y);
    let water = water_at(gloom(middle));
    let shadow = ridge_light(middle, water, 0.15, distance);
    let tint = sea.colours.coral[i32(kind.y)].rgb * (0.5 + 0.5 * traits.z);
    let sun = 1.6 * sun_on(middle) + 0.15 * sea.colours.sun.rgb + 0.08 * sea.colours.glow.rgb;
    // The nearest stand in shade, and the far ones lose their colour to the water.
    let clarity = smoothstep(-0.1, 0.25, distance) * pow(1.0 - distance, 3.0);
    let lit = shadow + 0.9 * water * (1.0 - distance) * (1.0 - distance) + 2.2 * tint * sun * clarity;
    let sharpness = DISTANCE_RANGE * 0.25 * (abs(size.x) + size.y) / view.pixel;
    return Coral(
        to_clip(world),
        vec2f(kind.x + 0.5 + corner.x, 1.0 - corner.y) * SHAPE_TEXELS,
        // A miniature's edge must still fade out within the stored distance.
        vec4f(develop(shadow), max(sharpness, 1.0)),
        develop(lit),
    );
}

@fragment
fn coral_fragment(coral: Coral) -> @location(0) vec4f {
    var shape: vec2f;
    if HIGH_QUALITY {
        shape = textureSampleLevel(shapes, tiling, coral.place / (vec2f(SHAPES, 1.0) * SHAPE_TEXELS), 0.0).rg;
    } else {
        shape = textureLoad(shapes, vec2i(coral.place), 0).rg;
    }
    return premultiply(mix(coral.shadow.rgb, coral.lit, shape.y), saturate(0.5 + (shape.x - 0.5) * coral.shadow.w));
}
