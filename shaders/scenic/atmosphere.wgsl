// The three tables of the sky: transmittance and multiple scattering once, the sky as the sun moves.
// One shader makes them all, so that the march through the air is compiled once.

// As `atmosphere.rs` numbers them.
const TRANSMITTANCE = 0u;
const MULTIPLE = 1u;
const SKY = 2u;

struct TableUniform {
    // The sine of the sun's elevation.
    sun_rise: f32,
    // The sun's illuminance above the air.
    exposure: f32,
    table: u32,
}

@group(1) @binding(0) var<uniform> wanted: TableUniform;
@group(1) @binding(1) var blend: sampler;
@group(1) @binding(2) var transmittance: texture_2d<f32>;
@group(1) @binding(3) var multiple: texture_2d<f32>;

const TRANSMITTANCE_STEPS = 40;
const MULTIPLE_STEPS = 20;
const SKY_STEPS = 28;
// The directions that multiple scattering gathers from: above the horizon, below it, and around.
const RAYS_UP = 8.0;
const RAYS_DOWN = 5.0;
const RAYS_AROUND = 5.0;

// The multiple-scattering table spends its columns on twilight: the sine of the sun's elevation at
// its densest, the width of that part, and the ends of the squeezed range.
const TWILIGHT_RISE = -0.08;
const TWILIGHT_WIDTH = 0.25;
const SQUEEZED_RANGE = vec2f(-0.56, 0.8121);

// Where this fragment is in its table, from 0 at the first texel to 1 at the last.
fn table_place(cover: Cover) -> vec2f {
    return (cover.position.xy - 0.5) / (round(cover.position.xy / cover.uv) - 1.0);
}

struct Medium {
    rayleigh: vec3f,
    mie: f32,
    extinction: vec3f,
}

fn medium_at(height: f32) -> Medium {
    let rayleigh = RAYLEIGH_SCATTERING * exp(-height / RAYLEIGH_HEIGHT);
    let haze = exp(-height / MIE_HEIGHT);
    let ozone = OZONE_ABSORPTION * max(1.0 - abs(height - OZONE_PEAK) / OZONE_REACH, 0.0);
    return Medium(rayleigh, MIE_SCATTERING * haze, rayleigh + MIE_EXTINCTION * haze + ozone);
}

struct Ray {
    radius: f32,
    // The sine of its elevation.
    rise: f32,
    // To the top of the air, or to the ground.
    reach: f32,
    lands: bool,
}

fn ray_from(height: f32, rise: f32, lands: bool) -> Ray {
    let radius = PLANET_RADIUS + height;
    let climb = select(AIR_HEIGHT, 0.0, lands) - height;
    let root = sqrt(max(radius * radius * rise * rise + climb * (2.0 * radius + climb), 0.0));
    return Ray(radius, rise, max(select(root, -root, lands) - radius * rise, 0.0), lands);
}

fn height_along(ray: Ray, distance: f32) -> f32 {
    let radius = sqrt(ray.radius * ray.radius + distance * (2.0 * ray.radius * ray.rise + distance));
    return max(radius - PLANET_RADIUS, 0.0);
}

// The middle and the length of a step. They lengthen along the ray: even steps would stride over
// the dense air near its start.
fn stride(ray: Ray, index: i32, steps: i32) -> vec2f {
    let share = (f32(index) + 0.5) / f32(steps);
    return ray.reach * share * vec2f(share, 2.0 / f32(steps));
}

fn scattered_again(height: f32, sun_rise: f32) -> vec3f {
    let squeezed = (sun_rise - TWILIGHT_RISE) / (abs(sun_rise - TWILIGHT_RISE) + TWILIGHT_WIDTH);
    let column = (squeezed - SQUEEZED_RANGE.x) / (SQUEEZED_RANGE.y - SQUEEZED_RANGE.x);
    return expand(look_up(multiple, blend, vec2f(column, sqrt(height / AIR_HEIGHT))));
}

struct Gathered {
    light: vec3f,
    // The share of an even glow of the air that comes back along the ray.
    feedback: vec3f,
    // The ray's transmittance.
    clearness: vec3f,
}

// A ray to gather light along, and its share of a texel.
struct Sight {
    ray: Ray,
    sun_rise: f32,
    // The cosine of its angle to the sun.
    toward_sun: f32,
    weight: f32,
}

// For the eye, scattering has its true directions and all its orders; otherwise it is even, and single.
fn gather(sight: Sight, steps: i32, for_eye: bool) -> Gathered {
    let ray = sight.ray;
    let toward_sun = sight.toward_sun;
    // Rayleigh's phase function, and Cornette and Shanks's for haze.
    let g = MIE_ASYMMETRY;
    let nearness = inverseSqrt(1.0 + g * g - 2.0 * g * toward_sun);
    let lobe = 2.0 * (1.0 - g * g) / (2.0 + g * g) * nearness * nearness * nearness;
    let phases = select(vec2f(1.0), 0.75 * (1.0 + toward_sun * toward_sun) * vec2f(1.0, lobe), for_eye) / (4.0 * PI);
    var gathered = Gathered(vec3f(0.0), vec3f(0.0), vec3f(1.0));
    for (var index = 0; index < steps; index++) {
        let pace = stride(ray, index, steps);
        let height = height_along(ray, pace.x);
        let rise = (ray.radius * sight.sun_rise + pace.x * toward_sun) / (PLANET_RADIUS + height);
        let medium = medium_at(height);
        let scattering = medium.rayleigh * phases.x + medium.mie * phases.y;
        let sunlit = sunlight(transmittance, blend, height, rise);
        // Until its table is made, a blank one stands in for multiple scattering.
        let source = sunlit * scattering + scattered_again(height, rise) * (medium.rayleigh + medium.mie);
        // The step dims its own light. Thin air needs the series, as 1 - exp(-x) rounds to nothing.
        let depth = medium.extinction * pace.y;
        let passed = exp(-depth);
        let weight = gathered.clearness * pace.y * select((1.0 - passed) / depth, 1.0 - depth / 2.0, depth < vec3f(0.01));
        gathered.light += source * weight;
        gathered.feedback += (medium.rayleigh + medium.mie) * weight;
        gathered.clearness *= passed;
    }
    let rise = (ray.radius * sight.sun_rise + ray.reach * toward_sun) / PLANET_RADIUS;
    let on_ground = sunlight(transmittance, blend, 0.0, rise) * max(rise, 0.0);
    gathered.light += gathered.clearness * on_ground * select(0.0, GROUND_ALBEDO / PI, ray.lands);
    return gathered;
}

fn transmittance_sight(place: vec2f) -> Sight {
    let height = AIR_HEIGHT * place.y * place.y;
    return Sight(ray_from(height, mix(horizon_rise(height), 1.0, place.x * place.x), false), 1.0, 0.0, 1.0);
}

fn multiple_sight(place: vec2f, index: i32) -> Sight {
    let squeezed = mix(SQUEEZED_RANGE.x, SQUEEZED_RANGE.y, place.x);
    let sun_rise = min(TWILIGHT_RISE + TWILIGHT_WIDTH * squeezed / (1.0 - abs(squeezed)), 1.0);
    let height = AIR_HEIGHT * place.y * place.y;
    let horizon = horizon_rise(height);
    // Rays crowd toward the horizon, where twilight comes from.
    let ring = floor((f32(index) + 0.5) / RAYS_AROUND);
    let lands = ring >= RAYS_UP;
    let rings = select(RAYS_UP, RAYS_DOWN, lands);
    let share = (select(ring, ring - RAYS_UP, lands) + 0.5) / rings;
    let span = select(1.0, -1.0, lands) - horizon;
    let rise = horizon + span * share * share;
    let bearing = PI * (f32(index) - ring * RAYS_AROUND + 0.5) / RAYS_AROUND;
    let level = sqrt(max((1.0 - rise * rise) * (1.0 - sun_rise * sun_rise), 0.0));
    let weight = abs(span) * share / (rings * RAYS_AROUND);
    return Sight(ray_from(height, rise, lands), sun_rise, rise * sun_rise + level * cos(bearing), weight);
}

fn sky_sight(place: vec2f) -> Sight {
    let angles = place * place * SKY_SPAN;
    let rise = sin(angles.y);
    let level = sqrt(max((1.0 - rise * rise) * (1.0 - wanted.sun_rise * wanted.sun_rise), 0.0));
    return Sight(ray_from(EYE_HEIGHT, rise, false), wanted.sun_rise, rise * wanted.sun_rise + level * cos(angles.x), 1.0);
}

@fragment
fn table_fragment(cover: Cover) -> @location(0) vec4f {
    let place = table_place(cover);
    let table = wanted.table;
    let rays = select(1, i32((RAYS_UP + RAYS_DOWN) * RAYS_AROUND), table == MULTIPLE);
    let steps = select(select(SKY_STEPS, MULTIPLE_STEPS, table == MULTIPLE), TRANSMITTANCE_STEPS, table == TRANSMITTANCE);
    var mean = Gathered(vec3f(0.0), vec3f(0.0), vec3f(0.0));
    for (var index = 0; index < rays; index++) {
        var sight = sky_sight(place);
        if table == TRANSMITTANCE {
            sight = transmittance_sight(place);
        } else if table == MULTIPLE {
            sight = multiple_sight(place, index);
        }
        let gathered = gather(sight, steps, table == SKY);
        mean.light += gathered.light * sight.weight;
        mean.feedback += gathered.feedback * sight.weight;
        mean.clearness = gathered.clearness;
    }
    if table == SKY {
        return vec4f(mean.light * wanted.exposure, 1.0);
    }
    // Every further order of scattering returns the same share of the last: a geometric series.
    return compress(select(mean.clearness, mean.light / (1.0 - mean.feedback), table == MULTIPLE));
}
