// The plain of sand between the rocks, where the sun pools and the ripples above throw their net.

struct Sand {
    @builtin(position) position: vec4f,
    @location(0) shadow: vec3f,
    // What full sun adds to that.
    @location(1) sun: vec3f,
    // From the middle of the screen, and up from its bottom. Then the pixels below the crest, and the quick phase.
    @location(2) place: vec4f,
}

// Above the bottom of the screen: where the plain would meet the horizon, and where haze has all but hidden it.
const SAND_HORIZON = 330.0;
const SAND_HAZE = 200.0;
const POOL_WIDTH = 0.3;

@vertex
fn sand_vertex(@location(0) place: vec2f, @location(1) inset: f32, @location(3) distance: f32) -> Sand {
    let world = on_screen(place, distance);
    let water = water_at(gloom(world));
    let aside = (world.x - mix(sea.sun, sea.screen.x / 2.0, 0.5)) / (POOL_WIDTH * sea.screen.x);
    let pool = sea.daylight * (0.12 + exp(-aside * aside));
    let shallows = water_at(0.3);
    let shadow = develop(0.95 * water);
    let lit = develop(water + pool * sea.colours.sand.rgb * (1.35 * shallows + 0.24 * tinted_sun(world)));
    let on_plain = vec2f(place.x - sea.screen.x / 2.0, sea.screen.y - place.y);
    return Sand(to_clip(world), shadow, lit - shadow, vec4f(on_plain, inset / view.pixel, sea.quick_phase));
}

fn shade_sand(sand: Sand) -> vec4f {
    let height = min(sand.place.y, SAND_HAZE);
    let plane = vec2f(sand.place.x, 1500.0) / (SAND_HORIZON - height);
    let clear = 1.0 - height / SAND_HAZE;
    let dunes = wave(0.55 * plane.y + 0.21 * plane.x + 0.2 * wave(0.37 * plane.x));
    var light = 0.66 + 0.1 * dunes;
    if HIGH_QUALITY {
        let net = plane * vec2f(1.7, 1.25);
        let ripples = wave(7.0 * plane.y + 2.2 * plane.x + 0.9 * dunes + 0.3 * wave(1.9 * plane.x));
        let dapple = caustics(net, sand.place.w) + 0.6 * caustics(1.7 * net.yx + 0.3 * dunes, sand.place.w);
        light += clear * (0.07 * ripples + 0.7 * dapple - 0.15);
    } else {
        light += 0.09 * clear * wave(3.1 * plane.y - 0.9 * plane.x + 0.6 * dunes);
    }
    // Haze takes the far edge, and the foreground's shade the near one.
    return dither(sand.shadow + sand.sun * light * clear * clear * (7.4 + clear * (7.2 * clear - 14.2)), sand.position.xy);
}

@fragment
fn sand_crest_fragment(sand: Sand) -> @location(0) vec4f {
    return shade_sand(sand) * saturate(sand.place.z);
}

@fragment
fn sand_fragment(sand: Sand) -> @location(0) vec4f {
    return shade_sand(sand);
}
