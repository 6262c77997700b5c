// The planet Wa-Tor. Its lighting is done on the vertices.
//
// It needs no depth buffer: the mesh keeps still while the sea slides over it, so its slices can
// always be drawn from the farthest to the nearest. Its outline is softened in the fragment.

@group(1) @binding(7) var clouds: texture_2d<f32>;

// Also in `surface.rs`.
const TORUS_GRID = select(vec2f(20.0, 56.0), vec2f(64.0, 160.0), HIGH_QUALITY);
const AIR_GRID = select(vec2f(14.0, 40.0), TORUS_GRID, HIGH_QUALITY);
const CLOUD_TEXELS = 512;

// The coarser mesh cuts more corners.
const AIR_RADIUS = select(0.485, 0.47, HIGH_QUALITY);
// The strands' lanes round the ring and round the tube.
const LANES = vec2f(3.0, 1.0) * select(4.0 / 3.0, 5.0 / 3.0, HIGH_QUALITY) * PATTERN_PERIOD;

// Where the clouds are in their tile, from turns round the ring and round the tube.
fn cloud_uv(turns: vec2f) -> vec2f {
    return turns * vec2f(3.0, 1.0) + vec2f(4.0, 1.0) * sea.phases.zw;
}

fn mesh_turns(vertex: u32, slice: u32, grid: vec2f) -> vec2f {
    // Slices alternate between the two sides, from the back to the front.
    let from_back = f32(slice / 2u);
    let around = (select(from_back, -1.0 - from_back, slice % 2u == 1u) + f32(vertex % 2u)) / grid.y;
    return vec2f(around, f32(vertex / 2u) / grid.x);
}

// Blue by day, and red along the line of dusk.
fn air_colour(sunward: f32) -> vec3f {
    let dusk = saturate(1.0 - 4.0 * abs(sunward + 0.02));
    let blue = ramp(0.25 + 0.6 * saturate(sunward), bloom_row(1.0));
    return blue * (0.14 + 1.3 * smoothstep(-0.2, 0.9, sunward)) + 0.07 * sea.colours.ember.rgb * dusk * dusk;
}

struct Planet {
    @builtin(position) position: vec4f,
    // Turns across the sea, then across the clouds.
    @location(0) turns: vec4f,
    // Sunlight on the water and the air, and how squarely the ground faces the eye.
    @location(1) sheen: vec4f,
    // The colour of a cloud, and a pixel's width in turns round the tube.
    @location(2) cloud: vec4f,
    // The cells, and how far the strands have swum.
    @location(3) @interpolate(flat) detail: vec3f,
}

@vertex
fn planet_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) slice: u32) -> Planet {
    let turns = mesh_turns(vertex, slice, TORUS_GRID);
    let ground = ground_on(turns, TUBE_RADIUS);
    let pixel = view.pixel * ground.depth / (focal_length() * TAU * TUBE_RADIUS);
    let facing = dot(ground.normal, ground.to_eye);
    let open = smoothstep(-0.14, 0.16, clearance(ground.point, SUN));
    let sunward = mix(min(dot(ground.normal, SUN), -0.25), dot(ground.normal, SUN), open);
    let day = smoothstep(-0.12, 0.85, sunward);
    let rim = saturate(1.0 - facing);
    let glint = pow(saturate(dot(ground.normal, normalize(SUN + ground.to_eye))), 70.0) * open;
    let sheen = air_colour(sunward) * (2.2 * pow(rim, 3.5)) + sea.colours.fringe.rgb * (0.6 * day) + (0.15 + 0.7 * sea.colours.other_bloom.rgb) * glint * glint;
    let cloud = mix(vec3f(0.25, 0.7, 1.5), vec3f(1.5, 1.9, 2.2), day) * day + 0.4 * air_colour(sunward) * rim + 2.5 * sea.colours.water.rgb;
    return Planet(
        to_clip(ground.seen) * ground.depth,
        vec4f(longer_first(turns + sea.phases.zw), cloud_uv(turns)),
        vec4f(develop(sheen), facing),
        vec4f(develop(cloud), pixel / sqrt(max(facing, 0.02))),
        vec3f(sea.cells, distance_swum()),
    );
}

fn lit(planet: Planet, surface: vec3f, vapour: f32) -> vec4f {
    let facing = planet.sheen.a;
    // Daylight outshines it.
    let own = surface * saturate(0.25 + 1.6 * facing) * (1.0 - 0.55 * planet.cloud.g);
    let cloudiness = 0.85 * saturate(3.4 * vapour - 1.85);
    let shown = mix(own + (1.0 - own) * planet.sheen.rgb, planet.cloud.rgb, cloudiness);
    return dither(shown, planet.position.xy) * saturate(9.0 * facing - select(0.7, 0.3, HIGH_QUALITY));
}

fn vapour_at(planet: Planet) -> f32 {
    if HIGH_QUALITY {
        return textureSampleLevel(clouds, wrapping, planet.turns.zw, 0.0).x;
    }
    // One texel costs less than four, and grain hides its edges. Whole tiles keep it above zero.
    let texel = planet.turns.zw * f32(CLOUD_TEXELS) + (f32(2 * CLOUD_TEXELS) + grain(planet.position.xy));
    return textureLoad(clouds, vec2i(texel) & vec2i(CLOUD_TEXELS - 1), 0).x;
}

@fragment
fn glowing_fragment(planet: Planet) -> @location(0) vec4f {
    let lanes = select(LANES, LANES.yx, planet.detail.y > planet.detail.x);
    let surface = glowing_surface(Spot(planet.turns.xy, fract(planet.turns.xy) * lanes, 1.0 / (planet.cloud.a * LANES.y), planet.detail.z, 1.0), vec3f(0.0));
    return lit(planet, surface, vapour_at(planet));
}

@fragment
fn plain_fragment(planet: Planet) -> @location(0) vec4f {
    let cells = planet.detail.xy;
    return lit(planet, plain_surface(planet.turns.xy * cells, 1.0 / cells, planet.cloud.a * min(cells.x, cells.y), vec3f(0.0)), 0.0);
}

struct Air {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
    @location(1) facing: f32,
}

// A wider tube behind the planet, which shows as a halo round its outline.
@vertex
fn air_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) slice: u32) -> Air {
    let shell = ground_on(mesh_turns(vertex, slice, AIR_GRID), AIR_RADIUS);
    let facing = dot(shell.normal, shell.to_eye);
    let across = normalize(shell.normal - 0.99 * facing * shell.to_eye);
    // Where it faces the eye the planet hides it, so there it is pushed past the far plane.
    let clip = vec4f(to_clip(shell.seen).xy, 0.2 + 1.35 * max(facing, 0.0), 1.0) * shell.depth;
    return Air(clip, develop(1.5 * air_colour(dot(across, SUN))), facing);
}

@fragment
fn air_fragment(air: Air) -> @location(0) vec4f {
    let thickness = saturate(air.facing * air.facing * 3.4);
    return premultiply(air.shown, thickness * thickness * thickness);
}
