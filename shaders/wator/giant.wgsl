// A whale shark that now and then glides over the flat sea, out of the haze and into it again. It
// takes no part in the rules.

// Also in `surface.rs`.
const GIANT_GRID = vec2f(32.0, 6.0);
// In world pixels: its length, and the radius of the patch of sea that lights each part of it.
const GIANT_LENGTH = 560.0;
const UNDERLIGHT_REACH = 42.0;
const UNDERLIGHT_TAPS = 6;
const GOLDEN_ANGLE = 2.39996;
// In body lengths.
const GIANT_BLUR = 0.005;
const SPOT_SPACING = 0.017;

struct Giant {
    @builtin(position) position: vec4f,
    // In body lengths: back from the nose, and to one side.
    @location(0) place: vec2f,
    // The haze in front of it, and how much of it shows.
    @location(1) haze: vec4f,
    @location(2) underlight: vec3f,
    @location(3) moonlight: vec3f,
}

fn glow_around(ground: vec2f) -> vec3f {
    let calm = ground + sea.camera.drift;
    let centre = calm + heave(swell(calm));
    var sum = vec3f(0.0);
    for (var tap = 0; tap < UNDERLIGHT_TAPS; tap++) {
        let angle = GOLDEN_ANGLE * f32(tap);
        let reach = UNDERLIGHT_REACH * sqrt((f32(tap) + 0.5) / f32(UNDERLIGHT_TAPS));
        sum += textureSampleLevel(glow, wrapping, sea_uv(centre + reach * direction_of(angle)), 0.0).rgb;
    }
    return sum / f32(UNDERLIGHT_TAPS);
}

@vertex
fn giant_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Giant {
    let progress = sea.visit.w;
    let lot = sea.visit.xyz;
    let bearing = (lot.x - 0.5) * min(panorama(sea.camera).y, 1.0);
    let abeam = vec2f(sin(bearing), -cos(bearing));
    let side = normalize(abeam + 0.9 * (lot.y - 0.5) * vec2f(-abeam.y, abeam.x));
    let forward = vec2f(-side.y, side.x) * select(-1.0, 1.0, lot.z > 0.5);

    // The mesh widens only for the great fins.
    let node = 2.0 * grid_vertex(vertex, strip, GIANT_GRID) - 1.0;
    let back = 0.5 + 0.5 * node.x;
    let place = vec2f(back, node.y * max(0.105, 0.24 - 0.85 * abs(back - 0.37)));
    let beat = TAU * (7.0 * sea.phases.x - 0.7 * back);
    let sway = (0.008 + 0.075 * back * back * back) * sin(beat);
    let along = panorama(sea.camera).x * 1.5 * progress + GIANT_LENGTH * (0.5 - back);
    let ground = 0.9 * panorama(sea.camera).x * abeam + forward * along + side * GIANT_LENGTH * (place.y + sway);
    let screen = screen_at(ground);
    let nearness = nearness_at(sea.camera, screen);
    let there = smoothstep(0.0, 0.35, 1.0 - abs(progress));
    return Giant(
        screen_to_clip(screen) / nearness,
        place,
        vec4f(haze_at(screen) + 0.13 * develop(sea.colours.fringe.rgb), there * smoothstep(HORIZON_NEARNESS, CLEAR_NEARNESS, nearness)),
        glow_around(ground) * clearness(screen),
        develop(ramp(0.75, bloom_row(0.5))) * (0.8 + 0.25 * wave(2.0 * back - 9.0 * sea.phases.x)),
    );
}

// The union of two shapes, each given by the depth inside it, with a fillet where they meet.
fn welded(first: f32, second: f32) -> f32 {
    let overlap = saturate(1.0 - 50.0 * abs(first - second));
    return max(first, second) + 0.005 * overlap * overlap;
}

// Rows of spots, which follow its girth.
fn spots_at(place: vec2f, girth: f32) -> f32 {
    let skin = vec2f(place.x + 2.5 * place.y * place.y, place.y * 0.1 / (0.03 + max(girth, 0.03))) / SPOT_SPACING;
    let lot = hash4(cell_seed(vec2i(floor(skin))) + 1u);
    let offset = fract(skin) - 0.3 - 0.4 * lot.xy;
    return saturate(1.5 - dot(offset, offset) * (18.0 + 50.0 * lot.z)) * (0.2 + 0.8 * lot.w);
}

@fragment
fn giant_fragment(giant: Giant) -> @location(0) vec4f {
    let along = giant.place.x;
    let aside = abs(giant.place.y);
    let girth = sqrt(saturate(along * 11.0) * (2.0 - saturate(along * 11.0))) * (0.009 + (0.062 + 0.09 * min(along, 0.25)) * (1.0 - smoothstep(0.2, 0.92, along)));
    let trunk = min(girth - aside, 0.95 - along);
    let pectoral = min(0.55 * (along - 0.2 - 4.0 * aside * aside), 0.335 - 0.3 * aside + 2.4 * aside * aside - along);
    let pelvic = min(0.5 * (along - 0.52 - 13.0 * aside * aside), 0.615 + 0.2 * aside - along);
    let tail = min(0.5 * (along - 0.86 - 16.0 * aside * aside), 0.935 + 0.6 * aside - along);
    let inside = welded(trunk, max(pectoral, max(pelvic, tail)));

    // The sea's light wraps round its flanks and shines through its fins. The moon picks out its back.
    let thickness = saturate(trunk / (girth + 0.012));
    let flank = (1.0 - thickness) * (1.0 - thickness);
    let spots = spots_at(giant.place, girth) * saturate(3.0 * thickness + 0.25);
    let rim = saturate(1.0 - 110.0 * inside);
    let moonlit = giant.moonlight * (spots + 0.17 * thickness * thickness + 0.42 * rim);
    let shown = giant.haze.rgb * (0.7 + 0.3 * thickness) + giant.underlight * (0.08 + 0.6 * flank) + moonlit;
    return premultiply(shown, giant.haze.a * (0.9 + 0.1 * saturate(3.0 * thickness)) * smoothstep(-0.4 * GIANT_BLUR, 0.6 * GIANT_BLUR, inside));
}
