// The fine dust behind the leaders, and the globe's light in it. The herd sinks into one glow, so that only its
// front ranks have the many colours of their flags.

// The middle of the globe, and its radius. Also in `globe.rs`.
const GLOBE = vec3f(0.0, 72.0, 12.0);
const GLOBE_RADIUS = 7.4;
// As shares of the focus: where the dust starts and is thickest, and the height at which it has thinned by half.
const DUST_DEPTHS = vec2f(1.12, 1.9);
const DUST_HEIGHT = 0.1;
const THICKEST_DUST = 0.52;
// It clears between these depths of focus, so that the map can be read.
const DUST_FOCUSES = vec2f(28.0, 52.0);
// It scatters light forward: an eighth as much at this angle from the globe, in radians.
const DUST_SCATTER = 0.26;
// Four waves make its billows: their crests to a centimetre east and up, the crests that each drifts in the
// phase's period, and the shares by which they raise it.
const BILLOW_PITCHES = vec4f(0.031, 0.073, 0.127, 0.21);
const BILLOW_SLANTS = vec4f(0.02, -0.06, 0.09, -0.15);
const BILLOW_DRIFTS = vec4f(6.0, -10.0, 14.0, 21.0);
const BILLOW_HEIGHTS = vec4f(0.14, 0.1, 0.06, 0.035);
// The same for its shafts, whose crests are counted round the globe.
const SHAFT_PITCHES = vec4f(7.0, 12.0, 19.0, 31.0);
const SHAFT_DRIFTS = vec4f(4.0, -5.0, 9.0, -11.0);
const SHAFT_WEIGHTS = vec4f(0.025, 0.025, 0.02, 0.015);
// The glow between shafts, and the centimetres at which all have faded to a quarter.
const AUREOLE = 0.3;
const SHAFT_REACH = 9.5;

// The light that it adds, and the share that it hides.
fn dust_before(place: vec3f, depth: f32) -> vec4f {
    let ray = (place - lens.eye) / depth;
    let inside = lens.eye + ray * min(depth, DUST_DEPTHS.y * lens.focus);
    let billows = dot(waves(inside.x * BILLOW_PITCHES + inside.z * BILLOW_SLANTS + lens.phases.x * BILLOW_DRIFTS), BILLOW_HEIGHTS);
    let height = max(inside.z, 0.0) / (DUST_HEIGHT * min(lens.focus, DUST_FOCUSES.x) * (1.0 + billows));
    let entered = saturate((depth / lens.focus - DUST_DEPTHS.x) / (DUST_DEPTHS.y - DUST_DEPTHS.x));
    let thickness = entered * (2.0 - entered) / (1.0 + height * height * height) * smoothstep_down(DUST_FOCUSES.x, DUST_FOCUSES.y, lens.focus);
    let from_globe = normalize(ray.xy + 1e-6) - normalize(GLOBE.xy - lens.eye.xy);
    let glow = 1.0 / (1.0 + dot(from_globe, from_globe) / (DUST_SCATTER * DUST_SCATTER));
    let light = mood.dust[1].rgb * (1.0 - glow) * (1.0 - glow) + mood.dust[0].rgb * sqrt(lens.far_gain) * glow * glow * glow;
    return vec4f(light, 0.6 + 0.4 * glow) * (THICKEST_DUST * thickness);
}

// Where the ray to a point passes the globe, across and up from its middle.
fn past_globe(point: vec3f) -> vec2f {
    let to_globe = GLOBE - lens.eye;
    let range = length(to_globe.xy);
    let along = to_globe.xy / range;
    let ray = point - lens.eye;
    return vec2f(dot(ray.xy, vec2f(along.y, -along.x)), ray.z) * (range / max(dot(ray.xy, along), 0.1)) - vec2f(0.0, to_globe.z);
}

fn shafts(offset: vec2f) -> vec3f {
    let streaks = dot(waves(atan2(offset.x, offset.y) * (SHAFT_PITCHES / TAU) + lens.phases.x * SHAFT_DRIFTS), SHAFT_WEIGHTS);
    let near = 1.0 / (1.0 + dot(offset, offset) / (SHAFT_REACH * SHAFT_REACH));
    return mood.dust[0].rgb * (near * near * (AUREOLE + streaks * (1.0 - near)));
}
