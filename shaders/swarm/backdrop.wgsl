// Far behind the chase, sheer drapes billow and catch its light. The vertices hold all but the
// profile of a fold, so they cost little more than a plain gradient.

// Of the noise, which drifts by whole periods while its phase turns once.
const DRAPE_PERIOD = vec2f(16.0);
// Threads in each fold of the near drape. They crowd toward its crest.
const DRAPE_THREADS = 13.0;

struct Drapes {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) colour: vec3f,
    // From `drape_at`. Only high quality has the far one.
    @location(1) @interpolate(linear) near: vec2f,
    @location(2) @interpolate(linear) far: vec2f,
}

// A count of folds along `across`, and how well they show, from 0 to 1. The drape follows the camera by
// the share `nearness`.
fn drape_at(place: vec2f, across: vec2f, nearness: f32) -> vec2f {
    let lens = swarm.lens;
    let seen = (place - lens.middle) * pow(lens.zoom, vec2f(-nearness)) + nearness * lens.focus - lens.parallax;
    // Each is cut from a different part of the noise.
    let cloth = seen + 9e3 * nearness;
    let time = swarm.phases.drapes * DRAPE_PERIOD;
    let swell = tiled_noise(cloth / 1500.0 + time * vec2f(1.0, 2.0), DRAPE_PERIOD);
    let ripple = tiled_noise(cloth / 800.0 + 0.5 * swell - time * vec2f(3.0, 1.0), DRAPE_PERIOD);
    // The noise alone leaves some folds straight.
    let swag = 0.42 * sin(cloth.x / 190.0 + 2.0 * swell);
    return vec2f(dot(cloth, across) + 1.25 * swell + 0.45 * ripple + swag, smoothstep(-0.8, 0.5, ripple - 0.5 * swell));
}

@vertex
fn backdrop_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) band: u32) -> Drapes {
    let share = vec2f(f32(vertex / 2u), f32(band + vertex % 2u)) / vec2f(textureDimensions(haze) - 1u);
    let place = 2.0 * share * swarm.lens.middle;
    let near = drape_at(place, vec2f(0.4, 1.0) / 370.0, 0.3);
    let centred = 2.0 * share - 1.0;
    let hue = smoothstep(-0.2, 1.0, sin(0.8 * near.x + place.x / 900.0 + TAU * swarm.phases.colours));
    let cloth = mix(swarm.colours.mist.rgb, swarm.colours.dusk.rgb, hue) * (0.006 + 0.055 * near.y * near.y);
    let night = (0.45 * swarm.colours.night.rgb + cloth) * (1.0 - 0.25 * dot(centred, centred));
    let glow = 0.04 * air_light(place);
    // The glow lies before the drapes, and keeps their folds from showing through the silk.
    let unveiled = vec2f(1.0, 1.0 - smoothstep(0.008, 0.07, max(glow.r, max(glow.g, glow.b))));
    let far = drape_at(place, vec2f(0.3, 1.0) / 300.0, 0.12);
    return Drapes(to_clip(place), develop(night + glow), near * unveiled, far * unveiled);
}

// A fold brightens toward its crest, and then turns away over `edge` of its width.
fn fold_light(across: f32, edge: f32) -> f32 {
    return min(across * across * across, (1.0 - across) / edge);
}

@fragment
fn backdrop_fragment(drapes: Drapes) -> @location(0) vec4f {
    let across = fract(drapes.near.x);
    var light = fold_light(across, 0.09);
    if HIGH_QUALITY {
        let thread = abs(2.0 * fract(DRAPE_THREADS * across * across) - 1.0);
        light *= 0.88 + 0.3 * thread * thread;
    }
    light = 1.0 + 0.7 * drapes.near.y * (light - 0.3);
    if HIGH_QUALITY {
        light += 0.2 * drapes.far.y * (fold_light(fract(drapes.far.x), 0.2) - 0.25);
    }
    return dither(drapes.colour * light, drapes.position.xy);
}
