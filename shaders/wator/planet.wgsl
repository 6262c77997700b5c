// The planet Wa-Tor. Its lighting is done on the vertices, but for the line of dusk.
//
// It needs no depth buffer: the mesh keeps still while the sea slides over it, so its slices can
// always be drawn from the farthest to the nearest. Its outline is softened in the fragment.

@group(1) @binding(8) var clouds: texture_2d<f32>;

// Also in `surface.rs`.
const TORUS_GRID = select(vec2f(20.0, 56.0), vec2f(64.0, 160.0), HIGH_QUALITY);
const AIR_GRID = select(vec2f(20.0, 36.0), TORUS_GRID, HIGH_QUALITY);
const CLOUD_TEXELS = 512;

// The coarser mesh cuts more corners.
const AIR_RADIUS = TUBE_RADIUS + select(0.045, 0.035, HIGH_QUALITY);
// How much of the glow gets through the air.
const NIGHT_LIGHT = 0.74;
// Its waves are small, so their crests and dust are stronger than on the flat sea.
const SPARKLE = 1.35;
// The share of each colour of daylight that the sea gives back.
const SEA_ALBEDO = vec3f(0.02, 0.13, 0.29);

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
    // The light of the air, and how squarely the ground faces the eye.
    @location(1) air: vec4f,
    // The colour of daylight on a cloud, and how squarely the ground faces the sun.
    @location(2) daylight: vec4f,
    // In turns round the tube.
    @location(3) pixel: f32,
    // The cells, and how much detail the pixels can hold.
    @location(4) @interpolate(flat) detail: vec3f,
    @location(5) dust_place: vec3f,
}

@vertex
fn planet_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) slice: u32) -> Planet {
    let turns = mesh_turns(vertex, slice, TORUS_GRID);
    let ground = ground_on(turns, TUBE_RADIUS);
    let pixel = view.pixel * ground.depth / (focal_length() * TAU * TUBE_RADIUS);
    let facing = dot(ground.normal, ground.to_eye);
    let open = smoothstep(-0.14, 0.16, clearance(ground.point, SUN));
    let sunward = mix(min(dot(ground.normal, SUN), -0.25), dot(ground.normal, SUN), open);
    let rim = saturate(1.0 - facing);
    let daylight = mix(vec3f(0.7, 0.2, 0.1), vec3f(1.7, 2.3, 3.0), smoothstep(0.0, 0.45, sunward));
    return Planet(
        to_clip(ground.seen) * ground.depth,
        vec4f(longer_first(turns + sea.phases.zw), cloud_uv(turns)),
        vec4f(develop(air_colour(sunward) * (2.6 * pow(rim, 5.0)) + sea.colours.water.rgb), facing),
        vec4f(develop(daylight), sunward),
        pixel / sqrt(max(facing, 0.02)),
        vec3f(sea.cells, SPARKLE * resolved_detail()),
        dust_place(ground.seen),
    );
}

// By day the sun outshines `own` light by this share.
fn lit(planet: Planet, own: vec3f, outshone: f32, vapour: f32) -> vec4f {
    let facing = planet.air.a;
    let day = saturate(6.0 * planet.daylight.a + 0.2);
    let cloudiness = 0.9 * saturate(3.0 * vapour - 1.5);
    let ground = saturate(own) * (saturate(0.15 + 1.8 * facing) * (1.0 - outshone * saturate(3.5 * planet.daylight.a + 0.85)) * (1.0 - 0.5 * cloudiness))
        + planet.daylight.rgb * mix(SEA_ALBEDO, vec3f(1.0), cloudiness) * day;
    let shown = ground + (1.0 - ground) * planet.air.rgb;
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
    let laps = select(LAPS, LAPS.yx, planet.detail.y > planet.detail.x);
    let soft = textureSampleLevel(glow, wrapping, planet.turns.xy * laps, 0.0);
    let own = crested(soft, planet.detail.z, NIGHT_LIGHT) + sparkle(soft, planet.dust_place) * planet.detail.z;
    return lit(planet, own, 0.95, vapour_at(planet));
}

@fragment
fn plain_fragment(planet: Planet) -> @location(0) vec4f {
    let cells = planet.detail.xy;
    return lit(planet, plain_surface(planet.turns.xy * cells, 1.0 / cells, planet.pixel * min(cells.x, cells.y), vec3f(0.0)), 0.3, 0.0);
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
    let thickness = saturate(air.facing * air.facing * 6.5);
    return premultiply(air.shown, thickness * thickness * thickness);
}
