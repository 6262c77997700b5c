// A fish is a thin body in three dimensions. The vertex stage turns and lights it, and the fragment
// stage cuts its outline from one quad.

struct Looks {
    back: vec3f,
    flank: vec3f,
    fins: vec3f,
    // Half the depth of the body, as a share of its length.
    depth: f32,
    // From 0 for matt paint to 1 for a mirror.
    silver: f32,
    // The strength of its dark bars.
    bars: f32,
}

// In the order of `Species`.
fn looks_of(species: u32) -> Looks {
    switch species {
        case 1u: { return Looks(vec3f(0.55, 0.08, 0.04), vec3f(1.9, 0.62, 0.26), vec3f(1.1, 0.2, 0.22), 0.15, 0.25, 0.0); }
        case 2u: { return Looks(vec3f(1.0, 0.72, 0.03), vec3f(0.42, 0.7, 1.0), vec3f(1.3, 0.9, 0.04), 0.125, 0.5, 0.0); }
        case 3u: { return Looks(vec3f(0.03, 0.06, 0.07), vec3f(0.5, 0.56, 0.55), vec3f(0.06, 0.08, 0.08), 0.15, 0.9, 0.0); }
        case 4u: { return Looks(vec3f(1.3, 0.85, 0.04), vec3f(1.4, 1.2, 0.5), vec3f(1.3, 0.8, 0.03), 0.25, 0.1, 1.0); }
        default: { return Looks(vec3f(0.015, 0.075, 0.15), vec3f(0.42, 0.7, 0.86), vec3f(0.07, 0.12, 0.17), 0.095, 1.0, 0.0); }
    }
}

// Half the thickness of a body, as a share of its length.
const THICKNESS = 0.05;
// From the snout, where the tail fin begins.
const WRIST = 0.78;
const TAIL_SWING = 0.075;
// The normal of a flank that throws the sun at the viewer, and the tightness of that highlight.
const FLASH_NORMAL = vec3f(0.0, -0.56, 0.828);
const POLISH = 34.0;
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
    @location(5) @interpolate(flat) fins: vec3f,
}

@vertex
fn fish_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) places: vec4f,
    @location(1) pose_before: vec4f,
    @location(2) pose_now: vec4f,
    @location(3) body_length: f32,
    @location(4) distances: vec2f,
    // Alarm, character and species.
    @location(5) traits: vec4f,
) -> Fish {
    let centre = on_screen(mix(places.xy, places.zw, sea.blend), distances.y);
    let pose = mix(pose_before, pose_now, sea.blend);
    let looks = looks_of(u32(round(traits.z * 255.0)));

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
    let fin_depth = facing.x * (0.085 + 0.45 * looks.depth);
    // Seen square on, a tail's beat would hardly show, so some of it is drawn as if from above.
    let swing = TAIL_SWING * (abs(facing.y) + 0.45 * facing.x);
    let bend = swing * vec2f(2.2 * beat.y, beat.x - 2.2 * beat.y);

    let drawn = max(body_length, SMALLEST * view.pixel);
    let size = drawn * vec2f(max(foreshortened, 2.4 * THICKNESS), 1.0);
    let pixel = view.pixel / size;
    let corner = quad_corner(index);
    let reach = max(1.35 * half_depth, fin_depth) + 0.6 * pixel.y;
    // The quad is sheared to follow the tail, which leaves less of it empty.
    let place = vec2f(0.5 + corner.x * (0.5 + 0.5 * pixel.x), corner.y * reach + max(corner.x, 0.0) * swing * beat.x);
    let world = centre + along * (0.42 - place.x) * size.x + across * place.y * size.y;

    let murk = gloom(centre);
    let water = water_at(murk);
    let sun = sun_on(centre);
    let normal = side * sign(side.z);
    let flash = exp(POLISH * (dot(normal, FLASH_NORMAL) - 1.0));
    // A silver flank mirrors the water above or below it; a painted one takes the light that there is.
    let diffuse = (0.55 * sun + 0.5 * water + 0.13 * sea.colours.sun.rgb) * (0.7 + 0.6 * traits.y);
    let mirrored = water_at(0.8 * murk + 0.4 * normal.y + 0.14 * (traits.y - 0.5)) * 0.8 + 0.24 * sun + 0.15 * sea.colours.sun.rgb;
    let glow = sea.colours.glow.rgb * traits.x * traits.x;
    let glint = (sun + 0.1 * sea.colours.sun.rgb) * flash * (0.25 + 4.5 * looks.silver * looks.silver);
    let flank = looks.flank * mix(diffuse, mirrored, looks.silver) + glint + glow;
    let distance = distances.x;
    return Fish(
        to_clip(world),
        place,
        vec4f(bend, half_depth, fin_depth),
        vec4f(1.0 / pixel, 1.0 + 0.3 * beat.y * beat.y, body_length * body_length / (drawn * drawn)),
        vec4f(develop(through_water(looks.back * diffuse + 0.1 * glint + 0.3 * glow, water, distance)), 0.36 + 0.4 * pose.z),
        vec4f(develop(through_water(flank, water, distance)), looks.bars),
        develop(through_water(looks.fins * diffuse + 0.15 * glint + 0.7 * glow, water, distance)),
    );
}

@fragment
fn fish_fragment(fish: Fish) -> @location(0) vec4f {
    let s = fish.place.x;
    let height = fish.place.y - s * s * (fish.shape.x + s * fish.shape.y);
    let sharpness = fish.scale.xy;

    // A blunt head, the deepest part a third of the way back, and a narrow wrist.
    let t = saturate(s / (WRIST + 0.06));
    let profile = sqrt(t) * (1.0 - t) * (1.55 + t * (4.1 - 3.9 * t)) + 0.14 * t;
    let outline = profile * fish.shape.z;
    let body = saturate(min((outline - abs(height)) * sharpness.y, min(s, WRIST + 0.06 - s) * sharpness.x) + 0.5);

    let spread = (s - WRIST) * fish.scale.z / (1.0 - WRIST);
    let fork = (0.48 + 0.52 * abs(height) / (fish.shape.w + 1e-3) - spread) * 0.13 * sharpness.x;
    let tail = min((min(spread, 1.0) * fish.shape.w - abs(height)) * sharpness.y, fork);
    // One swept-back fin on the back, and a smaller one farther aft below.
    let aft = s - select(0.5, 0.3, height > 0.0);
    let blade = min(aft * 9.0, 1.25 - aft * 5.0) * select(0.3, 0.45, height > 0.0) * fish.shape.w;
    let fins = 0.85 * saturate(max(tail, min(outline + blade - abs(height), blade) * sharpness.y) + 0.5);

    let rise = height / (outline + 0.005);
    var skin = mix(fish.flank.rgb * (1.0 + 0.22 * min(rise, 0.0)), fish.back.rgb, saturate((rise - fish.back.w) * 1.9 + 0.5));
    let eye = vec2f(s - 0.085, height - 0.1 * fish.shape.z);
    var dark = fish.flank.w * saturate((0.045 - abs(abs(s - 0.36) - 0.21)) * sharpness.x + 0.5);
    if HIGH_QUALITY {
        dark = max(dark, saturate((0.022 - length(eye)) * sharpness.y + 0.4) * saturate(0.04 * sharpness.y - 0.3));
    }
    skin *= 1.0 - 0.6 * dark;
    return premultiply(mix(fish.fins, skin, body), max(body, fins) * fish.scale.w);
}
