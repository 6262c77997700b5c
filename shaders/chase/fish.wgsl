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

// In the order of `Species`: sardine, anthias, fusilier, jack, butterflyfish.
fn looks_of(species: u32) -> Looks {
    var all = array(
        Looks(vec3f(0.03, 0.07, 0.15), vec3f(0.54, 0.76, 0.9), vec3f(0.26, 0.44, 0.57), 0.1, 1.0, 0.0),
        Looks(vec3f(0.55, 0.08, 0.04), vec3f(1.9, 0.62, 0.26), vec3f(1.1, 0.2, 0.22), 0.15, 0.25, 0.0),
        Looks(vec3f(1.3, 0.85, 0.04), vec3f(0.4, 0.8, 1.2), vec3f(1.7, 1.15, 0.06), 0.125, 0.5, 0.0),
        Looks(vec3f(0.03, 0.06, 0.07), vec3f(0.5, 0.62, 0.66), vec3f(0.1, 0.2, 0.24), 0.15, 0.9, 0.0),
        Looks(vec3f(1.3, 0.85, 0.04), vec3f(1.4, 1.2, 0.5), vec3f(1.3, 0.8, 0.03), 0.25, 0.1, 1.0),
    );
    return all[species];
}

// Half the thickness of a body, as a share of its length.
const THICKNESS = 0.05;
// From the snout, where the tail fin begins.
const WRIST = 0.74;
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
    // With the slope of the fork in the tail.
    @location(5) @interpolate(flat) fins: vec4f,
}

// The developed colours of the back, the flank and the fins. `mood` is the alarm and the character.
fn light_fish(looks: Looks, place: vec2f, flank_normal: vec3f, distance: f32, mood: vec2f) -> mat3x3f {
    let murk = gloom(place);
    let water = water_at(murk);
    let sun = sun_on(place);
    // Against the bright water near the sun, or deep in its school, a silver fish is a silhouette.
    let lit = mix(0.14, 1.0, smoothstep(0.2, 0.42, murk)) * (1.0 - 0.9 * smoothstep(0.25, 0.58, distance));
    let shade = mix(1.0, lit, looks.silver);
    // A silver flank mirrors the water above or below it; a painted one takes the light that there is.
    let reflected = water_at(0.3 + 0.4 * murk + 0.5 * flank_normal.y + 0.14 * (mood.y - 0.5));
    let mirrored = 1.2 * reflected + 0.3 * water + 0.24 * sun + 0.19 * tinted_sun(place);
    let diffuse = (0.6 * sun + 0.5 * water + 0.14 * sea.colours.sun.rgb) * (0.7 + 0.6 * mood.y);
    let flash = exp(POLISH * (dot(flank_normal, FLASH_NORMAL) - 1.0)) * (0.25 + 5.5 * looks.silver * looks.silver);
    let glint = (sun + 0.13 * sea.colours.sun.rgb) * flash;
    let glow = sea.colours.glow.rgb * mood.x * mood.x;
    let back = looks.back * diffuse * shade + 0.06 * water + 0.1 * glint + 0.3 * glow;
    let flank = looks.flank * mix(diffuse, mirrored, looks.silver) * shade + 0.1 * water * (1.0 - shade) + glint + glow;
    let fins = looks.fins * diffuse * shade * shade + 0.1 * water + 0.3 * glint + 0.7 * glow;
    return mat3x3f(
        develop(through_water(back, water, distance)),
        develop(through_water(flank, water, distance)),
        develop(through_water(fins, water, distance)),
    );
}

// `fish.rs` explains each input.
@vertex
fn fish_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) places: vec4f,
    @location(1) pose_before: vec4f,
    @location(2) pose_now: vec4f,
    @location(3) body_length: f32,
    @location(4) distances: vec2f,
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
    let fin_depth = facing.x * (0.105 + 0.4 * looks.depth);
    // Seen square on, a tail's beat would hardly show, so some of it is drawn as if from above.
    let swing = TAIL_SWING * (abs(facing.y) + 0.45 * facing.x);
    let bend = swing * vec2f(2.2 * beat.y, beat.x - 2.2 * beat.y);

    let drawn = max(body_length, SMALLEST * view.pixel);
    let size = drawn * vec2f(max(foreshortened, 2.4 * THICKNESS), 1.0);
    let pixel = view.pixel / size;
    let corner = quad_corner(index);
    // Without fins on the back, the quad can narrow toward the head.
    let body_reach = select(1.05, 1.35, HIGH_QUALITY) * half_depth;
    let reach = select(body_reach, max(body_reach, fin_depth), HIGH_QUALITY || corner.x > 0.0) + 0.6 * pixel.y;
    // The quad is sheared to follow the tail, which leaves less of it empty.
    let shear = max(corner.x, 0.0) * swing * beat.x;
    let place = vec2f(0.5 + corner.x * (0.5 + 0.5 * pixel.x), corner.y * reach + shear);
    let world = centre + along * (0.42 - place.x) * size.x + across * place.y * size.y;

    let shown = light_fish(looks, centre, side * sign(side.z), distances.x, traits.xy);
    let opacity = body_length * body_length / (drawn * drawn);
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

@fragment
fn fish_fragment(fish: Fish) -> @location(0) vec4f {
    let s = fish.place.x;
    let sharpness = fish.scale.xy;
    let height = fish.place.y - s * s * (fish.shape.x + s * fish.shape.y);
    let outline = profile(s) * fish.shape.z;
    let body = saturate(min((outline - abs(height)) * sharpness.y, min(s, WRIST + 0.06 - s) * sharpness.x) + 0.5);

    // Inside the fins, in pixels: first the forked tail.
    let spread = (s - WRIST) * fish.scale.z;
    let fork = (0.52 + abs(height) * fish.fins.w - spread) * 0.16 * sharpness.x;
    var fins = min(((0.1 + spread) * fish.shape.w - abs(height)) * sharpness.y, fork);
    var dark = fish.flank.w * saturate((0.045 - abs(abs(s - 0.36) - 0.21)) * sharpness.x + 0.5);
    if HIGH_QUALITY {
        // One swept-back fin on the back, and a smaller one farther aft below.
        let aft = s - select(0.48, 0.28, height > 0.0);
        let blade = min(aft * 9.0, 1.25 - aft * 5.0) * select(0.26, 0.4, height > 0.0) * fish.shape.w;
        fins = max(fins, min(outline + blade - abs(height), blade) * sharpness.y);
        let eye = 0.022 - length(vec2f(s - 0.085, height - 0.1 * fish.shape.z));
        dark = max(dark, saturate(eye * sharpness.y + 0.4) * saturate(0.04 * sharpness.y - 0.3));
    }
    let rise = height / (outline + 0.005);
    let shading = 1.0 + 0.2 * clamp(rise, -1.0, 0.0) - 0.6 * dark;
    let skin = mix(fish.flank.rgb, fish.back.rgb, saturate(rise * 1.7 - fish.back.w)) * shading;
    return premultiply(mix(fish.fins.rgb, skin, body), max(body, saturate(fins + 0.5)) * fish.scale.w);
}
