// Kelp and sea grass. Every blade and every stem is a curved strip, swayed by the surge.

struct Strip {
    @builtin(position) position: vec4f,
    // In pixels: from its middle line, and from that line to where it has faded out.
    @location(0) across: vec2f,
    // With its opacity.
    @location(1) shown: vec4f,
}

// `plants.rs` explains each field.
struct Frond {
    @location(0) root: vec2f,
    @location(1) base: vec2f,
    @location(2) size: vec2f,
    @location(3) angles: vec2f,
    @location(4) leaf: f32,
    @location(5) distance: f32,
    @location(6) character: f32,
    @location(7) segments: f32,
}

// The point a share of the way along a frond. `swing` turns it about its base.
fn middle_line(frond: Frond, along: f32, swing: f32, lean: f32) -> vec2f {
    let ripple = 0.1 * frond.leaf * wave(31.0 * sea.phase + 7.0 * frond.character - 0.9 * along);
    // With few segments, a strong curl would show their corners.
    let curl = min(0.4 + frond.segments / 8.0, 1.0);
    let angle = frond.angles.x + 0.4 * swing + (frond.angles.y + 0.6 * swing + ripple) * curl * along;
    let rest = frond.base + frond.size.x * along * normalize(vec2f(wave(angle / TAU), wave(angle / TAU - 0.25)));
    let rise = max(-rest.y, 0.0);
    let slack = rise * rise / (rise + 300.0);
    let habit = 0.07 * wave(frond.root.x * 0.06 + rise / 1450.0);
    let aside = slack * (0.28 * lean + habit) + 1.5 * sqrt(slack) * surge(frond.root.x, rise);
    return frond.root + rest + vec2f(aside, 0.0);
}

@vertex
fn frond_vertex(@builtin(vertex_index) index: u32, frond: Frond) -> Strip {
    // A stem does with fewer segments than a blade, and the rest of its strip collapses.
    let segments = select(frond.segments, ceil(frond.segments / 2.0), frond.leaf == 0.0 && !HIGH_QUALITY);
    let along = min(f32(index >> 1u) / segments, 1.0);
    let side = f32(index & 1u) * 2.0 - 1.0;
    let lean = sea.stream / (abs(sea.stream) + 24.0);
    let suppleness = frond.leaf * (0.3 + frond.size.x / 200.0);
    let swing = suppleness * (1.1 * lean + 0.4 * surge(frond.root.x, frond.size.x - frond.base.y));
    let centre = middle_line(frond, along, swing, lean);
    let tangent = normalize(middle_line(frond, along + 0.02, swing, lean) - centre);

    // A leaf is widest before its middle, and drawn out to a point.
    let outline = along * (1.0 - along) * (5.2 - 2.6 * along);
    let taper = 1.0 - 0.15 * along;
    // Few segments cut the corners of that outline, so they make up for it in width.
    let fullness = 1.0 + 2.6 / (segments * segments);
    let half_width = frond.size.y * mix(taper, outline * fullness, frond.leaf) / view.pixel;
    // Thinner than a pixel, it gets fainter instead. A blade's ends are true points, which saves two triangles.
    let is_point = half_width <= 0.0;
    let edge = select((half_width + 0.5) * saturate(2.0 * half_width + 0.4), 0.0, is_point);
    let reach = select(edge + 0.1, 0.0, is_point);
    let world = on_screen(centre, frond.distance) + vec2f(-tangent.y, tangent.x) * side * reach * view.pixel;

    var water = water_at(gloom(world));
    // Light comes through the thin end of a blade, and most through the edge that is uppermost.
    let thinness = frond.leaf * along * (0.6 - 0.4 * side * tangent.x) * (0.15 + frond.character * frond.character);
    var sun = tinted_sun(world) * sunlight(world) * (0.55 + 1.2 * sheaf(world));
    if HIGH_QUALITY {
        sun = sun_on(on_screen(frond.root + frond.base, frond.distance));
    }
    water += 0.12 * frond.distance * shaft_colour(world, water) * shaft_reach(world).x;
    // Far off, a blade is a silhouette like its stem, or it would seem to float.
    let remoteness = smoothstep(FISH_DISTANCE, 0.6, frond.distance);
    let light = 0.1 * water + sea.colours.kelp.rgb * (0.12 * water + sun * thinness * mix(1.1, 0.35, remoteness));
    let haze = frond.distance * (0.7 + 0.33 * frond.distance);
    // Far kelp rises out of the haze on the floor, and a blade is no clearer than the stem that bears it.
    let above_node = frond.leaf * remoteness * max(frond.root.y + frond.base.y - centre.y, 0.0);
    let above_sand = select(sea.screen.y, sea.bottom - world.y, is_beyond_sand(frond.distance));
    let clearance = min(2.5 * (frond.root.y - centre.y - above_node), above_sand - above_node);
    let opacity = saturate(clearance / (1.0 + 130.0 * frond.distance));
    return Strip(to_clip(world), vec2f(side * reach, edge), vec4f(develop(mix(light, 1.04 * water, haze)), opacity));
}

@fragment
fn frond_fragment(strip: Strip) -> @location(0) vec4f {
    var shown = strip.shown.rgb;
    if HIGH_QUALITY {
        // A broad blade is darker along its rib, and lets more light through its margins.
        let outward = abs(strip.across.x) / (strip.across.y + 0.1);
        let veining = 0.3 * outward * outward - 0.16 * saturate(1.0 - 4.0 * outward);
        shown *= 1.0 + saturate(0.2 * strip.across.y - 0.6) * veining;
    }
    return premultiply(shown, strip.shown.a * saturate(strip.across.y - abs(strip.across.x)));
}
