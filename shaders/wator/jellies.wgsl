// Jellyfish, which come out of the haze, rise through the open water, and fade. They take no part in the rules.
//
// Each is a bundle of ribbons: tentacles, then frilled arms, then the bell. Lengths are in radii of the bell.

// Also in `surface.rs`: the quads along a ribbon, and the ribbons.
const JELLY_GRID = select(vec2u(16u, 8u), vec2u(32u, 16u), HIGH_QUALITY);
const ARMS = select(2u, 4u, HIGH_QUALITY);
const BELL = JELLY_GRID.y - 1u;
const TENTACLES = BELL - ARMS;
const TENTACLE_LENGTH = 6.0;
const ARM_LENGTH = 4.0;
const ARM_WIDTH = select(0.27, 0.21, HIGH_QUALITY);
// The bell's radius in world pixels, for the farthest and the nearest.
const BELL_RADII = vec2f(12.0, 74.0);
// One with a smaller radius has half the bends in its ribbons.
const SMALL_BELL = 40.0;
// The bell's height over its rim, and how wide the rim opens to an eye below it.
const DOME = 0.95;
const RIM_OPENING = 0.27;
const HALO_WIDTH = 0.4;
// The nearness of the sea behind the farthest and the nearest when they appear.
const JELLY_FLOORS = vec2f(0.45, 0.62);

struct Jelly {
    // In world pixels on the screen.
    centre: vec2f,
    radius: f32,
    // The way that its tentacles trail.
    down: vec2f,
    // In turns.
    pulse: f32,
    sway: f32,
    opacity: f32,
    hue: f32,
}

fn jelly_at(index: u32) -> Jelly {
    // One in five is near, and the next are ever farther.
    let nearness = 1.0 / (1.0 + 1.25 * f32(index % 5u));
    // It rises a whole number of times in the phase's period, each time somewhere else.
    let laps = f32(113u + 14u * (index % 4u));
    let trips = laps * sea.jelly_phase + 0.618 * f32(index);
    let lot = hash4(256u * index + u32(trips % laps) + 1u);
    let risen = fract(trips);
    let radius = mix(BELL_RADII.x, BELL_RADII.y, nearness * nearness * 0.4 + nearness * 0.6 - 0.1) * (0.8 + 0.4 * lot.z);
    let pulse = sea.phases.x * floor(19.0 - 8.0 * nearness + 3.0 * lot.w) + lot.y;
    // Steps of the golden ratio keep them apart.
    let across = 1.7 * fract(0.382 * f32(index) + 0.25 * lot.x + 0.29 * floor(trips % laps)) - 0.85;
    let lean = (0.2 + 0.35 * lot.y) * select(-1.0, 1.0, across < 0.0);

    let start = (0.5 + 0.5 * screen_with(sea.camera, across, mix(JELLY_FLOORS.x, JELLY_FLOORS.y, nearness))) * view.world_size;
    // Each stroke carries it on a little.
    let climb = risen * (start.y - 0.8 * radius) + 0.12 * radius * wave(pulse - 0.2);
    let opacity = smoothstep(0.0, 0.16, risen) * smoothstep(0.0, 0.16, 1.0 - risen) * (0.45 + 0.55 * sqrt(nearness));
    let down = direction_of(0.5 * PI + lean + 0.12 * wave(3.0 * risen + lot.z));
    return Jelly(start + vec2f(lean, -1.0) * climb, radius, down, pulse, 5.0 * sea.phases.x + lot.w, opacity, lot.w);
}

struct Ribbon {
    @builtin(position) position: vec4f,
    // On the bell, from the middle of its rim. On the rest, from -1 to 1 across and in frills along.
    @location(0) place: vec2f,
    // A colour and an opacity.
    @location(1) paint: vec4f,
    // The colour of the bell's heart, and the pixels in its radius, or 0 on the rest.
    @location(2) @interpolate(flat) heart: vec4f,
}

@vertex
fn jelly_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Ribbon {
    let jelly = jelly_at(instance / JELLY_GRID.y);
    let part = instance % JELLY_GRID.y;
    // Bells and the farther ones need few bends. Their spare vertices coincide, and cost no pixels.
    let stride = select(1u, select(2u, 4u, part == BELL), part == BELL || jelly.radius < SMALL_BELL);
    let along = f32(vertex / 2u / stride * stride) / f32(JELLY_GRID.x);
    let side = 2.0 * f32(vertex % 2u) - 1.0;
    let pixels = jelly.radius / view.pixel;
    let cool = develop(ramp(0.72, bloom_row(jelly.hue)) * 1.8);
    let warm = develop(ramp(0.52 + 0.2 * jelly.hue, HEAT_ROW) * 2.2);

    var offset: vec2f;
    var ribbon: Ribbon;
    if part == BELL {
        // A stroke starts at the top and narrows the rim most.
        let squeeze = wave(jelly.pulse - 0.25 * along);
        ribbon.place = (1.0 + HALO_WIDTH) * vec2f(side, mix(-DOME, RIM_OPENING, along));
        offset = ribbon.place * vec2f(1.0 - 0.13 * along * squeeze, 1.0 + 0.08 * wave(jelly.pulse));
        ribbon.paint = vec4f(cool, jelly.opacity);
        ribbon.heart = vec4f(warm, pixels);
    } else {
        let is_arm = part >= TENTACLES;
        let lot = hash4(instance + 77u);
        let round_rim = select((f32(part) + 0.3) / f32(TENTACLES), (f32(part) + 0.3) / f32(ARMS), is_arm);
        let root = waves(round_rim + vec4f(0.25, 0.0, 0.0, 0.0)).xy * vec2f(1.0, RIM_OPENING) * select(0.95, 0.22, is_arm);
        let reach = along * select(TENTACLE_LENGTH, ARM_LENGTH, is_arm) * (0.6 + 0.4 * lot.x);
        // The strokes and the current run down it as waves.
        let bends = waves(vec4f(jelly.pulse - 0.2, jelly.sway, 2.0 * jelly.sway + lot.y, jelly.sway + lot.z) - reach * vec4f(0.25, 0.14, 0.3, 0.18));
        let aside = root.x * (1.0 - 0.1 * bends.x - 0.45 * along * (2.0 - along)) + along * dot(bends.yzw, vec3f(0.4, 0.12, 0.25));
        let width = select(0.02, ARM_WIDTH * (1.0 - 0.8 * along), is_arm);
        let drawn = max(width, 1.3 / pixels);
        offset = vec2f(aside + side * drawn, root.y + reach - select(0.0, 0.2, is_arm));
        ribbon.place = vec2f(side, select(0.0, 2.2 * reach + lot.w - jelly.sway, is_arm));
        let fading = (1.0 - along) * select(0.85, 0.9 * saturate(8.0 * along), is_arm);
        ribbon.paint = vec4f(select(cool, warm, is_arm), jelly.opacity * fading * width / drawn);
    }
    ribbon.position = to_clip(jelly.centre + rotate(vec2f(offset.y, -offset.x), jelly.down) * jelly.radius);
    return ribbon;
}

// Glass that shines where the eye looks along it, with canals, a beaded rim and a warm heart.
fn bell(ribbon: Ribbon) -> vec4f {
    let place = ribbon.place;
    let pixels = ribbon.heart.a;
    let height = max(-place.y, 0.0) / DOME;
    let reach = length(vec2f(place.x, height + max(place.y, 0.0) / RIM_OPENING));
    let rim = length(place / vec2f(1.0, RIM_OPENING));
    let longitude = place.x * inverseSqrt(max(1.0 - height * height, 0.02));
    let ribs = wave(longitude * (2.4 + 1.2 * longitude * longitude) + 0.25);
    let canals = saturate(ribs - 0.55) * (1.0 - height) * saturate(2.0 * rim - 1.6) * saturate(0.08 * pixels - 0.6);
    let edge = reach * reach * reach * reach;
    let glass = 0.14 + 0.5 * edge * edge + 0.24 * edge + 0.55 * canals + saturate(1.0 - 7.0 * abs(rim - 0.92)) * (0.4 + 0.2 * ribs);
    let from_heart = (place - vec2f(0.0, -0.42)) * vec2f(1.5, 2.6);
    let heart = saturate(1.0 - dot(from_heart, from_heart));
    let covered = saturate(0.5 + (1.0 - reach) * min(pixels, 30.0));
    let halo = saturate(1.0 - (reach - 1.0) / HALO_WIDTH);
    let shown = mix(ribbon.paint.rgb * (0.2 * halo * halo * halo), ribbon.paint.rgb * glass + ribbon.heart.rgb * (0.95 * heart * heart), covered);
    return premultiply(shown, ribbon.paint.a) * vec4f(1.0, 1.0, 1.0, 0.5 * covered);
}

@fragment
fn jelly_fragment(ribbon: Ribbon) -> @location(0) vec4f {
    if ribbon.heart.a > 0.0 {
        return bell(ribbon);
    }
    // An arm's edges ruffle. A tentacle has no frills, and so is a plain line.
    let frills = waves(ribbon.place.y * vec4f(1.0, 2.0, 0.0, 0.0));
    let aside = abs(ribbon.place.x + 0.3 * frills.x + 0.15 * frills.y);
    let covered = saturate(1.0 - aside) * saturate(4.0 - 4.0 * abs(ribbon.place.x));
    return premultiply(ribbon.paint.rgb, ribbon.paint.a * covered) * vec4f(1.0, 1.0, 1.0, 0.3);
}
