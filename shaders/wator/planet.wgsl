// The planet Wa-Tor. Its lighting is done on the vertices.
//
// It needs no depth buffer: the mesh keeps still while the sea slides over it, so its slices can
// always be drawn from the farthest to the nearest. Its outline is softened in the fragment.

// Also in `surface.rs`.
const TUBE_SEGMENTS = select(24.0, 64.0, HIGH_QUALITY);
const SLICES = select(56u, 160u, HIGH_QUALITY);

// The ring's radius is 1.
const TUBE_RADIUS = 0.4;
const AIR_RADIUS = 0.47;
const CAMERA_DISTANCE = 5.6;
const SUN = vec3f(-0.8, 0.56, -0.215);
// Specks round the ring and round the tube.
const SPECKS = vec2f(2.0, 1.0) * f32(SPECK_PERIOD);

fn turned(point: vec2f, angle: f32) -> vec2f {
    return vec2f(point.x * cos(angle) - point.y * sin(angle), point.x * sin(angle) + point.y * cos(angle));
}

// On a tall screen the ring stands on end, by this many radians. Facing the sun, it would glint all round.
fn upright() -> f32 {
    return select(0.0, -1.3, view.world_size.y > view.world_size.x);
}

// From the planet's axes (y through the hole) to the camera's, which looks down negative z.
fn to_camera(point: vec3f) -> vec3f {
    let sway = TAU * sea.phases.w;
    let tipped = turned(point.yz, 0.56 + 0.07 * sin(2.0 * sway));
    return vec3f(turned(vec2f(point.x, tipped.x), upright() + 0.17 + 0.13 * sin(3.0 * sway + 1.0)), tipped.y);
}

// How much sunlight the rest of the ring lets through.
fn sunlight(point: vec3f) -> f32 {
    let axis = to_camera(vec3f(0.0, 1.0, 0.0));
    var open = 1.0;
    for (var step = 0; step < 9; step++) {
        let along = point + SUN * (0.6 + 0.2 * f32(step));
        let height = dot(along, axis);
        let clearance = length(vec2f(length(along - height * axis) - 1.0, height)) - TUBE_RADIUS;
        open = min(open, smoothstep(-0.14, 0.16, clearance));
    }
    return open;
}

struct Ground {
    clip: vec4f,
    // Turns round the ring and round the tube.
    turns: vec2f,
    point: vec3f,
    normal: vec3f,
    to_eye: vec3f,
    // A screen pixel's width there, in turns round the tube.
    pixel: f32,
}

fn torus(vertex: u32, slice: u32, radius: f32) -> Ground {
    // Slices alternate between the two sides, from the back to the front.
    let from_back = f32(slice / 2u);
    let around = (select(from_back, -1.0 - from_back, slice % 2u == 1u) + f32(vertex % 2u)) / f32(SLICES);
    let tube = f32(vertex / 2u) / TUBE_SEGMENTS;
    let outward = vec3f(sin(TAU * around), 0.0, -cos(TAU * around));
    let normal = to_camera(outward * cos(TAU * tube) - vec3f(0.0, sin(TAU * tube), 0.0));
    let point = to_camera(outward) + radius * normal;

    let short_side = min(view.world_size.x, view.world_size.y);
    let focal = min(1.45 * max(view.world_size.x, view.world_size.y), 2.1 * short_side);
    let depth = CAMERA_DISTANCE - point.z;
    // It wanders, against burn-in, about a point that makes up for its near side being the larger.
    let centre = turned(vec2f(60.0 * sin(TAU * sea.phases.w), 50.0 + 20.0 * cos(3.0 * TAU * sea.phases.w)), upright());
    let clip = vec4f((point.xy * focal + centre * depth) * 2.0 / view.world_size, 0.5 * depth, depth);
    let to_eye = normalize(vec3f(0.0, 0.0, CAMERA_DISTANCE) - point);
    return Ground(crop_clip(clip), vec2f(around, tube), point, normal, to_eye, view.pixel * depth / (focal * TAU * TUBE_RADIUS));
}

// Blue by day, and red along the line of dusk.
fn air_colour(sunward: f32) -> vec3f {
    let dusk = saturate(1.0 - 4.0 * abs(sunward + 0.02));
    let blue = mix(sea.colours.fringe.rgb, sea.colours.other_bloom.rgb, 0.15 + 0.6 * saturate(sunward));
    return blue * (0.07 + 1.3 * smoothstep(-0.2, 0.9, sunward)) + 0.07 * sea.colours.ember.rgb * dusk * dusk;
}

struct Planet {
    @builtin(position) position: vec4f,
    // Turns of the sea, then of the clouds.
    @location(0) turns: vec4f,
    // Sunlight on the water and the air, and how squarely the ground faces the eye.
    @location(1) sheen: vec4f,
    // The colour of a cloud, and a pixel's width in turns round the tube.
    @location(2) cloud: vec4f,
    // The cells, the twinkling's phase, and 1 if the sea's columns go round the tube.
    @location(3) @interpolate(flat) detail: vec4f,
}

@vertex
fn planet_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) slice: u32) -> Planet {
    let ground = torus(vertex, slice, TUBE_RADIUS);
    let facing = dot(ground.normal, ground.to_eye);
    let open = sunlight(ground.point);
    let sunward = mix(min(dot(ground.normal, SUN), -0.25), dot(ground.normal, SUN), open);
    let day = smoothstep(-0.12, 0.85, sunward);
    let rim = saturate(1.0 - facing);
    let glint = pow(saturate(dot(ground.normal, normalize(SUN + ground.to_eye))), 70.0) * open;
    let sheen = air_colour(sunward) * (1.3 * pow(rim, 3.5)) + sea.colours.fringe.rgb * (0.6 * day) + vec3f(0.9, 0.7, 0.45) * glint * glint;
    let cloud = mix(vec3f(0.9, 0.5, 0.35), vec3f(1.1, 1.2, 1.3), day) * day + 0.4 * air_colour(sunward) * rim + 2.5 * sea.colours.water.rgb;
    return Planet(
        ground.clip,
        vec4f(ground.turns + sea.phases.zw, ground.turns * vec2f(3.0, 1.0) + vec2f(4.0, 1.0) * sea.phases.zw),
        vec4f(develop(sheen), facing),
        vec4f(develop(cloud), ground.pixel / sqrt(max(facing, 0.02))),
        vec4f(sea.cells, sea.phases.x, f32(sea.cells.y > sea.cells.x)),
    );
}

// The sea's longer side goes round the ring.
fn sea_uv(planet: Planet) -> vec2f {
    return select(planet.turns.xy, planet.turns.yx, planet.detail.w > 0.5);
}

fn lit(planet: Planet, surface: vec3f, cloudiness: f32) -> vec4f {
    let facing = planet.sheen.a;
    // Daylight outshines it.
    let own = surface * saturate(0.25 + 1.6 * facing) * (1.0 - 0.55 * planet.cloud.g);
    let shown = mix(own + (1.0 - own) * planet.sheen.rgb, planet.cloud.rgb, cloudiness);
    return dither(shown, planet.position.xy) * saturate(9.0 * facing - 0.3);
}

@fragment
fn glowing_fragment(planet: Planet) -> @location(0) vec4f {
    var surface: vec3f;
    if HIGH_QUALITY {
        let resolved = speck_resolution(planet.cloud.a * SPECKS.y);
        surface = glowing_surface(Spot(sea_uv(planet), planet.turns.xy * SPECKS, resolved, planet.detail.z));
    } else {
        surface = textureSampleLevel(moment, wrapping, sea_uv(planet), 0.0).rgb;
    }
    let cloud = saturate(3.4 * textureSampleLevel(water, wrapping, planet.turns.zw, 0.0).z - 1.85);
    return lit(planet, surface, 0.85 * cloud);
}

@fragment
fn plain_fragment(planet: Planet) -> @location(0) vec4f {
    let cells = planet.detail.xy;
    return lit(planet, plain_surface(sea_uv(planet) * cells, cells, planet.cloud.a * min(cells.x, cells.y)), 0.0);
}

struct Air {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
    @location(1) facing: f32,
}

// A wider tube behind the planet, which shows as a halo round its outline.
@vertex
fn air_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) slice: u32) -> Air {
    let shell = torus(vertex, slice, AIR_RADIUS);
    let facing = dot(shell.normal, shell.to_eye);
    let across = normalize(shell.normal - 0.99 * facing * shell.to_eye);
    // Where it faces the eye the planet hides it, so there it is pushed past the far plane.
    let clip = vec4f(shell.clip.xy, shell.clip.w * (0.2 + 1.2 * max(facing, 0.0)), shell.clip.w);
    return Air(clip, develop(0.9 * air_colour(dot(across, SUN))), facing);
}

@fragment
fn air_fragment(air: Air) -> @location(0) vec4f {
    let thickness = saturate(air.facing * air.facing * 3.4);
    return premultiply(air.shown, thickness * thickness * thickness);
}
