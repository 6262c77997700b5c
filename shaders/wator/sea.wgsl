// What all of Wa-Tor's shaders know about the sea.

struct Colours {
    water: vec4f,
    fringe: vec4f,
    bloom: vec4f,
    other_bloom: vec4f,
    front: vec4f,
    ember: vec4f,
    wake: vec4f,
}

struct SeaUniform {
    colours: Colours,
    // Of the twinkling, the water's pattern, and the planet's two turns.
    phases: vec4f,
    cells: vec2f,
    // How far the view has drifted, in cells.
    drift: vec2f,
    // In world pixels.
    cell_width: f32,
    blend: f32,
}

@group(1) @binding(0) var<uniform> sea: SeaUniform;
@group(1) @binding(1) var wrapping: sampler;
