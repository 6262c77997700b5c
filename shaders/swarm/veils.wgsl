// The silk between the ribbons: sheets that join the paths of chasers a few ranks apart, woven with
// a thread for the ranks between. The fabric is sheer where it spreads and glows where it folds.

// The fabric is half as bright as it can be when it is this wide in all, in world pixels.
const VEIL_BREADTH = 300.0;
const VEIL_OPACITY = select(1.12, 0.72, HIGH_QUALITY);
// A veil narrower than this many pixels fades, and a sheared one sooner.
const FOLD_PIXELS = 2.0;
// Low quality has few ribbons to give the silk its highlights, so the weave is paler.
const PALLOR = select(0.05, 0.0, HIGH_QUALITY);
// Where the fabric gathers, its light runs toward white.
const FOLD_PALLOR = 0.75;
// The share of its opacity that it loses with age.
const STALE_DIMMING = select(0.25, 0.45, HIGH_QUALITY);
// It appears over this many seconds behind the heads, and dies away over this share of its length.
const FRONT_HEM = select(0.4, 0.55, HIGH_QUALITY);
const BACK_HEM = select(0.55, 0.8, HIGH_QUALITY);
// At low quality it ends in this many tails, and the gaps between them save this share of its length.
const TAILS = 4.5;
const RAGGEDNESS = select(0.28, 0.0, HIGH_QUALITY);
// Threads across the whole fabric.
const WEAVE = select(165.0, 150.0, HIGH_QUALITY);
// The inverse of a thread's half width in pixels. Low quality's wide veils would show the corners in fine ones.
const FINENESS = select(0.46, 0.75, HIGH_QUALITY);
// At high quality a stouter cord lies among every so many.
const CORD = 3.2;
// Above this opacity the threads grow no brighter.
const BRIGHT_VEIL = select(0.3, 0.4, HIGH_QUALITY);
// Fabric that is fainter than this is not worth its pixels.
const FAINTEST_VEIL = select(0.07, 0.018, HIGH_QUALITY);

struct Veil {
    @location(0) before: u32,
    @location(1) first: u32,
    @location(2) second: u32,
    @location(3) after: u32,
}

struct Fabric {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) colour: vec4f,
    // Counts the threads.
    @location(1) @interpolate(linear) thread: f32,
    // How clearly they show, from 0 to 1.
    @location(2) @interpolate(linear) clarity: f32,
}

// Triangles have no soft edge, so the fabric fades toward each of its four hems.
fn within_hems(rank: f32, age: f32) -> f32 {
    let seconds = swarm.veil_trail * (1.0 - RAGGEDNESS * smoothstep(-0.7, 0.5, wave(TAILS * rank)));
    let life = 1.0 - age / (seconds + 1e-4);
    let sides = smoothstep(0.02, 0.15, rank) * smoothstep(0.0, 0.1, 1.0 - rank);
    return sides * smoothstep(0.0, FRONT_HEM, age) * smoothstep(0.0, BACK_HEM, life);
}

@vertex
fn veil_vertex(@builtin(vertex_index) vertex: u32, veil: Veil) -> Fabric {
    let knot = vertex / 2u;
    // This seam between its two neighbours.
    let seams = select(vec3u(veil.before, veil.first, veil.second), vec3u(veil.first, veil.second, veil.after), vertex % 2u == 1u);
    let bee = bee_at(seams.y, knot);
    let next = bee_at(seams.z, knot);
    let side = side_of(bee.velocity);
    let onward = dot(next.position - bee.position, side);
    let backward = dot(bee.position - bee_at(seams.x, knot).position, side);
    let abreast = dot(side_of(next.velocity), side);
    // It also fades where it turns back on itself, and where its seams part ways.
    let narrowest = FOLD_PIXELS * view.pixel + select(0.12, 0.18, HIGH_QUALITY) * distance(next.position, bee.position);
    let unfolded = smoothstep(0.0, narrowest, max(min(onward, backward), min(-onward, -backward)));
    let whole = unfolded * smoothstep(0.85, 0.985, abreast);

    let age = age_at(knot);
    let rank = f32(seams.y) / swarm.chasers;
    let breadth_in_all = abs(onward + backward) * swarm.chasers / f32(seams.z - seams.x);
    // A closer shot does not make it sheerer.
    let density = VEIL_BREADTH / (VEIL_BREADTH + breadth_in_all * inverseSqrt(swarm.lens.zoom.x * swarm.lens.zoom.y));
    let lustre = lustre_of(side, seams.y, age);
    let colour = deepened(chaser_colour(seams.y, age), 0.85 - lustre * density);
    let stale = staleness(age);
    let pallor = (PALLOR + FOLD_PALLOR * density * density * density * (0.25 + lustre)) * (1.0 - 0.7 * stale);
    let own = colour * (0.9 + density * (1.4 + 2.6 * lustre)) + pallor * swarm.colours.gleam.rgb;
    let light = near_comet(tarnished(through_mist(own, bee.scale), stale), bee.position);
    // Between a few chasers there is no fabric to show.
    let body = VEIL_OPACITY * min(sqrt(density) * (0.45 + 1.35 * lustre), 0.85) * smoothstep(10.0, 150.0, swarm.chasers);
    // What is near and new stands out.
    let presence = bee.scale * (1.0 - STALE_DIMMING * stale);
    let opacity = body * whole * presence * within_hems(rank, age) - FAINTEST_VEIL;

    // With the opacity for a depth, the near plane cuts away whatever is below 0.
    let clip = vec4f(to_clip(bee.position).xy, 0.25 * opacity, 1.0);
    // Threads would zigzag between seams that are not parallel, and burn to jagged lines in bright fabric.
    let clarity = smoothstep(0.965, 0.996, abreast) * BRIGHT_VEIL / max(opacity, BRIGHT_VEIL);
    // A small picture has room for fewer.
    let weave = min(WEAVE / max(0.5 * view.pixel, 1.0), swarm.chasers);
    return Fabric(clip, luminous(light, opacity), rank * weave, clarity * (1.0 - 0.5 * stale));
}

// Light to add to the plain fabric, for threads `spacing` pixels apart. It is 0 on average, and fades
// to that before they are too close to draw.
fn threads(count: f32, spacing: f32) -> f32 {
    let lot = fract(floor(count) * GOLDEN_RATIO);
    let steepness = max(FINENESS * spacing, 2.0);
    let line = saturate(1.0 - abs(fract(count) - 0.5) * steepness);
    return (line * lot * min(2.0 * steepness, 8.0) - 1.0) * saturate(0.7 * spacing - 1.05);
}

@fragment
fn veil_fragment(fabric: Fabric) -> @location(0) vec4f {
    let slope = vec2f(dpdx(fabric.thread), dpdy(fabric.thread));
    let spacing = inverseSqrt(dot(slope, slope) + 1e-6);
    let fine = threads(fabric.thread, spacing);
    if HIGH_QUALITY {
        let cords = threads(fabric.thread / CORD, spacing * CORD);
        return fabric.colour * (1.0 + fabric.clarity * (0.3 * fine + 0.15 * cords));
    }
    return fabric.colour * (1.0 + 0.44 * fabric.clarity * fine);
}
