// Kelp and sea grass. Every blade and every stipe is a curved strip, swayed by the surge.

struct Strip {
    @builtin(position) position: vec4f,
    // In half widths: from its middle line, from that line to its margin, and from its base.
    @location(0) @interpolate(linear) place: vec3f,
    // With its opacity.
    @location(1) @interpolate(linear) shown: vec4f,
    // The pixels in a half width, and how much it is ruffled.
    @location(2) @interpolate(flat) whole: vec2f,
}

// `plants.rs` explains each field.
struct Frond {
    @location(0) root: vec2f,
    @location(1) base: vec2f,
    @location(2) size: vec2f,
    @location(3) slant: vec2f,
    @location(4) habit: f32,
    @location(5) distance: f32,
    @location(6) character: f32,
    @location(7) segments: f32,
}

// Also in `plants.rs`.
const STIPE = 0.0;
const KELP = 1.0;

// In a blade's half widths: the middle of its float, that float's half length and half width, and where the blade begins.
const FLOAT_MIDDLE = 0.75;
const FLOAT_SIZE = vec2f(0.75, 0.36);
const NECK = 1.1;
// A blade's strip begins at a point this share of its length before its base, so that it holds the float.
const LEAD = 0.08;
// Ruffles in a half width of its length.
const RUFFLES = 0.42;
// The share of its half width by which a far blade swings from side to side.
const SNAKING = 0.27;
// What is not kelp is drawn as if it began this many half widths along a blade, clear of the float.
const PAST_FLOAT = 9.0;

// The share of the sun that comes through near blades even outside the shafts.
const STRAY_SUN = 0.16;

// From -1 to 1. In slack water each grove still leans its own way, or its blades would hang like a willow's.
fn lean_at(root: f32) -> f32 {
    let current = sea.stream / (abs(sea.stream) + 14.0);
    let eddy = clamp(3.0 * wave(root / 2700.0 + 0.13), -1.0, 1.0);
    return current + 0.4 * eddy * saturate(1.0 - 2.0 * abs(current));
}

// Where a stipe is that would stand `rise` above its root. It bows away from the current, and sinks as it does.
fn stipe_at(root: vec2f, rise: f32, lean: f32) -> vec2f {
    let slack = rise * rise / (rise + 420.0);
    let meander = 0.1 * wave(root.x * 0.06 + rise / 1150.0);
    let aside = slack * (0.5 * lean + meander) + 1.7 * sqrt(slack) * surge(root.x, rise);
    return root + vec2f(aside, 0.5 * aside * aside / (rise + 60.0) - rise);
}

// From a blade's base to the point a share of the way along it, in lengths. `flow` adds to its slant.
fn blade_at(frond: Frond, along: f32, flow: f32) -> vec2f {
    let is_kelp = frond.habit == KELP;
    let way = normalize(vec2f((frond.slant.x + flow) * select(0.4 + 0.6 * along, 1.0, is_kelp), frond.slant.y));
    // The harder it streams, the more it sets out along its float, which points upward.
    let arch = select(0.0, way.x * way.x * (0.25 + 0.3 * frond.character + 0.3 * way.y - 0.5 * along), is_kelp);
    // With few segments, more of them would show their corners.
    let ripples = min(frond.segments / 7.0, 1.15);
    let ripple = select(0.04, 0.085, is_kelp) * wave(27.0 * sea.phase + 7.0 * frond.character - ripples * along);
    return along * (way - vec2f(0.0, arch) + ripple * vec2f(-way.y, way.x));
}

fn middle_line(frond: Frond, along: f32, lean: f32) -> vec2f {
    let rise = max(-frond.base.y, 0.0);
    if frond.habit == STIPE {
        return stipe_at(frond.root, rise + along * frond.size.x, lean);
    }
    let flow = 1.3 * lean + 0.5 * surge(frond.root.x, rise + 120.0);
    return stipe_at(frond.root, rise, lean) + vec2f(frond.base.x, 0.0) + frond.size.x * blade_at(frond, along, flow);
}

// The share of its full width that shows, that far along. A blade of kelp is a ribbon, which twists.
fn breadth(frond: Frond, along: f32, twist: f32) -> f32 {
    let ribbon = min(3.4 * (1.0 - along), 1.0) * (0.82 + 0.18 * twist);
    return select(select(ribbon, 0.0, along == 0.0), 1.0 - 0.15 * along, frond.habit == STIPE);
}

@vertex
fn frond_vertex(@builtin(vertex_index) index: u32, frond: Frond) -> Strip {
    let is_kelp = frond.habit == KELP;
    // What is not a blade of kelp does with fewer segments, and the rest of its strip collapses.
    let segments = select(frond.segments, ceil(frond.segments / 2.0), !is_kelp);
    let along = min(f32(index >> 1u) / segments, 1.0);
    let side = f32(index & 1u) * 2.0 - 1.0;
    let lean = lean_at(frond.root.x);
    let on_line = middle_line(frond, along, lean);
    let tangent = normalize(middle_line(frond, along + 0.1, lean) - on_line);
    let lead = select(0.0, LEAD, is_kelp && along == 0.0);
    let centre = on_line - lead * frond.size.x * tangent;

    // Thinner than a pixel, it gets fainter instead. A blade's ends are true points, which saves two triangles.
    let pixels = max(frond.size.y / view.pixel, 0.7);
    let twist = wave(11.0 * frond.character + 9.0 * sea.phase - 0.9 * along);
    let margin = breadth(frond, along, twist);
    let reach = select(margin + 0.5 / pixels, 0.0, margin <= 0.0);
    let world = on_screen(centre, frond.distance) + vec2f(-tangent.y, tangent.x) * side * reach * pixels * view.pixel;

    var water = water_at(gloom(world));
    // Light comes through a blade where it turns its face to the sun, and most through the edge that is uppermost.
    let turned = (0.6 + 0.4 * twist) * (0.7 - 0.3 * side * tangent.x) * (0.5 + 0.5 * along);
    let sheerness = select(0.7, 1.0, is_kelp) * (0.16 + frond.character * frond.character);
    let thinness = select(0.04 + turned * sheerness, 0.04, frond.habit == STIPE);
    var sun = tinted_sun(world) * sunlight(world) * (0.55 + 1.2 * sheaf(world));
    if HIGH_QUALITY {
        sun = sun_on(on_screen(centre, frond.distance));
    }
    water += 0.12 * frond.distance * shaft_colour(world, water) * shaft_reach(world).x;
    // Far off, a blade is a silhouette like its stipe, or it would seem to float.
    let remoteness = smoothstep(FISH_DISTANCE, 0.62, frond.distance);
    // Near kelp is olive in the shade, and amber where the sun comes through it.
    let amber = select(0.0, saturate(0.05 + 4.0 * sun.g * thinness), is_kelp) * (1.0 - remoteness);
    let backlight = mix(sun, sea.colours.sun.rgb * sun.g, amber) * mix(0.8, 0.25, remoteness);
    let light = 0.1 * water + sea.colours.kelp.rgb * (0.12 * water + (backlight + STRAY_SUN * tinted_sun(world) * (1.0 - remoteness) * (1.0 - remoteness)) * thinness);
    let haze = frond.distance * (0.7 + 0.33 * frond.distance);
    // Far kelp rises out of the haze on the floor.
    let above_sand = select(sea.screen.y, sea.bottom - world.y, is_beyond_sand(frond.distance));
    let clearance = min(2.5 * (frond.root.y - centre.y), above_sand);
    let opacity = saturate(clearance / (1.0 + 130.0 * frond.distance)) * frond.size.y / (pixels * view.pixel);
    let from_base = select(PAST_FLOAT, (along - lead) * frond.size.x / frond.size.y, is_kelp);
    return Strip(
        to_clip(world),
        vec3f(side * reach, reach, from_base),
        vec4f(develop(mix(light, 1.04 * water, haze)), opacity),
        vec2f(pixels, select(0.0, saturate(0.3 * pixels - 0.3), is_kelp)),
    );
}

@fragment
fn frond_fragment(strip: Strip) -> @location(0) vec4f {
    let across = strip.place.x;
    let along = strip.place.z;
    let ruffle = strip.whole.y * wave(RUFFLES * along + 0.2 * across);
    let on_float = (along - FLOAT_MIDDLE) * (1.0 / FLOAT_SIZE.x);
    let shoulder = max(FLOAT_SIZE.y * (1.0 - on_float * on_float), 0.5 * (along - NECK));
    let inside = min(shoulder + 0.04, strip.place.y * (0.945 + 0.055 * ruffle)) - abs(across);
    var shading = 1.0 + 0.11 * ruffle * across;
    if HIGH_QUALITY {
        // Wrinkles run out from the middle toward the tip, and the thin margins let the most light through.
        let wrinkles = wave(2.6 * abs(across) - 0.8 * along + 0.25 * ruffle + 0.3 * wave(0.23 * along + across));
        let gleam = saturate(1.0 - 1.5 * on_float * on_float - 14.0 * across * across);
        shading += strip.whole.y * (0.085 * wrinkles + 0.22 * across * across - 0.07 + 0.6 * gleam);
    }
    return premultiply(strip.shown.rgb * shading, strip.shown.a * saturate(inside * strip.whole.x));
}

// At low quality, kelp that is too far off for its floats to be missed. A blade snakes within its strip, which hides
// that strip's corners.
@fragment
fn far_frond_fragment(strip: Strip) -> @location(0) vec4f {
    let room = SNAKING * strip.whole.y * strip.place.y;
    let inside = strip.place.y - room - abs(strip.place.x - room * wave(0.5 * RUFFLES * strip.place.z));
    return premultiply(strip.shown.rgb, strip.shown.a * saturate(inside * strip.whole.x));
}
