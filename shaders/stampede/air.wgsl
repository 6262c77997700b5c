// What lies between the lights and the eye: the pool of the key, which follows the action as a spotlight
// would, the haze of the room, and the herd's dust.

// The share of the key that strays outside its pool.
const SPILL = 0.025;
const VIGNETTE = 0.16;
// What passes close to the lens is large and quick, and would flicker if it were as bright as the rest.
const FOREGROUND_LIGHT = 0.75;
// Outside the pool, props and hunters keep enough of the key to show their form.
const LEAST_KEY = 0.4;
// The haze in front of the focus, and the most that it hides of what is far behind.
const NEAR_HAZE = 0.25;
const THICKEST_HAZE = 0.3;
// Where the glare is brightest on the screen, on the key's side, and how fast it falls away each way.
const GLARE_CENTRE = vec2f(0.9, 1.1);
const GLARE_FALLOFF = vec2f(1.0, 0.95);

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
    return air_with_dust(place, 1.0);
}

fn air_with_dust(place: vec3f, dustiness: f32) -> Air {
    let depth = depth_of(place);
    let on_screen = (lens.to_screen * vec4f(place, 1.0)).xy / depth;
    let off_axis = min(dot(on_screen, on_screen), 4.0);
    let vignette = 1.0 / (1.0 + VIGNETTE * off_axis * (1.0 + off_axis));
    let foreground = mix(FOREGROUND_LIGHT, 1.0, smoothstep(0.7, 0.95, depth / lens.focus));
    let haze = saturate(2.0 - 2.1 * lens.focus / depth);
    let from_glare = (on_screen - GLARE_CENTRE * vec2f(sign(mood.key_place.x), 1.0)) * GLARE_FALLOFF;
    let glare = pow(1.0 + dot(from_glare, from_glare), -4.0);
    let room = (mood.haze.rgb * vignette + mood.glare.rgb * glare) * mix(NEAR_HAZE, 1.0, haze);
    let dust = dust_before(place, depth) * dustiness;
    return Air(
        vignette * foreground * (1.0 - THICKEST_HAZE * haze) * (1.0 - dust.a),
        room + dust.rgb * vignette,
    );
}

// The shares of the key, the sky and the fairy lights that show at a place.
fn showing(place: vec3f, air: Air) -> vec3f {
    return vec3f(gain_at(place) * pool_light(in_pool(place.xy)), 1.0, 1.0) * air.passed;
}
