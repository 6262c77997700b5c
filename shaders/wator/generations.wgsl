// One generation: a bit for each cell, in rows of words, and what the passes that take it in must know.

struct GenerationUniform {
    // As in `sea`, but at this generation.
    camera: Camera,
    phases: vec4f,
    // What takes the density of fish in a bloom, and of meals in a front, to about 1.
    gains: vec2f,
    // The share of its usual weight that it has in the averages.
    weight: f32,
    // The share of their usual light that fronts have.
    blaze: f32,
    // The shoal's clock, in a swimmer's lives, and how far this generation moved it.
    lives: f32,
    ageing: f32,
}

@group(1) @binding(2) var<uniform> generation: GenerationUniform;

// The ghost cells before each row.
const HALO = 5u;

// Fish, sharks, and sharks that have just fed, with `cell` in the lowest bit.
fn animals_from(grid: texture_2d<u32>, cell: vec2u) -> vec3u {
    let bit = cell.x + HALO;
    return textureLoad(grid, vec2u(bit / 32u, cell.y), 0).xyz >> vec3u(bit % 32u);
}
