// The three tables of the sky: transmittance and multiple scattering once, the sky as the sun moves.

struct SunUniform {
    // In radians.
    elevation: f32,
    // The sun's illuminance above the air.
    exposure: f32,
}

@group(1) @binding(0) var<uniform> sun: SunUniform;
@group(1) @binding(1) var blend: sampler;
@group(1) @binding(2) var transmittance: texture_2d<f32>;
@group(1) @binding(3) var multiple: texture_2d<f32>;

const TRANSMITTANCE_STEPS = 64;
const MULTIPLE_STEPS = 20;
const SKY_STEPS = 32;
// The directions that multiple scattering gathers from: above the horizon, below it, and around.
const RAYS_UP = 8;
const RAYS_DOWN = 5;
const RAYS_AROUND = 5;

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

@fragment
fn transmittance_fragment(cover: Cover) -> @location(0) vec4f {
    let place = table_place(cover) * table_place(cover);
    let height = AIR_HEIGHT * place.y;
    let ray = ray_from(height, mix(horizon_rise(height), 1.0, place.x), false);
    var depth = vec3f(0.0);
    for (var index = 0; index < TRANSMITTANCE_STEPS; index++) {
        let pace = stride(ray, index, TRANSMITTANCE_STEPS);
        depth += medium_at(height_along(ray, pace.x)).extinction * pace.y;
    }
    return compress(exp(-depth));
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
}

// The light that arrives along a ray. `toward_sun` is the cosine of its angle to the sun. For the
// eye, scattering has its true directions and all its orders; otherwise it is even, and single.
fn gather(ray: Ray, sun_rise: f32, toward_sun: f32, steps: i32, for_eye: bool) -> Gathered {
    var phases = vec2f(1.0 / (4.0 * PI));
    if for_eye {
        // Rayleigh's, and Cornette and Shanks's for haze.
        let g = MIE_ASYMMETRY;
        let lobe = 2.0 * (1.0 - g * g) / (2.0 + g * g) * pow(1.0 + g * g - 2.0 * g * toward_sun, -1.5);
        phases *= 0.75 * (1.0 + toward_sun * toward_sun) * vec2f(1.0, lobe);
    }
    var gathered = Gathered(vec3f(0.0), vec3f(0.0));
    var clearness = vec3f(1.0);
    for (var index = 0; index < steps; index++) {
        let pace = stride(ray, index, steps);
        let height = height_along(ray, pace.x);
        let rise = (ray.radius * sun_rise + pace.x * toward_sun) / (PLANET_RADIUS + height);
        let medium = medium_at(height);
        let scattering = medium.rayleigh * phases.x + medium.mie * phases.y;
        var source = sunlight(transmittance, blend, height, rise) * scattering;
        if for_eye {
            source += scattered_again(height, rise) * (medium.rayleigh + medium.mie);
        }
        // The step dims its own light. Thin air needs the series, as 1 - exp(-x) rounds to nothing.
        let depth = medium.extinction * pace.y;
        let passed = exp(-depth);
        let weight = clearness * pace.y * select((1.0 - passed) / depth, 1.0 - depth / 2.0, depth < vec3f(0.01));
        gathered.light += source * weight;
        gathered.feedback += (medium.rayleigh + medium.mie) * weight;
        clearness *= passed;
    }
    if ray.lands {
        let rise = (ray.radius * sun_rise + ray.reach * toward_sun) / PLANET_RADIUS;
        gathered.light += clearness * sunlight(transmittance, blend, 0.0, rise) * max(rise, 0.0) * GROUND_ALBEDO / PI;
    }
    return gathered;
}

@fragment
fn multiple_fragment(cover: Cover) -> @location(0) vec4f {
    let place = table_place(cover);
    let squeezed = mix(SQUEEZED_RANGE.x, SQUEEZED_RANGE.y, place.x);
    let sun_rise = min(TWILIGHT_RISE + TWILIGHT_WIDTH * squeezed / (1.0 - abs(squeezed)), 1.0);
    let height = AIR_HEIGHT * place.y * place.y;
    let horizon = horizon_rise(height);
    var mean = Gathered(vec3f(0.0), vec3f(0.0));
    for (var index = 0; index < (RAYS_UP + RAYS_DOWN) * RAYS_AROUND; index++) {
        // Rays crowd toward the horizon, where twilight comes from.
        let ring = index / RAYS_AROUND;
        let lands = ring >= RAYS_UP;
        let rings = f32(select(RAYS_UP, RAYS_DOWN, lands));
        let share = (f32(select(ring, ring - RAYS_UP, lands)) + 0.5) / rings;
        let span = select(1.0, -1.0, lands) - horizon;
        let rise = horizon + span * share * share;
        let bearing = PI * (f32(index - ring * RAYS_AROUND) + 0.5) / f32(RAYS_AROUND);
        let level = sqrt(max((1.0 - rise * rise) * (1.0 - sun_rise * sun_rise), 0.0));
        let toward_sun = rise * sun_rise + level * cos(bearing);
        let gathered = gather(ray_from(height, rise, lands), sun_rise, toward_sun, MULTIPLE_STEPS, false);
        let weight = abs(span) * share / (rings * f32(RAYS_AROUND));
        mean.light += gathered.light * weight;
        mean.feedback += gathered.feedback * weight;
    }
    // Every further order returns the same share of the last: a geometric series.
    return compress(mean.light / (1.0 - mean.feedback));
}

@fragment
fn sky_fragment(cover: Cover) -> @location(0) vec4f {
    let angles = table_place(cover) * table_place(cover) * SKY_SPAN;
    let toward_sun = sin(angles.y) * sin(sun.elevation) + cos(angles.y) * cos(sun.elevation) * cos(angles.x);
    let ray = ray_from(EYE_HEIGHT, sin(angles.y), false);
    return vec4f(gather(ray, sin(sun.elevation), toward_sun, SKY_STEPS, true).light * sun.exposure, 1.0);
}
