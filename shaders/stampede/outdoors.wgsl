// The sky outside, as the windows show it and the varnish mirrors it.
//
// A sight is a bearing from north, and a height above the horizon, both in radians.

// The windows stand this far beyond the desk, but in the north. Also in `floor.rs`.
const SURROUND = 180.0;
const BAY_ORIGIN = DESK_ORIGIN - SURROUND;
const BAY_END = DESK_END + vec2f(SURROUND, 0.0);
// A true horizon would be level with the eye, and so above most shots. As on a painted backdrop, it is
// where the desk would end if it reached this far beyond its middle.
const HORIZON_REACH = 105.0;
// The heights at which the horizon's colour, and the next, have half given way.
const SKY_HEIGHTS = vec2f(0.065, 0.13);
// The half width of the sun's glow along the horizon.
const GLOW_BREADTH = 0.55;

fn sight_through(point: vec3f) -> vec2f {
    let along = normalize(lens.forward.xy);
    let ray = point - lens.eye;
    let depth = max(dot(ray.xy, along), 1.0);
    let bearing = atan2(along.x, along.y) + dot(ray.xy, vec2f(along.y, -along.x)) / depth;
    return vec2f(bearing - TAU * round(bearing / TAU), ray.z / depth + lens.eye.z / max(HORIZON_REACH - dot(lens.eye.xy, along), 1.0));
}

fn sky_in(sight: vec2f) -> vec3f {
    let from_orb = abs(sight.x - mood.orb.x);
    let aside = min(from_orb, TAU - from_orb) / GLOW_BREADTH;
    let heights = max(sight.y, 0.0) * (1.0 + 0.7 * min(aside * aside, 2.0)) / SKY_HEIGHTS;
    let left = 1.0 / (1.0 + heights * heights * heights);
    // Mixed as roots, which are nearly as the eye sees them.
    let root = mix(mood.heavens[2].rgb, mix(mood.heavens[1].rgb, mood.heavens[0].rgb, left.x / (1.0 + aside * aside)), left.y);
    return root * root;
}
