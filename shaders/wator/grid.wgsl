// Reads a generation: a bit for each cell, in rows of words, with a last row of gains.

// The ghost cells before each row.
const HALO = 5u;

// Whether a cell has a fish, a shark, and a shark that has just fed.
fn animals_at(generation: texture_2d<u32>, cell: vec2u) -> vec3f {
    let bit = cell.x + HALO;
    return vec3f((textureLoad(generation, vec2u(bit / 32u, cell.y), 0).xyz >> vec3u(bit % 32u)) & vec3u(1u));
}

// What takes the density of fish in a bloom, and of meals in a front, to about 1. Then two shares: of
// its usual weight that this generation has in the averages, and of their usual light that fronts have.
fn gains_of(generation: texture_2d<u32>) -> vec4f {
    return bitcast<vec4f>(textureLoad(generation, vec2u(0u, textureDimensions(generation).y - 1u), 0));
}
