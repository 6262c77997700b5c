// What the screen adds to the magnified glow: a white-hot line along each crest, and a dust of
// plankton that twinkles wherever the water is lit. The dust is a pattern, so thousands of grains
// cost no more than one.

// In world pixels: the square that holds one grain, a grain's radius, and how far the dust sways.
const DUST_SQUARE = 6.0;
const DUST_RADIUS = 1.3;
const DUST_SWAY = 30.0;
// The eye would pick out rows that were level.
const DUST_SLANT = vec2f(0.848, 0.53);
// How often a grain lights in the quick phase's period.
const TWINKLES = 14.0;
const DUST_TINT = vec3f(1.0, 2.8, 2.8);
// A glow with less blue than this has no dust.
const EMPTY_WATER = 0.16;
const CREST_FINENESS = 9.0;
const PIERCING = 1.8;
const WHITE_HEAT = vec3f(0.0, 0.22, 0.02);

// A place on the screen in the dust's squares, and the dust's clock.
fn dust_place(world: vec2f) -> vec3f {
    let sway = DUST_SWAY * waves(sea.phases.x + vec4f(0.0, 0.25, 0.0, 0.0)).xy;
    return vec3f(rotate(world + sway, DUST_SLANT) / DUST_SQUARE, TWINKLES * sea.phases.x);
}

// How much detail the pixels can hold.
fn resolved_detail() -> f32 {
    return saturate(1.5 - 0.4 * view.pixel);
}

// Every pixel runs this, so a product's fraction stands in for a true hash.
fn dust_at(place: vec3f) -> f32 {
    let square = floor(place.xy);
    let own = fract((square.x + 0.371 * square.y) * (0.1137 * square.y + 0.0713 * square.x + 0.31));
    let lot = fract(own * vec3f(17.0, 59.0, 1.0) + vec3f(0.0, 0.0, place.z));
    let radius = DUST_RADIUS / DUST_SQUARE;
    let offset = place.xy - square - radius - lot.xy * (1.0 - 2.0 * radius);
    let flare = 2.0 * lot.z - 1.0;
    return saturate(1.0 - dot(offset, offset) * (1.0 / (radius * radius))) * (flare * flare * (flare * flare));
}

// What the dust adds to `soft`, a texel of the glow.
fn sparkle(soft: vec4f, place: vec3f) -> vec3f {
    return (0.8 * soft.rgb + DUST_TINT * max(soft.b - EMPTY_WATER, 0.0)) * dust_at(place);
}

// The brightest light pierces haze and shade best. Dimmed evenly, gold would turn to mud.
fn piercing(shown: vec3f, clearness: f32) -> vec3f {
    return shown * (1.0 + shown * (PIERCING * saturate(1.0 - clearness))) * clearness;
}

// That texel with the line of its crest, which `detail` fades. `clearness` is how much reaches the eye.
fn crested(soft: vec4f, detail: f32, clearness: f32) -> vec3f {
    let crest = saturate(1.0 - CREST_FINENESS * abs(soft.a - 0.5));
    let strength = detail * clearness * (1.0 + PIERCING * saturate(1.0 - clearness));
    return piercing(soft.rgb, clearness) + (soft.rgb + WHITE_HEAT * soft.r) * (crest * crest * soft.r * strength);
}
