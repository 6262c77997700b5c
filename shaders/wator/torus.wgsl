// The planet's shape, and how the camera sees it. The ring's radius is 1.

const TUBE_RADIUS = 0.36;
const CAMERA_DISTANCE = 5.6;
// The focal length in shorter sides of the screen. At low quality a slightly smaller planet pays for its clouds.
const FOCAL_SIDES = select(2.22, 2.42, HIGH_QUALITY);
const SUN = vec3f(-0.72, 0.3, -0.626);
// Swimmers are this much smaller than at mid-sea in the flat sea.
const SWIMMER_SCALE = 0.6;

// On a tall screen the ring stands on end, by this many radians. Facing the sun, it would glint all round.
fn upright() -> f32 {
    return select(0.0, -1.3, sea.world_size.y > sea.world_size.x);
}

// From the planet's axes (y through the hole) to the camera's, which looks down negative z.
fn to_camera(point: vec3f) -> vec3f {
    let sway = TAU * sea.phases.w;
    let tipped = rotate(point.yz, direction_of(0.56 + 0.07 * sin(2.0 * sway)));
    let lean = direction_of(upright() + 0.17 + 0.13 * sin(3.0 * sway + 1.0));
    return vec3f(rotate(vec2f(point.x, tipped.x), lean), tipped.y);
}

// How near the ring comes to a ray that has left it, and negative if the ray passes through.
fn clearance(start: vec3f, direction: vec3f) -> f32 {
    let axis = to_camera(vec3f(0.0, 1.0, 0.0));
    var nearest = 1.0;
    for (var step = 0; step < 9; step++) {
        let along = start + direction * (0.6 + 0.2 * f32(step));
        let height = dot(along, axis);
        nearest = min(nearest, length(vec2f(length(along - height * axis) - 1.0, height)));
    }
    return nearest - TUBE_RADIUS;
}

struct Ground {
    point: vec3f,
    normal: vec3f,
    to_eye: vec3f,
    // In world pixels on the screen.
    seen: vec2f,
    depth: f32,
}

// In world pixels.
fn focal_length() -> f32 {
    return min(1.6 * max(sea.world_size.x, sea.world_size.y), FOCAL_SIDES * min(sea.world_size.x, sea.world_size.y));
}

// `turns` go round the ring from the back, and round a tube of this radius.
fn ground_on(turns: vec2f, radius: f32) -> Ground {
    let angles = TAU * turns;
    let outward = vec3f(sin(angles.x), 0.0, -cos(angles.x));
    let normal = to_camera(outward * cos(angles.y) - vec3f(0.0, sin(angles.y), 0.0));
    let point = to_camera(outward) + radius * normal;
    let depth = CAMERA_DISTANCE - point.z;
    // It wanders, against burn-in, about a point that makes up for its near side being the larger.
    let wander = vec2f(60.0 * sin(TAU * sea.phases.w), 70.0 + 20.0 * cos(3.0 * TAU * sea.phases.w));
    let centre = rotate(wander, direction_of(upright()));
    let seen = 0.5 * sea.world_size + (point.xy * focal_length() / depth + centre) * vec2f(1.0, -1.0);
    return Ground(point, normal, normalize(vec3f(0.0, 0.0, CAMERA_DISTANCE) - point), seen, depth);
}

fn project(place: vec2f, heading: vec2f) -> Projection {
    let turns = longer_first(sea_uv(place)) / LAPS - sea.phases.zw;
    let ground = ground_on(turns, TUBE_RADIUS);
    let way = longer_first(sea_uv(heading)) / LAPS;
    let ahead = ground_on(turns + 0.002 * normalize(way), TUBE_RADIUS);
    let scale = CAMERA_DISTANCE / ground.depth;
    let forward = (ahead.seen - ground.seen) / distance(ahead.point, ground.point) * ground.depth / focal_length();
    let in_sight = smoothstep(0.12, 0.45, dot(ground.normal, ground.to_eye)) * smoothstep(0.0, 0.05, clearance(ground.point, ground.to_eye));
    let daylight = smoothstep(-0.1, 0.2, dot(ground.normal, SUN));
    return Projection(ground.seen, forward, SWIMMER_SCALE * scale, in_sight * (1.0 - 0.9 * daylight));
}
