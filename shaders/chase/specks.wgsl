// Marine snow. Each speck goes round a loop a little larger than the screen, carried by the current.

struct Speck {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) shown: vec4f,
}

// Also in `specks.rs`.
const SPECK_MARGIN = 60.0;
const AREA_PER_SPECK = 8000.0;
// One in this many is so near that it is out of focus.
const BLURRED_EVERY = 24u;

@vertex
fn speck_vertex(@builtin(vertex_index) vertex: u32) -> Speck {
    let speck = vertex / 3u;
    let lot = hash4(speck * 3u);
    let is_mote = f32(speck + 1u) * AREA_PER_SPECK > sea.screen.x * sea.screen.y;
    let blurred = speck % BLURRED_EVERY == 0u && !is_mote;
    // Nearer ones go round a whole number of times faster, so none jumps when the drift wraps.
    let laps = select(1.0 + floor(3.0 * lot.x), 5.0, blurred);
    let extent = sea.screen + 2.0 * SPECK_MARGIN;
    let bob = vec2f(wave(lot.y + 7.0 * sea.phase), wave(lot.z + 5.0 * sea.phase)) * 4.0;
    let start = vec2f(hash(speck * 3u + 1u), hash(speck * 3u + 2u));
    let centre = fract(start + laps * (sea.drift + (bob - 0.36 * sea.camera) / extent)) * extent - SPECK_MARGIN;

    let sharp_radius = 0.9 + select(0.45 * lot.y + 0.3, 0.35 * lot.y, is_mote) * laps;
    let radius = select(sharp_radius, 7.0 + 12.0 * lot.y * lot.y, blurred);
    let drawn = max(radius, 1.3 * view.pixel);
    let twinkle = 0.7 + 0.3 * wave(lot.w + floor(12.0 + 20.0 * lot.z) * sea.phase);
    let sun = select(1.2, 3.0, is_mote) * sun_on(centre);
    let light = sun + 0.04 * sea.colours.sun.rgb + 0.35 * sea.colours.glow.rgb * lot.w * lot.w;
    let struck = shafts_in(lane(centre), sea.slow_phase).x * shaft_reach(centre).x;
    let boldness = select(0.15 + 0.5 * lot.w, min(3.5 * struck, 1.0) * lot.w, is_mote);
    let opacity = select(boldness, 0.075, blurred) * twinkle * radius * radius / (drawn * drawn);
    // The triangle that a circle of radius 1 just fits.
    let side = f32(vertex % 3u) - 1.0;
    let corner = vec2f(sqrt(3.0) * side, 3.0 * abs(side) - 2.0);
    return Speck(to_clip(centre + corner * drawn), corner, vec4f(develop(light), opacity));
}

@fragment
fn speck_fragment(speck: Speck) -> @location(0) vec4f {
    let inside = saturate(1.5 - 1.5 * dot(speck.place, speck.place));
    return premultiply(speck.shown.rgb, speck.shown.a * inside * inside);
}
