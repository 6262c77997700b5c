// What all of Wa-Tor's shaders know about the sea.

struct Colours {
    water: vec4f,
    moon: vec4f,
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
    // Three fractions that choose the whale shark's course, and how far along it is, from -1 to 1.
    visit: vec4f,
    // Of the fish, the sharks and the motes in the shoal.
    first_rows: vec3f,
    is_planet: f32,
    cells: vec2f,
    // How far the view has drifted, in world pixels.
    drift: vec2f,
    // The passes that all views share have no other.
    world_size: vec2f,
    // In world pixels.
    cell_width: f32,
    blend: f32,
}

@group(1) @binding(0) var<uniform> sea: SeaUniform;
@group(1) @binding(1) var wrapping: sampler;

// Where and how a view shows a swimmer. `camera.wgsl` and `torus.wgsl` each have a `project` that says.
struct Projection {
    // In world pixels on the screen.
    centre: vec2f,
    // Its heading, shortened as it turns away.
    forward: vec2f,
    scale: f32,
    clearness: f32,
}

// From a place in world pixels to turns across the sea.
fn sea_uv(ground: vec2f) -> vec2f {
    return ground / (sea.cell_width * sea.cells);
}

// From the sea's axes to the planet's, or back: the sea's longer side goes round the ring.
fn longer_first(pair: vec2f) -> vec2f {
    return select(pair, pair.yx, sea.cells.y > sea.cells.x);
}

// Where the planet's clouds are in the water's tile, from turns round the ring and round the tube.
fn cloud_uv(turns: vec2f) -> vec2f {
    return turns * vec2f(3.0, 1.0) + vec2f(4.0, 1.0) * sea.phases.zw;
}

// The corners of a triangle round a disc of radius 1.
fn disc_corner(vertex: u32) -> vec2f {
    let corner = f32(vertex % 3u) - 1.0;
    return vec2f(sqrt(3.0) * corner, 3.0 * abs(corner) - 2.0);
}
