// Moves the shoal on by a generation. A swimmer is born where its kind is in the grid, swims with the
// wave there, and goes out when its kind has left or its few seconds are up.

@group(1) @binding(3) var shoal: texture_2d<u32>;
@group(1) @binding(4) var fine: texture_2d<f32>;
@group(1) @binding(5) var flow: texture_2d<f32>;

const BIRTHPLACE_TRIES = 16u;
// The highest place on the screen where one is born.
const FARTHEST_BIRTH = select(-0.5, -0.65, HIGH_QUALITY);
// In world pixels: larger cells than this do not make a swimmer faster.
const LONGEST_STRIDE = 8.0;

// The share of the way to its due presence that a swimmer goes in a generation. Only the young wax.
const FADING = 0.13;
// Where no wave passes, swimmers follow this.
const CURRENT = vec2f(0.008, 0.003);

// How a swimmer takes to the sea at one place.
struct Urge {
    // From 0 where it cannot stay to 1.
    welcome: f32,
    // It stays whole until the welcome is this many times less than full.
    tenacity: f32,
    ardour: f32,
    // In cells a generation.
    speed: f32,
    // How far eddies turn it from its wave's way, in radians, and the share of a turn that it makes in a generation.
    wheeling: f32,
    agility: f32,
    wave: vec2f,
}

fn urge_at(row: f32, keenness: f32, place: vec2f) -> Urge {
    let uv = sea_uv(place);
    let densities = textureSampleLevel(fine, wrapping, uv, 0.0).zw;
    let around = textureSampleLevel(flow, wrapping, uv, 0.0);
    let fish = saturate(densities.x);
    let meals = saturate(densities.y);
    let wave = around.xy;
    let wake = around.w;
    // There is no wave in the heart of a broad bloom, or where two meet.
    let carried = smoothstep(0.02, 0.2, length(wave));
    if row < sea.first_rows.x {
        let fresh = wake * wake * wake;
        let welcome = (0.01 + fresh * (0.12 + 0.88 * meals * meals)) * (1.0 - smoothstep(0.65, 0.95, fish));
        // The keenest keep up with the front, and the rest are left to cool and curl behind it.
        let speed = 0.06 + 0.62 * keenness * saturate(2.0 * meals) * saturate(1.0 - fish);
        return Urge(welcome, 40.0, fresh * (0.5 + 0.3 * meals + 0.3 * saturate(3.0 * fish)), speed, 0.2 + 0.9 * (1.0 - fresh), 0.06, wave);
    }
    if row < sea.first_rows.y {
        let fright = smoothstep(0.05, 0.8, wake);
        let welcome = smoothstep(0.0, 0.16, max(fish, around.z)) * (1.0 - smoothstep(-0.1, 0.45, max(meals, 0.5 * fright) - fish));
        return Urge(welcome, 4.0, fright, (0.1 + 0.16 * keenness + 0.17 * fright) * (0.4 + 0.6 * carried), 0.95 - 0.4 * carried - 0.25 * fright, 0.12, wave);
    }
    if row < sea.first_rows.z {
        return Urge(smoothstep(0.25, 0.7, meals) * (1.0 - smoothstep(0.55, 0.9, fish)) * carried, 4.0, meals, 0.44 + 0.14 * keenness - 0.42 * fish, 0.25, 0.06, wave);
    }
    return Urge(saturate(0.15 + fish + meals), 2.0, meals, 0.05, 0.5, 0.05, wave);
}

// Anywhere that the view shows. Far water holds more, since it is more water.
fn any_place(seed: u32) -> vec2f {
    let lot = vec2f(hash(seed), hash(seed + 1u));
    if sea.is_planet > 0.5 {
        // The eye sees the inside of the tube at the back of the ring, its top at the sides, and its outside in front.
        let turns = vec2f(lot.x, 0.5 - 0.16 * cos(TAU * lot.x) + 0.5 * lot.y);
        return longer_first(turns + generation.phases.zw) * sea.cells * sea.cell_width;
    }
    let screen = vec2f(2.1 * lot.x - 1.05, mix(FARTHEST_BIRTH, 1.1, lot.y * (0.4 + 0.6 * lot.y)));
    return ground_at(screen) + generation.drift;
}

fn way_at(place: vec2f, urge: Urge) -> vec2f {
    // Each turns a whole number of times before the clock starts again.
    let eddies = sin(vec2f(dot(place, vec2f(0.014, 0.008)), dot(place, vec2f(-0.006, 0.017))) + TAU * generation.lives * vec2f(0.25, -0.375));
    let angle = urge.wheeling * (eddies.x + eddies.y);
    let way = normalize(urge.wave + CURRENT);
    return way * cos(angle) + vec2f(-way.y, way.x) * sin(angle);
}

@fragment
fn steering_fragment(cover: Cover) -> @location(0) vec4u {
    let texel = vec2u(cover.position.xy);
    let row = cover.position.y;
    let keenness = traits_of(texel).x;
    let lives = lives_of(shoal, texel);
    let life = fract(lives);
    var swimmer = swimmer_in(shoal, texel);

    if life < generation.ageing {
        swimmer = Swimmer();
        for (var attempt = 0u; attempt < BIRTHPLACE_TRIES; attempt++) {
            let seed = scramble(cell_seed(vec2i(texel)) + u32(lives) * BIRTHPLACE_TRIES + attempt);
            let place = any_place(seed);
            let urge = urge_at(row, keenness, place);
            if urge.welcome > hash(seed + 2u) {
                swimmer = Swimmer(place, way_at(place, urge), 0.0, urge.ardour);
                break;
            }
        }
    }
    // One that found no birthplace has no heading, and sits this life out.
    if all(swimmer.heading == vec2f(0.0)) {
        return vec4u(0u);
    }

    let urge = urge_at(row, keenness, swimmer.place);
    let way = way_at(swimmer.place, urge);
    // One that is turned sharply has run into others, and goes out rather than join a heap.
    let unhindered = smoothstep(0.55, 0.9, dot(swimmer.heading, way));
    swimmer.heading = normalize(mix(swimmer.heading, way, urge.agility));
    swimmer.place += swimmer.heading * urge.speed * min(sea.cell_width, LONGEST_STRIDE);
    let present = saturate(urge.tenacity * urge.welcome) * unhindered;
    let rate = select(FADING, FADING * smoothstep(0.3, 0.1, life), present > swimmer.presence);
    swimmer.presence = min(mix(swimmer.presence, present, rate), smoothstep(0.0, 0.15, 1.0 - life - generation.ageing));
    swimmer.ardour = mix(swimmer.ardour, urge.ardour, 0.15);
    return pack_swimmer(swimmer);
}
