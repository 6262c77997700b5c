// A whale shark that now and then glides over the flat sea, out of the haze and into it again. It
// takes no part in the rules.

// Also in `surface.rs`.
const GIANT_SEGMENTS = 16.0;
// Visits in the period of the water's pattern, and the share of the time that they last.
const GIANT_VISITS = 4.0;
const GIANT_STAY = 0.4;
// In world pixels.
const GIANT_LENGTH = 400.0;
// In body lengths: how far its fins reach to each side, and the squares that hold a spot each.
const GIANT_REACH = 0.25;
const SPOT_SPACING = 0.017;

struct Giant {
    @builtin(position) position: vec4f,
    // In body lengths: back from the nose, and to one side.
    @location(0) place: vec2f,
    // The haze in front of it, and how much of it shows.
    @location(1) haze: vec4f,
    // The colour of its spots, and the phase of the pulse that runs down them.
    @location(2) @interpolate(flat) spots: vec4f,
}

@vertex
fn giant_vertex(@builtin(vertex_index) vertex: u32) -> Giant {
    let visits = sea.phases.y * GIANT_VISITS - 0.15;
    let lot = hash4(u32(visits + GIANT_VISITS) % u32(GIANT_VISITS) + 7u);
    // From -1 to 1 along a straight course, and beyond that between visits.
    let progress = 2.0 * fract(visits) / GIANT_STAY - 1.0;
    let bearing = (lot.x - 0.5) * min(panorama().y, 1.0);
    let abeam = vec2f(sin(bearing), -cos(bearing));
    let side = normalize(abeam + 0.9 * (lot.y - 0.5) * vec2f(-abeam.y, abeam.x));
    let forward = vec2f(-side.y, side.x) * sign(lot.z - 0.5);

    let place = vec2f(f32(vertex / 2u) / GIANT_SEGMENTS, (f32(vertex % 2u) * 2.0 - 1.0) * GIANT_REACH);
    let beat = TAU * (11.0 * sea.phases.x - 0.7 * place.x);
    let sway = (0.006 + 0.06 * place.x * place.x * place.x) * sin(beat);
    let along = panorama().x * 2.0 * progress + GIANT_LENGTH * (0.5 - place.x);
    let ground = (0.85 + 0.15 * lot.w) * panorama().x * abeam + forward * along + side * GIANT_LENGTH * (place.y + sway);
    let screen = screen_at(ground);
    let there = saturate(4.0 * (1.0 - abs(progress)));
    return Giant(
        screen_to_clip(screen) * distance_at(screen) * f32(there > 0.0),
        place,
        vec4f(haze_at(screen) + 0.26 * develop(sea.colours.fringe.rgb), there * smoothstep(HORIZON, -0.3, screen.y)),
        vec4f(develop(2.5 * sea.colours.bloom.rgb + 0.08), 13.0 * sea.phases.x),
    );
}

// The union of two shapes, each given by the depth inside it, with a fillet where they meet.
fn welded(first: f32, second: f32) -> f32 {
    let overlap = saturate(1.0 - 50.0 * abs(first - second));
    return max(first, second) + 0.005 * overlap * overlap;
}

@fragment
fn giant_fragment(giant: Giant) -> @location(0) vec4f {
    let along = giant.place.x;
    let aside = abs(giant.place.y);
    let pixel = length(vec2f(dpdx(giant.place.y), dpdy(giant.place.y))) + 1e-5;
    let girth = sqrt(saturate(along * 11.0) * (2.0 - saturate(along * 11.0))) * (0.009 + (0.062 + 0.09 * min(along, 0.25)) * (1.0 - smoothstep(0.2, 0.92, along)));
    let trunk = min(girth - aside, 0.95 - along);
    let pectoral = min(0.55 * (along - 0.2 - 4.0 * aside * aside), 0.335 - 0.3 * aside + 2.4 * aside * aside - along);
    let pelvic = min(0.5 * (along - 0.52 - 13.0 * aside * aside), 0.615 + 0.2 * aside - along);
    let tail = min(0.5 * (along - 0.86 - 16.0 * aside * aside), 0.935 + 0.6 * aside - along);
    let inside = welded(trunk, max(pectoral, max(pelvic, tail)));

    let squares = giant.place / SPOT_SPACING + vec2f(0.0, 0.5 * floor(along / SPOT_SPACING));
    let lot = hash4(cell_seed(vec2i(floor(squares))) + 1u);
    let from_spot = SPOT_SPACING * (length(fract(squares) - 0.3 - 0.4 * lot.xy) - 0.07 - 0.15 * lot.z);
    let pulse = 0.6 + 0.4 * sin(TAU * (giant.spots.a - 1.5 * along));
    let spot = coverage(from_spot, pixel) * saturate(90.0 * inside) * pulse * (0.4 + 0.6 * lot.w);
    // The sea below lights its outline, and the moon its back.
    let rim = saturate(1.0 - 80.0 * inside);
    let back = saturate(trunk / (girth + 0.01));
    let shown = giant.haze.rgb * (0.8 + 0.5 * back * (2.0 - back)) + giant.spots.rgb * (spot + 0.42 * rim * rim + 0.1 * back);
    return premultiply(shown, 0.93 * giant.haze.a * coverage(-inside, pixel));
}
