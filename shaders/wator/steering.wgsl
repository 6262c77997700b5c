// Moves the shoal on by a generation. A swimmer is born where its kind is in the grid, swims with the
// wave there, and goes out when its kind has left or its few seconds are up.

@group(1) @binding(4) var shoal: texture_2d<u32>;
@group(1) @binding(5) var fine: texture_2d<f32>;
@group(1) @binding(6) var flow: texture_2d<f32>;

// The least nearness at which one is born.
const FARTHEST_BIRTH = select(0.75, 0.55, HIGH_QUALITY);
// In world pixels: larger cells than this do not make a swimmer faster.
const LONGEST_STRIDE = 8.0;
// The share of its life that a swimmer takes to come or to go. The eye follows sharks, so they take longer.
const FADE = 0.1;
const SLOW_FADE = 0.15;
// Where no wave passes, swimmers follow this.
const CURRENT = vec2f(0.008, 0.003);

// The fields at one place.
struct Waters {
    fish: f32,
    meals: f32,
    wake: f32,
    wave: vec2f,
    // From 0 where there is no wave, as in the heart of a broad bloom or where two meet, to 1.
    carrying: f32,
    fanning: f32,
}

fn waters_at(place: vec2f) -> Waters {
    let uv = sea_uv(place);
    let densities = saturate(textureSampleLevel(fine, wrapping, uv, 0.0).zw);
    let around = textureSampleLevel(flow, wrapping, uv, 0.0);
    // In empty water the flow is too faint for its fanning to mean anything.
    let fanning = around.z * saturate(2.0 * (densities.x + around.w));
    return Waters(densities.x, densities.y, around.w, around.xy, smoothstep(0.02, 0.2, length(around.xy)), fanning);
}

// How a swimmer takes to those waters.
struct Urge {
    // The chance that it is born there, and whether it can stay.
    welcome: f32,
    stays: bool,
    ardour: f32,
    // In cells a generation.
    speed: f32,
    // How far eddies turn it from its wave's way, in radians, and the share of a turn that it makes in a generation.
    wheeling: f32,
    agility: f32,
    fade: f32,
}

// Embers are shed by a front, and left to cool and curl behind it.
fn ember_urge(here: Waters, keenness: f32) -> Urge {
    let fresh = here.wake * here.wake * here.wake;
    let welcome = (0.001 + fresh * (0.05 + 0.9 * here.meals * here.meals)) * (1.0 - smoothstep(0.4, 0.7, here.fish));
    let warmth = fresh * (0.55 + 0.45 * here.meals);
    let speed = 0.08 + 0.4 * keenness * saturate(2.0 * here.meals) * (1.0 - here.fish);
    return Urge(welcome, here.fish < 0.85, warmth, speed, 0.2 + 0.9 * (1.0 - fresh), 0.06, FADE);
}

// Fish mill about in calm water, and bolt before a front until it takes them.
fn fish_urge(here: Waters, keenness: f32) -> Urge {
    let fright = smoothstep(0.05, 0.8, here.wake);
    let safety = here.fish - max(here.meals, 0.5 * fright);
    let welcome = smoothstep(0.0, 0.06, here.fish) * smoothstep(-0.05, 0.1, safety) * (1.0 - 0.6 * fright);
    let speed = (0.14 + 0.2 * keenness + 0.13 * fright) * (0.6 + 0.4 * here.carrying);
    return Urge(welcome, here.fish > 0.002 && safety > -0.3, fright, speed, 0.95 - 0.25 * here.carrying - 0.25 * fright, 0.12, FADE);
}

// Sharks slow down among fish, and so keep to the front. They go before two fronts can pile them up.
fn shark_urge(here: Waters, keenness: f32) -> Urge {
    let welcome = smoothstep(0.3, 0.7, here.meals) * (1.0 - smoothstep(0.5, 0.8, here.fish)) * smoothstep(0.03, 0.2, here.fish) * here.carrying;
    let speed = 0.52 + 0.16 * keenness - 0.4 * here.fish;
    return Urge(welcome, here.meals > 0.25 && here.fish > 0.015 && here.carrying > 0.15 && here.fanning > -0.5, here.meals, speed, 0.25, 0.06, SLOW_FADE);
}

fn urge_of(kind: u32, here: Waters, keenness: f32) -> Urge {
    switch kind {
        case EMBER: { return ember_urge(here, keenness); }
        case FISH: { return fish_urge(here, keenness); }
        default: { return shark_urge(here, keenness); }
    }
}

// Anywhere that the view shows. Far water holds more, since it is more water.
fn any_place(seed: u32) -> vec2f {
    let lot = vec2f(hash(seed), hash(seed + 1u));
    if sea.is_planet > 0.5 {
        // The eye sees the inside of the tube at the back of the ring, its top at the sides, and its outside in front.
        let turns = vec2f(lot.x, 0.5 - 0.16 * wave(lot.x + 0.25) + 0.5 * lot.y);
        return longer_first((turns + generation.phases.zw) * LAPS) * sea.cells * sea.cell_width;
    }
    let camera = generation.camera;
    let across = 2.1 * lot.x - 1.05;
    let down = mix(screen_with(camera, across, FARTHEST_BIRTH).y, 1.1, lot.y * (0.7 + 0.3 * lot.y));
    return ground_at(camera, vec2f(across, down)) + camera.drift;
}

fn way_at(place: vec2f, wave: vec2f, wheeling: f32, whim: f32) -> vec2f {
    // Each turns a whole number of times before the clock starts again.
    let eddies = waves((place * mat2x2f(0.0022, 0.0013, -0.00095, 0.0027) + generation.lives * vec2f(0.25, -0.375)).xyxy);
    let angle = wheeling * (eddies.x + eddies.y + 0.7 * (whim - 0.5));
    return normalize(rotate(wave + CURRENT, waves(angle / TAU + vec4f(0.25, 0.0, 0.0, 0.0)).xy));
}

@fragment
fn steering_fragment(cover: Cover) -> @location(0) vec4u {
    let texel = vec2u(cover.position.xy);
    let traits = traits_of(texel);
    let time_left = 1.0 - fract(lives_of(texel)) - generation.ageing;
    var swimmer = swimmer_in(shoal, texel);

    // One that is not there tries a new birthplace each generation.
    let is_unborn = swimmer.presence == 0.0;
    let seed = scramble(cell_seed(vec2i(texel)) + bitcast<u32>(generation.lives));
    let place = select(swimmer.place, any_place(seed), is_unborn);
    let here = waters_at(place);
    let urge = urge_of(kind_of(texel), here, traits.keenness);
    let way = way_at(place, here.wave, urge.wheeling, traits.whim);
    // The shoal stays even: more are born where a wave fans out, and some go out where it closes in.
    if is_unborn {
        let has_time = time_left > 1.5 * urge.fade;
        if !has_time || urge.welcome * clamp(0.45 + 2.0 * here.fanning, 0.25, 1.0) <= hash(seed + 2u) {
            return vec4u(0u);
        }
        swimmer = Swimmer(place, way, 0.0, urge.ardour);
    }
    let stays = urge.stays && here.fanning > -0.3 - 1.1 * traits.size;

    swimmer.heading = normalize(mix(swimmer.heading, way, urge.agility));
    swimmer.place += swimmer.heading * urge.speed * min(sea.cell_width, LONGEST_STRIDE);
    swimmer.presence = saturate(min(swimmer.presence + select(-1.0, 1.0, stays) * generation.ageing / urge.fade, time_left / urge.fade));
    swimmer.ardour = mix(swimmer.ardour, urge.ardour, 0.15);
    return pack_swimmer(swimmer);
}
