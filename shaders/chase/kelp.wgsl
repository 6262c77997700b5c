// Kelp and sea grass. Every blade, and every length of stalk, is a quad cut to shape.

struct Blade {
    @builtin(position) position: vec4f,
    // From 0 at its base to 1 at its tip, and across it in pixels.
    @location(0) place: vec2f,
    // In pixels: half its width, its arch and its twist. Then 1 for a leaf, or 0 for a stalk.
    @location(1) @interpolate(flat) shape: vec4f,
    @location(2) shown: vec3f,
    // What light shining through it adds. Then its opacity.
    @location(3) @interpolate(flat) sheen: vec4f,
}

// The surge at a place and a height above the floor. It travels along the floor and up each stalk.
fn surge(root: vec2f, rise: f32) -> f32 {
    let lag = root.x / 2300.0 + rise / 900.0;
    return 0.7 * sin(TAU * (13.0 * sea.quick_phase - lag)) + 0.3 * sin(TAU * (22.0 * sea.quick_phase - 1.9 * lag + root.x / 310.0));
}

// How far the current pushes things over, from -1 to 1.
fn lean() -> f32 {
    return sea.stream / (abs(sea.stream) + 30.0);
}

fn stalk_at(root: vec2f, rise: f32) -> vec2f {
    let slack = rise * rise / (rise + 300.0);
    let habit = sin(root.x * 0.37 + rise / 260.0);
    return root + vec2f(slack * (0.3 * lean() + 0.07 * habit) + 3.0 * sqrt(slack) * 0.5 * surge(root, rise), -rise);
}

@vertex
fn blade_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) root: vec2f,
    @location(1) rise: f32,
    @location(2) size: vec2f,
    @location(3) angle: f32,
    @location(4) leaf: f32,
    @location(5) distance: f32,
    @location(6) character: f32,
) -> Blade {
    let base = stalk_at(root, rise);
    let flutter = sin(TAU * (31.0 * sea.quick_phase + character));
    let swung = angle + 0.6 * lean() + 0.3 * surge(root, rise + 2.0 * size.x) + 0.07 * flutter;
    let span = mix(stalk_at(root, rise + size.x) - base, size.x * vec2f(sin(swung), -cos(swung)), leaf);
    let across = normalize(vec2f(-span.y, span.x));

    let half_width = max(size.y / view.pixel, 0.6);
    let bends = leaf * size.x / view.pixel * vec2f(-0.11 * clamp(1.6 * swung, -1.0, 1.0), 0.03 * flutter);
    let corner = quad_corner(index);
    let reach = half_width + 1.0 + 0.5 * abs(bends.x) + 0.6 * abs(bends.y);
    // Lengths of stalk overlap a little, so that no gap opens where they bend.
    let place = vec2f((corner.x + 1.0) * 0.51, 0.5 * bends.x + corner.y * reach);
    let world = on_screen(base, distance) + span * place.x + across * place.y * view.pixel;

    let water = water_at(gloom(world));
    let middle = on_screen(base + 0.5 * span, distance);
    let glow = sea.colours.kelp.rgb * sun_on(middle) * (0.25 + character * character) * (0.2 + distance) * leaf;
    let shown = develop(mix(sea.colours.kelp.rgb * 0.2 * water, water, distance * (0.8 + 0.2 * distance)));
    let clear = 1.0 - distance;
    let sheen = develop(distance * water + glow * clear) - develop(distance * water);
    let opacity = size.y / view.pixel / half_width;
    return Blade(to_clip(world), place, vec4f(half_width, bends, leaf), shown, vec4f(sheen, opacity));
}

@fragment
fn blade_fragment(blade: Blade) -> @location(0) vec4f {
    let t = blade.place.x;
    let arch = 4.0 * t * (1.0 - t);
    let offset = blade.place.y - arch * (blade.shape.y + blade.shape.z * (3.0 - 6.0 * t));
    // Widest a little before its middle, and drawn out to a point.
    var outline = arch * (1.22 - 0.5 * t);
    if HIGH_QUALITY {
        outline *= 1.0 - 0.06 * (1.0 + wave(5.0 * t + select(0.0, 0.4, offset > 0.0)));
    }
    let half_width = blade.shape.x * mix(1.0, outline, blade.shape.w);
    let covered = saturate(min(half_width - abs(offset) + 0.5, 2.0 * half_width));
    let thinness = t * (0.65 + 0.35 * clamp(offset, -1.0, 1.0));
    return premultiply(blade.shown + blade.sheen.rgb * thinness, covered * blade.sheen.a);
}
