// The swimmers' shapes, from above. Outlines are depths inside a shape, in body lengths.

const THREAD_SUPPLENESS = 0.08;
// In pixels, for each square root of its length in pixels, so that the nearest stay fine.
const THREAD_GIRTH = 0.12;
const SHARK_SHADOW = 0.075;

struct Body {
    @builtin(position) position: vec4f,
    // In body lengths: back from the nose, and to one side.
    @location(0) place: vec2f,
    // A colour and an opacity.
    @location(1) @interpolate(flat) paint: vec4f,
    // The two terms of the spine's bend, and the pixels in a body length.
    @location(2) @interpolate(flat) pose: vec3f,
    @location(3) @interpolate(flat) kind: u32,
}

// How far a place is to one side of the bent spine.
fn from_spine(body: Body, suppleness: f32) -> f32 {
    let along = body.place.x;
    return abs(body.place.y - suppleness * along * along * mix(1.5 * body.pose.x, body.pose.y, along));
}

// Light that partly adds to what is below, so that a crowd glows.
fn luminous(shown: vec3f, opacity: f32, hiding: f32) -> vec4f {
    return premultiply(shown, opacity) * vec4f(1.0, 1.0, 1.0, hiding);
}

// A head that trails off into a hair.
fn thread_shape(thread: Body) -> vec4f {
    let along = thread.place.x;
    let girth = THREAD_GIRTH * sqrt(thread.pose.z) * saturate(9.0 * along) * (1.0 - along);
    let covered = saturate(0.75 + girth - from_spine(thread, THREAD_SUPPLENESS) * thread.pose.z) * saturate(0.5 + 3.0 * girth);
    return luminous(thread.paint.rgb, thread.paint.a * covered * saturate(12.0 * along) * (1.0 - along), 0.4);
}

fn fish_shape(fish: Body) -> vec4f {
    let along = fish.place.x;
    let trunk = 0.8 * along * (0.84 - along) * (1.0 - 0.75 * along);
    let aside = from_spine(fish, 0.09);
    let tail = min(0.6 * (along - 0.74), 2.0 * (0.92 + 0.6 * min(aside, 0.12) - along));
    let covered = saturate(0.5 + (max(trunk, tail) - aside) * fish.pose.z);
    return luminous(fish.paint.rgb, fish.paint.a * covered * saturate(1.3 - 0.8 * along), 0.8);
}

// White-hot behind the head, with fins like gauze, and cooling to its tail as a wake does.
fn shark_shape(shark: Body) -> vec4f {
    let along = shark.place.x;
    // A wave runs down it, so that it is never straight.
    let arch = along - 0.25;
    let beside = shark.place.y - arch * arch * (0.6 * shark.pose.x * (1.1 - along) + 0.3 * shark.pose.y * along);
    let aside = abs(beside);
    let left = 1.0 - along;
    let shoulder = saturate(along / 0.3);
    let girth = 0.056 * shoulder * (2.0 - shoulder) * saturate(1.62 * left - 0.16) + 0.007;
    let trunk = min(girth - aside, min(2.0 * along, 0.9 - along));
    let pectoral = min(0.7 * (along - 0.22 - aside * (0.15 + 3.6 * aside)), 0.325 + 0.42 * aside - along);
    let pelvic = min(0.5 * (along - 0.52 - 1.7 * aside), 0.615 + 0.3 * aside - along);
    // From above, the tail's long upper lobe lies to the side that it is beating from.
    let lobe = aside * (1.7 + 0.7 * sign(beside) * shark.pose.y);
    let tail = min(0.45 * (along - 0.8 - lobe), 0.7 * (0.885 + 0.58 * lobe - along));
    let inside = max(max(trunk, pectoral), max(pelvic, tail));
    let back = saturate(20.0 * trunk);
    let cooled = saturate(0.9 * along + 0.45 * (1.0 - back));
    let shown = shark.paint.rgb * (1.0 - cooled * vec3f(0.03, 0.5, -0.25)) + back * back * left * left * 0.7 * shark.paint.g;
    let solidity = mix(0.75, 1.0, saturate(0.5 + 0.4 * trunk * shark.pose.z)) * saturate(0.55 + left);
    let covered = solidity * saturate(0.5 + inside * shark.pose.z);
    // A shadow parts it from the threads around it.
    let shadow = saturate(1.0 + inside / SHARK_SHADOW) * saturate(8.0 * left);
    return premultiply(shown, shark.paint.a * covered) + vec4f(0.0, 0.0, 0.0, 0.65 * shark.paint.a * shadow * shadow * (1.0 - covered));
}

fn mote_shape(mote: Body) -> vec4f {
    let offset = 2.0 * mote.place - vec2f(1.0, 0.0);
    let spread = dot(offset, offset);
    return luminous(mote.paint.rgb, mote.paint.a * saturate(1.0 - spread) / (1.0 + 6.0 * spread), 1.0);
}

@fragment
fn thread_fragment(body: Body) -> @location(0) vec4f {
    return thread_shape(body);
}

@fragment
fn fish_fragment(body: Body) -> @location(0) vec4f {
    return fish_shape(body);
}

@fragment
fn shark_fragment(body: Body) -> @location(0) vec4f {
    return shark_shape(body);
}

@fragment
fn mote_fragment(body: Body) -> @location(0) vec4f {
    return mote_shape(body);
}

@fragment
fn any_fragment(body: Body) -> @location(0) vec4f {
    switch body.kind {
        case THREAD: { return thread_shape(body); }
        case FISH: { return fish_shape(body); }
        case SHARK: { return shark_shape(body); }
        default: { return mote_shape(body); }
    }
}
