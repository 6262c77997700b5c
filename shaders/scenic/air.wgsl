// The model of the air (Hillaire 2020), and where each table keeps what. Lengths are in kilometres.

const PLANET_RADIUS = 6360.0;
const AIR_HEIGHT = 100.0;
const EYE_HEIGHT = 0.3;
const GROUND_ALBEDO = 0.15;

const RAYLEIGH_SCATTERING = vec3f(5.802e-3, 13.558e-3, 33.1e-3);
const RAYLEIGH_HEIGHT = 8.0;
const MIE_SCATTERING = 3.996e-3;
const MIE_EXTINCTION = 4.44e-3;
const MIE_HEIGHT = 1.2;
const MIE_ASYMMETRY = 0.8;
const OZONE_ABSORPTION = vec3f(0.650e-3, 1.881e-3, 0.085e-3);
const OZONE_PEAK = 25.0;
const OZONE_REACH = 15.0;

// Reads a table whose first and last texels lie at 0 and 1.
fn look_up(table: texture_2d<f32>, blend: sampler, place: vec2f) -> vec3f {
    let size = vec2f(textureDimensions(table));
    return textureSampleLevel(table, blend, (place * (size - 1.0) + 0.5) / size, 0.0).rgb;
}

// Light that spans many orders of magnitude is kept as its fourth root, which fits half floats and
// interpolates well.
fn compress(light: vec3f) -> vec4f {
    return vec4f(sqrt(sqrt(light)), 1.0);
}

fn expand(root: vec3f) -> vec3f {
    return (root * root) * (root * root);
}

// The sine of the horizon's elevation, seen from a height.
fn horizon_rise(height: f32) -> f32 {
    return -sqrt(height * (2.0 * PLANET_RADIUS + height)) / (PLANET_RADIUS + height);
}

// The share of sunlight that reaches a height, when the sine of the sun's elevation is `rise`.
fn sunlight(transmittance: texture_2d<f32>, blend: sampler, height: f32, rise: f32) -> vec3f {
    let horizon = horizon_rise(height);
    let place = sqrt(max(vec2f((rise - horizon) / (1.0 - horizon), height / AIR_HEIGHT), vec2f(0.0)));
    return expand(look_up(transmittance, blend, place)) * step(horizon, rise);
}

// The sky table runs from the sun's bearing to the opposite one, and from the horizon to the
// zenith. Both are squared, for more texels where the colour changes fastest.
const SKY_SPAN = vec2f(PI, PI / 2.0);
