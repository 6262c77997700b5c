// The glow, combed into strands that stream with its waves: long threads where it is warm, and short
// as fry where it is cool. They are a pattern, so thousands cost no more than one.
//
// Lengths are in lanes. A lane holds one file of strands.

// In world pixels. At high quality they are a finer, fainter layer under the shoal.
const LANE_WIDTH = select(2.7, 2.2, HIGH_QUALITY);
const FRY_SHINE = select(1.0, 0.85, HIGH_QUALITY);
const THREAD_SHINE = select(1.15, 0.62, HIGH_QUALITY);
const PATTERN_PERIOD = 256.0;
// Strands take the nearest of four times this many headings, so that they hold together where their wave bends.
const QUARTER_HEADINGS = 4.0;
// From one strand to the next in its file, and how far they swim in a swimmer's life: a whole number of both.
const FRY_SPACING = 4.0;
const THREAD_SPACING = 16.0;
const STRAND_JOURNEY = 48.0;
// Files wind this far to each side, once in this length.
const WINDING = 1.0;
const WINDING_LENGTH = 32.0;
// Fronts have more red than these shares of their green and blue, and blooms have less, in every palette.
const WARMTH_THRESHOLD = vec2f(1.2, 0.22);
// A glow this faint has no strands.
const EMPTY_WATER = vec3f(0.01, 0.03, 0.08);
// What turns the hottest golden.
const GILDING = vec3f(0.0, 0.42, -0.12);

// What a surface hands to its fragments.
struct Spot {
    // From 0 to 1 across the sea.
    uv: vec2f,
    place: vec2f,
    // The screen's pixels across a lane.
    sharpness: f32,
    swum: f32,
    // How much of the sea's light reaches the eye.
    clearness: f32,
}

// Strands keep pace with the shoal.
fn distance_swum() -> f32 {
    return STRAND_JOURNEY * fract(generation.lives - (1.0 - sea.blend) * generation.ageing);
}

// The sea's light, added to what is `behind`. The glow's alpha is its wave's heading, from 0 to 1
// round a diamond, which needs no sine to undo.
//
// A software rasteriser waits on the longest chain of sums, from that heading to `covered`, so all
// else is worked out beside that chain.
fn glowing_surface(here: Spot, behind: vec3f) -> vec3f {
    let soft = textureSampleLevel(glow, wrapping, here.uv, 0.0);
    let winding = waves(here.place.yxyx / WINDING_LENGTH).xy * (WINDING / QUARTER_HEADINGS);
    let place = (fract(here.place / PATTERN_PERIOD) - 0.5) * (PATTERN_PERIOD / QUARTER_HEADINGS) + winding;

    let heading = soft.a * (4.0 * QUARTER_HEADINGS) - 2.0 * QUARTER_HEADINGS;
    let sector = round(heading);
    let east = QUARTER_HEADINGS - abs(sector);
    let south = QUARTER_HEADINGS - abs(east);
    let turned = select(-place, place, heading > 0.0);
    let across = place.y * east - turned.x * south;
    let lane = round(across);

    let is_warm = soft.r > dot(soft.gb, WARMTH_THRESHOLD);
    let stagger = lane * (lane * 0.309);
    let file = (place.x * east + turned.y * south - here.swum) * select(1.0 / FRY_SPACING, 1.0 / THREAD_SPACING, is_warm) + stagger;
    let along = file - round(file);
    let lot = fract(lane * 0.382);
    // In pixels. Fry grow as they come near, and threads stay fine.
    let girth = select((0.2 + 0.2 * lot) * here.sharpness + 0.25, min(0.9 + 0.17 * here.sharpness, 0.5 * here.sharpness), is_warm);
    let covered = saturate(girth - abs(across - lane) * here.sharpness - along * (along * (select(6.5, 4.2, is_warm) * girth)));

    // They fade where two headings meet, where headings crowd, and where they are too fine for the pixels.
    let whole = saturate(min(3.0 - 6.0 * abs(heading - sector), 2.0 - fwidth(heading) * here.sharpness));
    let resolved = saturate(here.sharpness - 0.7);
    let lit = max(soft.rgb - EMPTY_WATER, vec3f(0.0));
    let shine = here.clearness * resolved * whole * select(FRY_SHINE, THREAD_SHINE, is_warm) * (0.8 + 2.8 * lot * lot);
    return behind + soft.rgb * (here.clearness * (1.0 - 0.48 * resolved)) + (lit + lit.r * lit.r * lit.r * GILDING) * shine * covered;
}
