// A few broad shafts in the near water, which the animals and the rocks pass behind.

struct Beam {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
    // The lane, and the depth as a share of the screen.
    @location(1) place: vec2f,
    @location(2) @interpolate(flat) slow_phase: f32,
}

// The panels of the fan, across and down. Also in `beams.rs`.
const BEAM_PANELS = vec2u(20u, 10u);
// Half its width at the surface, in widths of the sheaf.
const BEAM_SPREAD = 1.35;
// As `BROAD_LENGTHS` and `BROAD_CYCLES`.
const BEAM_LENGTHS = vec4f(431.0, 173.0, 83.0, 29.0);
const BEAM_CYCLES = vec4f(-43.0, 79.0, -127.0, 223.0);
const BEAM_STRENGTH = 0.25;

@vertex
fn beam_vertex(@builtin(vertex_index) vertex: u32) -> Beam {
    let panel = vec2u(vertex / 6u % BEAM_PANELS.x, vertex / 6u / BEAM_PANELS.x);
    let corner = 0.5 + 0.5 * quad_corner(vertex % 3u + vertex % 6u / 3u);
    let share = (vec2f(panel) + corner) / vec2f(BEAM_PANELS);
    let aside = 2.0 * share.x - 1.0;
    let entry = sea.sun + aside * BEAM_SPREAD * sheaf_width();
    let spread = 1.0 - share.y * sea.screen.y / sea.apex.y;
    let place = vec2f(sea.apex.x + (entry - sea.apex.x) * spread, share.y * sea.screen.y);

    let within = (1.0 - aside * aside) * smoothstep_down(0.35, 1.0, share.y) * smoothstep(-0.1, 0.3, share.y);
    let light = sea.daylight * shaft_colour(place, water_at(gloom(place)));
    let shown = develop(light) * BEAM_STRENGTH * within * unshaded(place);
    // Perspective keeps a lane straight across every triangle.
    return Beam(to_clip(place) / spread, shown, vec2f(entry + sea.camera.x, share.y), sea.slow_phase);
}

@fragment
fn beam_fragment(beam: Beam) -> @location(0) vec4f {
    let bands = waves(beam.place.x * (1.0 / BEAM_LENGTHS) + beam.slow_phase * BEAM_CYCLES);
    // Silt drifts through them, so that none is even along its length.
    let silt = wave(1.7 * beam.place.y + 0.3 * bands.y + beam.place.x * (1.0 / 310.0) - 61.0 * beam.slow_phase);
    let strength = saturate(0.12 + dot(bands, vec4f(0.3, 0.3, 0.16, 0.04)) + 0.07 * silt);
    let shown = beam.shown * strength * strength * (3.0 - 2.0 * strength);
    // Its grain is offset from the water's, or the two would add up.
    return vec4f(dither(shown, beam.position.yx).rgb, 0.0);
}
