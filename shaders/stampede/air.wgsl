// What lies between the lights and the eye: the pool of the key, which follows the action as a spotlight
// would, and the haze of the room.

// The share of the key that strays outside its pool.
const SPILL = 0.035;
const VIGNETTE = 0.16;
// What passes close to the lens is large and quick, and would flicker if it were as bright as the rest.
const FOREGROUND_LIGHT = 0.45;
// The haze in front of the focus, and the most that it hides of what is far behind.
const NEAR_HAZE = 0.25;
const THICKEST_HAZE = 0.6;
// The share of the key that glows in the air, and where that is brightest on the screen, on the key's side.
const BLOOM = 0.0065;
const BLOOM_CENTRE = vec2f(0.25, 0.3);
// Haze passes red light best.
const BLOOM_TINT = vec3f(1.0, 0.7, 0.4);

struct Air {
    // The share of a surface's light that gets to the eye.
    passed: f32,
    // The light that the air adds.
    veil: vec3f,
}

// From the middle of the pool, in its radii.
fn in_pool(place: vec2f) -> vec2f {
    let offset = place - lens.pool.xy;
    let along = normalize(lens.forward.xy);
    return vec2f(dot(offset, vec2f(along.y, -along.x)), dot(offset, along)) / lens.pool.zw;
}

// It is two stops down at one radius.
fn pool_light(offset: vec2f) -> f32 {
    let away = dot(offset, offset);
    return SPILL + (1.0 - SPILL) / (1.0 + away * (0.6 + 3.0 * away));
}

fn air_before(place: vec3f) -> Air {
    let depth = depth_of(place);
    let on_screen = (lens.to_screen * vec4f(place, 1.0)).xy / depth;
    let off_axis = min(dot(on_screen, on_screen), 4.0);
    let vignette = 1.0 / (1.0 + VIGNETTE * off_axis * (1.0 + off_axis));
    let foreground = mix(FOREGROUND_LIGHT, 1.0, smoothstep(0.7, 0.95, depth / lens.focus));
    let haze = saturate(2.0 - 2.1 * lens.focus / depth);
    let from_bloom = on_screen - BLOOM_CENTRE * vec2f(sign(mood.key_place.x), 1.0);
    let bloom = 1.0 / (1.0 + 1.3 * dot(from_bloom, from_bloom));
    return Air(
        vignette * foreground * (1.0 - THICKEST_HAZE * haze),
        mood.haze.rgb * (mix(NEAR_HAZE, 1.0, haze) * vignette) + mood.key.rgb * BLOOM_TINT * (BLOOM * bloom * bloom * bloom),
    );
}

// The shares of the key, the sky and the fairy lights that show at a place.
fn showing(place: vec3f, air: Air) -> vec3f {
    return vec3f(lens.dimmer * pool_light(in_pool(place.xy)), 1.0, 1.0) * air.passed;
}
