// What all of Wa-Tor's shaders know about the sea.

struct Colours {
    water: vec4f,
    horizon: vec4f,
    // Its alpha is its radius, in units of the sky.
    moon: vec4f,
    fringe: vec4f,
    bloom: vec4f,
    other_bloom: vec4f,
    front: vec4f,
    ember: vec4f,
    wake: vec4f,
}

// How the flat sea is seen. Places on the screen run from -1 to 1, downward.
struct Camera {
    // How far the view has drifted, in world pixels.
    drift: vec2f,
    // How far across the screen the moon is, and how high in the sky.
    moon: vec2f,
    // How much larger things are half a screen lower down.
    tilt: f32,
    zoom: f32,
    // How far the horizon drops at the screen's right side.
    bank: f32,
    // How far across the screen the sea glows most.
    pool: f32,
}

struct SeaUniform {
    colours: Colours,
    camera: Camera,
    // Of quick things such as the swell, of the slowest such as the water's pattern, and of the planet's two turns.
    phases: vec4f,
    // Of the fish and the sharks in the shoal.
    first_rows: vec2f,
    cells: vec2f,
    // The passes that all views share have no other.
    world_size: vec2f,
    // In world pixels.
    cell_width: f32,
    blend: f32,
    is_planet: f32,
    // The angle by which the moon is past full.
    moon_phase: f32,
}

@group(1) @binding(0) var<uniform> sea: SeaUniform;
@group(1) @binding(1) var wrapping: sampler;
@group(1) @binding(3) var ramps: texture_2d<f32>;

// Also in `palette.rs`.
const RAMPS_SIZE = vec2f(32.0, 4.0);

fn ramp(share: f32, row: f32) -> vec3f {
    let root = textureSampleLevel(ramps, wrapping, (vec2f(saturate(share) * (RAMPS_SIZE.x - 1.0), row) + 0.5) / RAMPS_SIZE, 0.0).rgb;
    return root * root;
}

// The row of `ramps` that runs from a bloom's fringe at 0, through wake and ember, to a front at 1.
const HEAT_ROW = 0.0;

// The row that runs from a bloom's fringe to its heart, for a hue from 0 to 1.
fn bloom_row(hue: f32) -> f32 {
    return 1.0 + (RAMPS_SIZE.y - 2.0) * hue;
}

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

// The glowing sea goes round the ring this many times, and round the tube, so that its currents are fine.
const LAPS = vec2f(3.0, 2.0);

// The corners of a triangle round a disc of radius 1.
fn disc_corner(vertex: u32) -> vec2f {
    let corner = f32(vertex % 3u) - 1.0;
    return vec2f(sqrt(3.0) * corner, 3.0 * abs(corner) - 2.0);
}
