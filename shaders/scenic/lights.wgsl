// The table that every layer is lit from, made each frame: the sky as it is seen, and a row of lights.

const LOW_CLOUD_HEIGHT = 2.6;
const HIGH_CLOUD_HEIGHT = 9.0;
// Film gives the sky more colour than a meter does.
const SKY_SATURATION = 1.25;
// Multiplies the top of the sky by day.
const HIGH_DAY_SKY = vec3f(0.62, 0.68, 0.78);
// A high sun is warmed, against the blue of the shade.
const HIGH_SUN = vec3f(1.12, 1.0, 0.76);
// What becomes of the afterglow's excess of red once the stars are out.
const LAST_LIGHT = vec3f(-0.66, 0.13, 0.0);
// The light of the whole sky is the mean of so many of its texels.
const SKY_SAMPLES = 6;

// What film would make of the sky's light.
fn grade(radiance: vec3f) -> vec3f {
    var colour = max(mix(vec3f(dot(radiance, LUMINANCE)), radiance, SKY_SATURATION), 0.4 * radiance);
    colour *= mix(vec3f(1.0), land.palette.twilight.rgb, land.dusk);
    // Dim light looks bluer (the Purkinje shift), which is much of the blue hour.
    let dimness = (0.2 * smoothstep_down(0.0, 0.12, land.sun_elevation) + 0.8 * smoothstep_down(-0.09, 0.0, land.sun_elevation))
        / (1.0 + 9.0 * colour.r * colour.r / (colour.b + 1e-4));
    colour *= mix(vec3f(1.0), vec3f(0.2, 1.15, 1.6), saturate(1.5 * dimness));
    // Under a starry sky, a horizon at full strength would be a pink stripe.
    colour += LAST_LIGHT * max(colour.r - colour.g, 0.0) * smoothstep(0.05, 0.8, land.darkness);
    // Left to the tone curve, which takes each channel alone, the sun's glow would turn lemon yellow.
    let warmth = saturate(1.0 - colour.b / (colour.r + 1e-4)) * land.dusk;
    colour *= vec3f(1.0, 1.0 - 0.2 * warmth, 1.0);
    return colour / (1.0 + 0.36 * colour.r) + vec3f(0.0, 0.0, 0.02) * warmth * min(colour.r, 3.0);
}

// Haze draws the light of a low sun toward one tint. It clears as night falls.
fn hazed(colour: vec3f, depth: f32) -> vec3f {
    let haze = land.palette.haze;
    let amount = haze.a * depth * (0.25 + 0.75 * land.dusk) * smoothstep(-0.11, -0.01, land.sun_elevation);
    return mix(colour, haze.rgb * dot(colour, vec3f(0.4, 0.45, 0.15)), amount);
}

// A texel of the sky, as it is seen.
fn seen_sky(texel: vec2f) -> vec3f {
    let rise = floor(texel.y) / (SKY_TEXELS.y - 1.0);
    // Airglow and moonlight, both brightest through the long path at the horizon.
    let low = 1.0 / (1.0 + 7.0 * SKY_SPAN.y * rise * rise);
    let night = vec3f(0.001, 0.0046, 0.023) + vec3f(0.022, 0.08, 0.18) * low * low;
    // A painter deepens the top of a daytime sky, which keeps the eye on the land.
    let deepening = mix(vec3f(1.0), HIGH_DAY_SKY, (1.0 - land.dusk) * smoothstep(0.2, 0.7, rise));
    let day = hazed(grade(textureLoad(sky_table, vec2i(texel), 0).rgb), 1.0 - 0.9 * smoothstep(0.3, 0.75, rise)) * deepening;
    return day + night * (land.darkness * (1.0 + 0.6 * land.moonlight));
}

// Sunlight at a height. The sun is a disc, and the hills are uneven, so it goes out gradually.
fn sun_at(height: f32) -> vec3f {
    let horizon = horizon_rise(height);
    let rise = sin(land.sun_elevation);
    let lifted = horizon + length(vec2f(max(rise - horizon, 0.0), 0.008));
    let clear = smoothstep(-0.02, 0.025, rise - horizon);
    return sunlight(transmittance, clamped, height, min(lifted, 1.0)) * clear * land.exposure / PI;
}

// The texel of the sky that a light takes one of its samples from.
fn sample_for(which: i32, index: i32) -> vec2f {
    let elevation = select(0.25, 0.9, index >= 3) * select(1.0, 0.45, which == FILL_LIGHT);
    var angles = vec2f((f32(index % 3) + 0.4) * 1.05, elevation);
    angles = select(angles, vec2f(0.3, 0.07), which == AFTERGLOW);
    angles = select(angles, vec2f(0.4, 0.7), which == HIGH_SKY);
    return sqrt(angles / SKY_SPAN) * (SKY_TEXELS - 1.0) + 0.5;
}

@fragment
fn lights_fragment(cover: Cover) -> @location(0) vec4f {
    let is_sky = cover.position.y < SKY_TEXELS.y;
    let which = select(i32(cover.position.x), -1, is_sky);
    // One loop serves both parts of the table, so that the grading is compiled once.
    let samples = select(SKY_SAMPLES, 1, is_sky || which == AFTERGLOW || which == HIGH_SKY);
    var sky = vec3f(0.0);
    for (var index = 0; index < samples; index++) {
        sky += seen_sky(select(sample_for(which, index), cover.position.xy, is_sky)) / f32(samples);
    }
    if samples == 1 {
        return vec4f(sky * select(1.0, smoothstep_down(-0.04, 0.02, land.sun_elevation), which == AFTERGLOW), 1.0);
    }
    // The eye discounts much of the blue of shade, and sees more by night than a camera would.
    sky = mix(vec3f(dot(sky, LUMINANCE)), sky, mix(0.55, 0.9, land.darkness)) * (1.5 + 0.9 * land.darkness);
    // Snow throws the light back up, and the air returns it.
    sky *= select(1.0 + 0.9 * land.snow * land.dusk, 1.0, which == CLOUD_SHADE);

    let moon = MOON_COLOUR * land.darkness * (0.3 + 0.7 * land.moonlight);
    var height = select(EYE_HEIGHT, LOW_CLOUD_HEIGHT, which == LOW_CLOUD_LIGHT);
    height = select(height, HIGH_CLOUD_HEIGHT, which == HIGH_CLOUD_LIGHT);
    let sun = hazed(sun_at(height), 0.9);
    let tint = sun / max(sun.r, 1e-4);
    // The disc is far brighter than a screen, so it is white until the air has dimmed it to red.
    let glow = smoothstep(0.0, 0.09, land.sun_elevation);
    let disc = mix(vec3f(7.0, 0.62, 0.16), tint * 14.0 + vec3f(0.0, 1.5, 1.0), glow);
    // Thick cloud keeps much of the sun off the land.
    let veil = 1.0 - 0.6 * smoothstep(0.6, 1.0, land.clouds);
    switch which {
        case KEY_LIGHT: { return vec4f(sun * veil * mix(HIGH_SUN, vec3f(1.0), land.dusk) + 0.24 * moon, 1.0); }
        case SKY_LIGHT, FILL_LIGHT, CLOUD_SHADE: { return vec4f(sky, 1.0); }
        case SUN_DISC: { return vec4f(disc, 1.0); }
        case GLARE: { return vec4f(0.055 * sun * veil, 1.0); }
        default: { return vec4f(sun + 0.13 * moon * vec3f(0.7, 0.85, 1.15), 1.0); }
    }
}
