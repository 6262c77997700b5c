// The bay of windows round the desk, and the town outside, which is always out of focus.

// In centimetres, as are the next three.
const BAY_HEIGHT = 260.0;
// From one mullion to the next, half a mullion's width, and the height of the sill.
const PANE_WIDTH = 50.0;
const MULLION = 0.8;
const SILL = 3.2;
// The blur that it gives itself, in radians. At low quality nothing else blurs it.
const TOWN_BLUR = select(0.005, 0.002, HIGH_QUALITY);
// The share of the widest blur that high quality adds, however far the focus is: where the globe will be drawn
// over it, and elsewhere.
const DEFOCUS = vec2f(0.08, 0.22);
// The frame is this share as bright as the glass.
const FRAME_LIGHT = 0.1;
// A mullion seen more obliquely than this cosine blurs no further.
const LEAST_FACING = 0.05;
// Four trains of streaks make the clouds: their crests to a radian of height, how steeply they slant, and their weights.
const STREAK_PITCHES = vec4f(19.0, 31.0, 47.0, 11.0);
const STREAK_SLANTS = vec4f(0.9, -1.4, 2.3, -0.6);
const STREAK_WEIGHTS = vec4f(0.4, 0.3, 0.2, 0.4);
// The crests that each drifts in the phase's period, and the waves that bend it: their crests to a radian, and their reach.
const STREAK_DRIFTS = vec4f(1.0, -1.0, 2.0, 0.0);
const BEND_PITCHES = vec4f(1.7, 3.9, 7.3, 0.9);
const BEND_REACHES = vec4f(0.2, 0.13, 0.08, 0.3);
// The clouds and the town end between these bearings, which hides their seam in the south.
const CLEARING = vec2f(2.4, 3.1);
// The width and the height of a house in each row, in radians.
const FAR_HOUSES = vec2f(0.021, 0.04);
const NEAR_HOUSES = vec2f(0.037, 0.042);
// The share of them with domes, and the height of a spire as a share of theirs.
const DOMED_SHARE = 0.35;
const ROOF_HEIGHT = 0.75;
// The sky gives way to the globe's glow within about this many centimetres, or the two would mix to mauve.
const OUTSHONE = 13.0;

struct Window {
    @builtin(position) position: vec4f,
    @location(0) point: vec3f,
}

// A strip from the south-west corner, round by the north and back.
@vertex
fn window_vertex(@builtin(vertex_index) vertex: u32) -> Window {
    let corner = vertex / 2u;
    let is_far = vec2(corner == 2u || corner == 3u, corner == 1u || corner == 2u);
    let point = vec3f(select(BAY_ORIGIN, BAY_END, is_far), select(BAY_HEIGHT, -1.0, vertex % 2u == 1u));
    return Window(project(point), point);
}

// How much of a sight a row of houses hides. A few are towers, with spires or domes.
fn houses(sight: vec2f, size: vec2f) -> f32 {
    let place = sight.x / size.x + 0.3 * wave(0.31 * sight.x / size.x) + 400.0;
    let lots = vec2f(hash(u32(place)), hash(u32(place) + 1u));
    let squares = lots * lots;
    let towering = squares * squares * squares;
    // From 1 in the middle of each house to 0 at its walls.
    let inward = saturate(1.0 - 2.0 * abs(fract(place) - vec2f(0.0, 1.0)));
    let is_domed = fract(17.0 * lots) < vec2f(DOMED_SHARE);
    let roofs = select(inward * (0.25 + inward * inward * towering), 0.4 * sqrt(inward * (2.0 - inward)), is_domed);
    let tops = size.y * (0.3 * lots + 0.7 * towering + ROOF_HEIGHT * roofs);
    let blur = vec2f(TOWN_BLUR) * (1.0 + inward * towering);
    let hidden = smoothstep(-blur, blur, tops - sight.y);
    return mix(hidden.x, hidden.y, smoothstep(-TOWN_BLUR, TOWN_BLUR, (fract(place) - 0.5) * size.x));
}

fn outside(sight: vec2f) -> vec3f {
    let bend = waves(sight.x * BEND_PITCHES + vec4f(0.2, 0.5, 0.1, 0.7));
    let streaks = waves(sight.y * STREAK_PITCHES + bend * BEND_REACHES + sight.x * STREAK_SLANTS + lens.phases.x * STREAK_DRIFTS);
    let presence = saturate((CLEARING.y - abs(sight.x)) / (CLEARING.y - CLEARING.x));
    let cloud = smoothstep(0.1, 1.0, dot(streaks, STREAK_WEIGHTS) * presence);
    // Clouds catch the light of the sky beneath them.
    var light = sky_in(vec2f(sight.x, sight.y * (1.0 - 0.45 * cloud)));
    let from_orb = distance(sight, mood.orb.xy) / mood.orb.z;
    light += mood.orb_light.rgb * (smoothstep_down(0.75, 1.15, from_orb) + 0.2 / (1.0 + from_orb * from_orb));
    let mist = sky_in(vec2f(sight.x, 0.085));
    light = mix(light, 0.7 * mist + 0.12 * light, houses(sight - vec2f(3.0, 0.012), FAR_HOUSES * vec2f(1.0, presence)));
    return mix(light, 0.22 * mist + mood.haze.rgb, houses(sight - vec2f(0.0, 0.002), NEAR_HOUSES * vec2f(1.0, presence)));
}

@fragment
fn window_fragment(window: Window) -> @location(0) vec4f {
    let point = window.point;
    let sight = sight_through(point);
    // The panes run on round the corners.
    let along = point.x + sign(point.x) * (DESK_END.y - point.y);
    let wall = select(vec2f(1.0, 0.0), vec2f(0.0, 1.0), abs(point.x) < BAY_END.x - 0.1);
    let softness = TOWN_BLUR * depth_of(point) / max(abs(dot(normalize(point - lens.eye).xy, wall)), LEAST_FACING);
    let from_mullion = abs(fract(along / PANE_WIDTH + 0.5) - 0.5) * PANE_WIDTH - MULLION;
    let glass = smoothstep(-softness, softness, from_mullion) * smoothstep(0.0, SILL, point.z);
    let air = air_before(point);
    let offset = past_globe(point);
    let unglared = 1.0 - 0.85 * min(mood.dust[0].r, 1.0) / (1.0 + dot(offset, offset) / (OUTSHONE * OUTSHONE));
    let shown = finish(air.veil + shafts(offset) + outside(sight) * (unglared * air.passed * mix(FRAME_LIGHT, 1.0, glass)), window.position.xy);
    return vec4f(shown.rgb, select(1.0, mix(DEFOCUS.x, DEFOCUS.y, smoothstep(1.1, 1.5, length(offset) / GLOBE_RADIUS)), HIGH_QUALITY));
}
