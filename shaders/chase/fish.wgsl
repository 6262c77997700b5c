// A fish is a thin body in three dimensions. The vertex stage turns and lights it, and the fragment
// stage cuts its outline from one triangle.

// Half the thickness of a body, as a share of its length.
const THICKNESS = 0.05;
// From the snout, where the tail fin begins.
const WRIST = 0.7;
// How far ahead of the snout its triangle begins.
const APEX = 0.4;
// Half its base, in half depths of the body. It just holds the profile, and at high quality the fins.
const FLARE = select(2.06, 2.25, HIGH_QUALITY);
const TAIL_SWING = 0.075;
// Below this length in pixels, a fish is drawn fainter instead of smaller.
const SMALLEST = 5.0;

// One corner of a fish's triangle, and the fish as it lies on the screen.
struct Figure {
    position: vec4f,
    // In lengths from the snout, and in pixels toward the back.
    place: vec2f,
    // In pixels: its length, half the depth of its body and of its tail, and how far that tail is swung.
    length: f32,
    body: f32,
    tail: f32,
    swing: f32,
    roll: f32,
    bars: f32,
    opacity: f32,
    // The back, the flank and the fins.
    shown: mat3x3f,
}

fn figure_at(vertex: u32) -> Figure {
    let record = record_of(vertex / 3u);
    let pose = record.pose;
    let looks = looks_of(record.species);

    // The head swings a little against the tail.
    let beat = vec2f(wave(pose.w), wave(pose.w + 0.25));
    let yaw = (1.0 - pose.x) * 0.25 + 0.012 * beat.y;
    let level = normalize(vec2f(wave(yaw + 0.25), wave(yaw)));
    let pitch = vec2f(sqrt(1.0 - pose.y * pose.y), pose.y);
    let forward = vec3f(level.x * pitch.x, pitch.y, level.y * pitch.x);
    let upright = vec3f(level.x * pitch.y, -pitch.x, level.y * pitch.y);
    let beam = vec3f(-level.y, 0.0, level.x);
    // It rolls so that the flank that we see tips up to the light.
    let roll = pose.z * clamp(3.0 * level.x, -1.0, 1.0);
    let up = normalize(upright - roll * beam);
    let side = normalize(beam + roll * upright);

    let foreshortened = length(forward.xy);
    let along = select(vec2f(1.0, 0.0), forward.xy / foreshortened, foreshortened > 1e-4);
    let across = vec2f(along.y, -along.x) * select(-1.0, 1.0, along.y * up.x - along.x * up.y >= 0.0);
    let facing = vec2f(dot(up.xy, across), dot(side.xy, across));
    let half_depth = length(facing * vec2f(looks.depth, THICKNESS));
    // Seen square on, a tail's beat would hardly show, so some of it is drawn as if from above.
    let swing = TAIL_SWING * (abs(facing.y) + 0.45 * facing.x) * beat.x;

    let drawn = max(record.length, SMALLEST * view.pixel);
    let pixels = drawn / view.pixel;
    let seen_length = pixels * max(foreshortened, 2.4 * THICKNESS);
    let body = pixels * half_depth;
    let tail = pixels * max(facing.x, 0.3) * (0.1 + 0.36 * looks.depth);
    // The apex lies ahead of the snout, and the sides clear the shoulders by half a pixel.
    let corner = vertex % 3u;
    let reach = max(FLARE * body + 1.0, tail + pixels * abs(swing) + 0.5);
    let place = select(vec2f(1.0, select(reach, -reach, corner == 1u)), vec2f(-APEX, 0.0), corner == 0u);
    let world = record.place + (along * (0.42 - place.x) * seen_length + across * place.y) * view.pixel;

    let opacity = record.length * record.length / (drawn * drawn);
    let shown = light_fish(record, looks, side * sign(side.z));
    return Figure(to_clip(world), place, seen_length, body, tail, pixels * swing, pose.z, looks.bars, opacity, shown);
}

// A pointed head, the deepest part a third of the way back, and a narrow wrist. It peaks at 1.
fn profile(s: f32) -> f32 {
    return s * (0.82 - s) * (8.17 - 6.05 * s);
}

// How far a place is above the spine, which bends behind the shoulders.
fn above_spine(place: vec2f, swing: f32) -> f32 {
    let aft = max(1.5 * place.x - 0.5, 0.0);
    return place.y - swing * aft * aft;
}

// How many pixels a place is inside a forked tail of that half depth, whose tips are at the triangle's base.
fn inside_tail(s: f32, height: f32, half_depth: f32) -> f32 {
    let spread = (s - WRIST) * (half_depth * (1.0 / (1.0 - WRIST)));
    return min(spread - abs(height), abs(height) + (1.2 * half_depth - 2.3 * spread));
}

// A fish at low quality. Setting up a triangle costs more than shading it, and more with each of these fields.
// Heights are in half depths of the body.
struct Sketch {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) place: vec2f,
    // With the pixels in that half depth.
    @location(1) @interpolate(flat) flank: vec4f,
    // What the back adds to the flank, and the opacity.
    @location(2) @interpolate(flat) back: vec4f,
    // The tail's half depth, and its swing.
    @location(3) @interpolate(flat) tail: vec2f,
}

@vertex
fn sketch_vertex(@builtin(vertex_index) vertex: u32) -> Sketch {
    let fish = figure_at(vertex);
    return Sketch(
        fish.position,
        fish.place / vec2f(1.0, fish.body),
        vec4f(fish.shown[1], fish.body),
        vec4f(fish.shown[0] - fish.shown[1], fish.opacity),
        vec2f(fish.tail, fish.swing) / fish.body,
    );
}

// A software rasteriser waits on the longest chain of sums, so the colour and the outline do not depend on each other.
@fragment
fn sketch_fragment(fish: Sketch) -> @location(0) vec4f {
    let s = fish.place.x;
    let height = fish.place.y - fish.tail.y * s * s;
    let inside = max(profile(s) - abs(height), inside_tail(s, height, fish.tail.x));
    // The flank is brightest along its middle, and rounds off into the back, the belly and the tail.
    let rise = fish.place.y + 0.22;
    let round = select(saturate(rise * rise + s * s * 0.3), 0.45, s > WRIST);
    let eye = saturate((0.2 - abs(fish.place.y) - abs(8.0 * s - 0.88)) * fish.flank.w + 0.2);
    let shown = (fish.flank.rgb + round * fish.back.rgb) * (1.0 - 0.75 * eye);
    return premultiply(shown, saturate(inside * fish.flank.w + 0.5) * fish.back.w);
}

struct Fish {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) place: vec2f,
    // In pixels: its length, half the depth of its body and of its tail, and the tail's swing.
    @location(1) @interpolate(flat) shape: vec4f,
    // With the roll.
    @location(2) @interpolate(flat) back: vec4f,
    // With the strength of the bars.
    @location(3) @interpolate(flat) flank: vec4f,
    // With the opacity.
    @location(4) @interpolate(flat) fins: vec4f,
}

@vertex
fn fish_vertex(@builtin(vertex_index) vertex: u32) -> Fish {
    let fish = figure_at(vertex);
    return Fish(
        fish.position,
        fish.place,
        vec4f(fish.length, fish.body, fish.tail, fish.swing),
        vec4f(fish.shown[0], fish.roll),
        vec4f(fish.shown[1], fish.bars),
        vec4f(fish.shown[2], fish.opacity),
    );
}

@fragment
fn fish_fragment(fish: Fish) -> @location(0) vec4f {
    let s = fish.place.x;
    let height = above_spine(fish.place, fish.shape.w);
    let outline = profile(s) * fish.shape.y;
    let body = saturate(outline - abs(height) + 0.5);

    // One swept-back fin on the back, and a smaller one farther aft below.
    let aft = s - select(0.5, 0.33, height > 0.0);
    let blade = min(aft * 9.0, 1.5 - aft * 6.5) * select(0.3, 0.42, height > 0.0) * fish.shape.z;
    let fins = max(inside_tail(s, height, fish.shape.z), min(outline + blade - abs(height), 3.0 * blade));

    let bars = fish.flank.w * saturate((0.045 - abs(abs(s - 0.36) - 0.21)) * fish.shape.x + 0.5);
    let pupil = 0.16 * fish.shape.z;
    let eye = pupil - length(vec2f((s - 0.105) * fish.shape.x, height - 0.1 * fish.shape.y));
    let dark = max(bars, saturate(eye + 0.5) * saturate(1.6 * pupil - 0.3));
    let rise = clamp(height / max(outline, 0.5), -1.0, 1.0);
    let gill = saturate(1.0 - abs(s - 0.22 + 0.05 * rise * rise) * fish.shape.x);
    // A line of light runs along the flank, and the belly turns away from it.
    let gleam = saturate(1.0 - 2.5 * abs(rise - 0.05));
    let shading = 1.0 + 0.18 * gleam + 0.3 * min(rise, 0.0) - 0.2 * gill - 0.7 * dark;
    let skin = mix(fish.flank.rgb, fish.back.rgb, saturate(rise * 1.6 - 0.2 - 0.7 * fish.back.w + 0.3 * s)) * shading;
    return premultiply(mix(fish.fins.rgb, skin, body), max(body, 0.9 * saturate(fins + 0.5)) * fish.fins.w);
}
