// A fish is a thin body in three dimensions. The vertex stage turns and lights it, and the fragment
// stage cuts its outline from one triangle.

// Half the thickness of a body, as a share of its length.
const THICKNESS = 0.05;
// From the snout, where the tail fin begins.
const WRIST = 0.74;
// How far ahead of the snout its triangle begins.
const APEX = 0.55;
const TAIL_SWING = 0.075;
// The normal of a flank that throws the sun at the viewer, and the tightness of that highlight.
const FLASH_NORMAL = vec3f(0.0, -0.56, 0.828);
const POLISH = 24.0;
// Fish are veiled less than their distance would have it, or half of a school would vanish.
const HAZINESS = 0.6;
// Painted fish take on this much of the water's colour and this much more haze, or they would look pasted on.
const PAINT_TINT = 0.3;
const PAINT_HAZE = 0.1;
// Below this length in pixels, a fish is drawn fainter instead of smaller.
const SMALLEST = 5.0;

struct Fish {
    @builtin(position) position: vec4f,
    // In lengths: from the snout, and toward the back.
    @location(0) place: vec2f,
    // The spine is off the axis by x s² + y s³. Then the body's half depth, and the fins'.
    @location(1) @interpolate(flat) shape: vec4f,
    // Pixels in a length, along and across; then the tail's foreshortening, and the opacity.
    @location(2) @interpolate(flat) scale: vec4f,
    // With the height of the line between back and flank.
    @location(3) @interpolate(flat) back: vec4f,
    // With the strength of the bars.
    @location(4) @interpolate(flat) flank: vec4f,
    // With the slope of the fork in the tail.
    @location(5) @interpolate(flat) fins: vec4f,
}

// The developed colours of the back, the flank and the fins.
fn light_fish(record: Record, looks: Looks, flank_normal: vec3f) -> mat3x3f {
    let murk = gloom(record.place);
    let water = water_at(murk);
    let sun = sun_on(record.place) * (0.25 + record.sunlit);
    // Against the bright water near the sun, or deep in its school, a silver fish is a silhouette.
    let buried = smoothstep(0.22, 0.36, record.distance);
    // A few catch the light even in the shade.
    let fleck = 2.6 * max(0.35 - record.character, 0.0);
    let lit = smoothstep(0.16, 0.3, murk) * (0.3 + fleck + 1.9 * record.sunlit * record.sunlit) * (1.0 - buried);
    let shade = mix(0.65 + 0.7 * record.sunlit, lit, looks.silver);
    // A silver flank mirrors the water above or below it; a painted one takes the light that there is.
    let reflected = water_at(0.28 + 0.4 * murk + 0.5 * flank_normal.y + 0.14 * (record.character - 0.5));
    let white = sea.colours.sun.rgb * mix(vec3f(1.0), sea.colours.hue.rgb, 0.4);
    let mirrored = 1.5 * reflected + 0.3 * water + (0.3 * sun + 0.27 * white) * (0.35 + 0.65 * record.sunlit);
    let paint = 1.0 - looks.silver;
    let filtered = mix(vec3f(1.0), water / max(water.r, max(water.g, water.b)), PAINT_TINT * paint);
    let diffuse = (0.55 * sun + 0.35 * water + 0.19 * sea.colours.sun.rgb) * filtered * (0.7 + 0.6 * record.character);
    let flash = exp(POLISH * (dot(flank_normal, FLASH_NORMAL) - 1.0)) * (0.1 + 6.0 * looks.silver * looks.silver);
    // A weak flash is the water's colour, since a weak white one would be grey.
    let whiteness = saturate(0.3 * flash);
    let tint = mix(sqrt(sea.colours.hue.rgb), vec3f(1.0), whiteness);
    let glint = (sun + 0.22 * sea.colours.sun.rgb) * tint * flash * (1.0 - 0.8 * buried);
    let glow = sea.colours.glow.rgb * record.alarm * record.alarm * (0.25 + record.character * record.character);
    let back = looks.back * diffuse * shade + 0.06 * water + 0.1 * glint + 0.3 * glow;
    let flank = looks.flank * mix(diffuse, mirrored, looks.silver) * shade + 0.2 * looks.silver * water + glint + glow;
    let fins = looks.fins * diffuse * shade * shade + 0.1 * water + 0.3 * glint + 0.7 * glow;
    let haze = HAZINESS * record.distance + PAINT_HAZE * paint;
    return mat3x3f(
        develop(through_water(back, water, haze)),
        develop(through_water(flank, water, haze)),
        develop(through_water(fins, water, haze)),
    );
}

@vertex
fn fish_vertex(@builtin(vertex_index) vertex: u32) -> Fish {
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
    let fin_depth = facing.x * (0.105 + 0.4 * looks.depth);
    // Seen square on, a tail's beat would hardly show, so some of it is drawn as if from above.
    let swing = TAIL_SWING * (abs(facing.y) + 0.45 * facing.x);
    let bend = swing * vec2f(2.2 * beat.y, beat.x - 2.2 * beat.y);

    let drawn = max(record.length, SMALLEST * view.pixel);
    let size = drawn * vec2f(max(foreshortened, 2.4 * THICKNESS), 1.0);
    let pixel = view.pixel / size;
    // The apex lies ahead of the snout, and the base follows the tail.
    let corner = vertex % 3u;
    let flare = select(1.14, 1.5, HIGH_QUALITY) * half_depth + 0.6 * pixel.y;
    let reach = max((1.0 + APEX) * flare, fin_depth + 0.6 * pixel.y);
    let base = vec2f(1.0 + 0.5 * pixel.x, swing * beat.x + select(reach, -reach, corner == 1u));
    let place = select(base, vec2f(-APEX, 0.0), corner == 0u);
    let world = record.place + along * (0.42 - place.x) * size.x + across * place.y * size.y;

    let shown = light_fish(record, looks, side * sign(side.z));
    let opacity = record.length * record.length / (drawn * drawn);
    return Fish(
        to_clip(world),
        place,
        vec4f(bend, half_depth, fin_depth),
        vec4f(1.0 / pixel, (1.0 + 0.2 * beat.y * beat.y) / (1.0 - WRIST), opacity),
        vec4f(shown[0], 0.05 + 0.7 * pose.z),
        vec4f(shown[1], looks.bars),
        vec4f(shown[2], 0.48 / (fin_depth + 1e-3)),
    );
}

// A blunt head, the deepest part a third of the way back, and a narrow wrist. It peaks near 1.
fn profile(s: f32) -> f32 {
    let t = saturate(s * (1.0 / (WRIST + 0.06)));
    return sqrt(t) * (1.0 - t) * (1.55 + t * (4.1 - 3.9 * t)) + 0.14 * t;
}

// A body and a forked tail in two colours. `height` is from the spine.
fn sketch_fish(fish: Fish, s: f32, height: f32) -> vec4f {
    let body = s * inverseSqrt(abs(s) + 0.16) * (3.9 - 4.7 * s) * fish.shape.z;
    let tail = (s - WRIST + 0.04) * fish.scale.z * fish.shape.w;
    let fork = 0.5 * (WRIST + 0.14 - s + 0.27 * abs(height) * fish.fins.w);
    let inside = max(body - abs(height), min(tail - abs(height), fork));
    let backness = max(height * (2.0 / fish.shape.z) - fish.back.w, 0.0) + max(1.8 * s - 1.25, 0.0);
    let shown = mix(fish.flank.rgb, fish.back.rgb, min(backness, 1.0));
    return premultiply(shown, saturate(inside * fish.scale.y + 0.5) * fish.scale.w);
}

@fragment
fn fish_fragment(fish: Fish) -> @location(0) vec4f {
    let s = fish.place.x;
    let height = fish.place.y - s * s * (fish.shape.x + s * fish.shape.y);
    if !HIGH_QUALITY {
        return sketch_fish(fish, s, height);
    }
    let sharpness = fish.scale.xy;
    let outline = profile(s) * fish.shape.z;
    let body = saturate(min((outline - abs(height)) * sharpness.y, min(s, WRIST + 0.06 - s) * sharpness.x) + 0.5);

    // Inside the fins, in pixels: first the forked tail.
    let spread = (s - WRIST) * fish.scale.z;
    let fork = (0.52 + abs(height) * fish.fins.w - spread) * 0.16 * sharpness.x;
    let tail = min(((0.1 + spread) * fish.shape.w - abs(height)) * sharpness.y, fork);
    // One swept-back fin on the back, and a smaller one farther aft below.
    let aft = s - select(0.48, 0.28, height > 0.0);
    let blade = min(aft * 9.0, 1.25 - aft * 5.0) * select(0.26, 0.4, height > 0.0) * fish.shape.w;
    let fins = max(tail, min(outline + blade - abs(height), blade) * sharpness.y);

    let bars = fish.flank.w * saturate((0.045 - abs(abs(s - 0.36) - 0.21)) * sharpness.x + 0.5);
    let eye = 0.022 - length(vec2f(s - 0.085, height - 0.1 * fish.shape.z));
    let dark = max(bars, saturate(eye * sharpness.y + 0.4) * saturate(0.04 * sharpness.y - 0.3));
    let rise = height / (outline + 0.005);
    let shading = 1.0 + 0.2 * clamp(rise, -1.0, 0.0) - 0.6 * dark;
    let skin = mix(fish.flank.rgb, fish.back.rgb, saturate(rise * 1.7 - fish.back.w)) * shading;
    return premultiply(mix(fish.fins.rgb, skin, body), max(body, saturate(fins + 0.5)) * fish.scale.w);
}
