// The planet Wa-Tor among stars.
//
// It needs no depth buffer: the mesh keeps still while the sea slides over it, so its slices can
// always be drawn from the farthest to the nearest. Its outline is softened in the fragment.

const TUBE_SEGMENTS = 56.0;
const SLICES = 128u;
const SKY_GRID = vec2f(48.0, 32.0);

// The ring's radius is 1.
const TUBE_RADIUS = 0.43;
const AIR_RADIUS = 0.52;
const CAMERA_DISTANCE = 5.2;
const SUN = vec3f(-0.62, 0.66, 0.42);

fn turned(point: vec2f, angle: f32) -> vec2f {
    return vec2f(point.x * cos(angle) - point.y * sin(angle), point.x * sin(angle) + point.y * cos(angle));
}

// From the planet's axes (y through the hole) to the camera's, which looks down negative z.
fn to_camera(point: vec3f) -> vec3f {
    let sway = TAU * sea.phases.w;
    let tipped = turned(point.yz, 0.72 + 0.16 * sin(2.0 * sway));
    let upright = select(0.0, 1.0, view.world_size.y > view.world_size.x);
    return vec3f(turned(vec2f(point.x, tipped.x), upright + 0.2 + 0.17 * sin(3.0 * sway + 1.0)), tipped.y);
}

struct Planet {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) normal: vec3f,
    @location(2) to_eye: vec3f,
    // How much sunlight the far side of the ring lets through, and a pixel's width in cells.
    @location(3) sun_and_pixel: vec2f,
}

fn ring_distance(point: vec3f) -> f32 {
    let axis = to_camera(vec3f(0.0, 1.0, 0.0));
    let height = dot(point, axis);
    return length(vec2f(length(point - height * axis) - 1.0, height)) - TUBE_RADIUS;
}

fn sunlight(point: vec3f) -> f32 {
    var open = 1.0;
    for (var reach = 0.6; reach < 2.3; reach += 0.2) {
        open = min(open, smoothstep(-0.14, 0.16, ring_distance(point + SUN * reach)));
    }
    return open;
}

fn torus(vertex: u32, slice: u32, radius: f32) -> Planet {
    // Slices alternate between the two sides, from the back to the front.
    let from_back = f32(slice / 2u);
    let around = (select(from_back, -1.0 - from_back, slice % 2u == 1u) + f32(vertex % 2u)) / f32(SLICES);
    let tube = f32(vertex / 2u) / TUBE_SEGMENTS;
    let outward = vec3f(sin(TAU * around), 0.0, -cos(TAU * around));
    let normal = to_camera(outward * cos(TAU * tube) - vec3f(0.0, sin(TAU * tube), 0.0));
    let point = to_camera(outward) + radius * normal;

    let aspect = max(view.world_size.x, view.world_size.y) / min(view.world_size.x, view.world_size.y);
    let focal = min(view.world_size.x, view.world_size.y) * min(1.55 * aspect, 2.05);
    let depth = CAMERA_DISTANCE - point.z;
    let wander = 50.0 * vec2f(sin(TAU * sea.phases.w), 0.5 * cos(3.0 * TAU * sea.phases.w)) + vec2f(0.0, 55.0);
    let clip = vec4f((point.xy * focal + 2.0 * wander * depth * 0.5) * 2.0 / view.world_size, 0.5 * depth, depth);

    // The sea's longer side goes round the ring.
    let place = vec2f(around + sea.phases.z, tube + sea.phases.w);
    let uv = select(place, place.yx, sea.cells.y > sea.cells.x);
    let pixel = view.pixel * depth / focal * min(sea.cells.x, sea.cells.y) / (TAU * TUBE_RADIUS);
    let to_eye = vec3f(0.0, 0.0, CAMERA_DISTANCE) - point;
    return Planet(crop_clip(clip), uv, normal, normalize(to_eye), vec2f(sunlight(point), pixel));
}

@vertex
fn planet_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) slice: u32) -> Planet {
    return torus(vertex, slice, TUBE_RADIUS);
}

fn air_colour(sunward: f32) -> vec3f {
    return mix(sea.colours.fringe.rgb, sea.colours.other_bloom.rgb, 0.4) * (0.06 + smoothstep(-0.3, 0.9, sunward));
}

fn lit(planet: Planet, surface: vec3f) -> vec4f {
    let normal = normalize(planet.normal);
    let facing = dot(normal, planet.to_eye);
    let sunward = dot(normal, SUN);
    let day = smoothstep(-0.2, 0.9, sunward) * planet.sun_and_pixel.x;
    let rim = saturate(1.0 - facing);
    var glint = saturate(dot(normal, normalize(SUN + planet.to_eye)));
    glint *= glint;
    glint *= glint;
    glint *= glint;
    glint *= glint;
    glint *= glint;
    let sheen = air_colour(sunward) * (0.75 * rim * rim * rim * rim + 0.03 * day) + vec3f(0.1, 0.11, 0.12) * glint * glint * day;
    let own = surface * (0.42 + 0.58 * day) * (1.0 - 0.5 * rim * rim);
    let shown = own + (1.0 - own) * develop(sheen);
    return dither(shown, planet.position.xy) * smoothstep(0.03, 0.16, facing);
}

@fragment
fn glowing_fragment(planet: Planet) -> @location(0) vec4f {
    // Toward the outline, sparks are squeezed below a pixel.
    let pixel = planet.sun_and_pixel.y / max(dot(planet.normal, planet.to_eye), 0.01);
    return lit(planet, glowing_surface(planet.uv, 0.7 * pixel));
}

@fragment
fn plain_fragment(planet: Planet) -> @location(0) vec4f {
    let pixel = planet.sun_and_pixel.y / max(dot(planet.normal, planet.to_eye), 0.01);
    return lit(planet, plain_surface(planet.uv, pixel));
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
    return Air(shell.position, develop(0.4 * air_colour(dot(across, SUN))), facing);
}

@fragment
fn air_fragment(air: Air) -> @location(0) vec4f {
    let thickness = saturate(air.facing * air.facing * 3.0);
    return premultiply(air.shown, thickness * thickness * thickness);
}

struct Sky {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
}

// A faint nebula, soft enough to live on the vertices of a grid.
@vertex
fn sky_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) band: u32) -> Sky {
    let world = vec2f(f32(vertex / 2u), f32(band + vertex % 2u)) / SKY_GRID * view.world_size;
    let centred = (world - 0.5 * view.world_size) / 1080.0;
    let place = centred * 1.7 + vec2f(8.0 * sea.phases.y, 0.0);
    let cloud = tiled_fractal(place, vec2f(8.0), 3);
    let lane = dot(centred, vec2f(0.45, -0.9)) + 0.3 * cloud;
    let density = exp(-5.0 * lane * lane) * saturate(0.55 + cloud);
    let tint = mix(sea.colours.wake.rgb, sea.colours.fringe.rgb, saturate(0.5 + tiled_noise(place + 3.3, vec2f(8.0))));
    return Sky(to_clip(world), develop(0.3 * sea.colours.water.rgb + 0.13 * tint * density * density));
}

@fragment
fn sky_fragment(sky: Sky) -> @location(0) vec4f {
    return dither(sky.shown, sky.position.xy);
}

struct Star {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    @location(1) shown: vec3f,
}

@vertex
fn star_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) star: u32) -> Star {
    let lot = hash4(star + 1u);
    let magnitude = pow(lot.x, 9.0);
    // The sky slides by once in the phase's period, and wraps out of sight.
    let place = fract(vec2f(hash(star * 2u + 9001u) - sea.phases.y, hash(star * 2u + 9002u)));
    let radius = 1.3 + 2.2 * magnitude;
    let drawn = max(radius, 1.3 * view.pixel);
    let corner = quad_corner(vertex);
    let twinkle = 0.85 + 0.15 * sin(TAU * (sea.phases.x * floor(10.0 + 20.0 * lot.z) + lot.w));
    let light = mix(vec3f(0.6, 0.75, 1.0), vec3f(1.0, 0.8, 0.6), lot.y) * (0.03 + 0.08 * lot.x + 1.6 * magnitude) * twinkle;
    let world = (place * 1.04 - 0.02) * view.world_size + corner * drawn;
    return Star(to_clip(world), corner, develop(light * (radius * radius) / (drawn * drawn)));
}

@fragment
fn star_fragment(star: Star) -> @location(0) vec4f {
    let core = saturate(1.0 - dot(star.corner, star.corner));
    return premultiply(star.shown, core * core);
}
