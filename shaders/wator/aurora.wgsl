// Curtains of aurora, which take the moon's place in one palette. Their rays live on vertices.

// The quads of one curtain. `surface.rs` draws the strips of two, or at high quality three.
const CURTAIN_COLUMNS = select(90.0, 420.0, HIGH_QUALITY);
const CURTAIN_STRIPS = select(3u, 5u, HIGH_QUALITY);
// In units of the sky.
const CURTAIN_SIZE = vec2f(select(2.6, 3.4, HIGH_QUALITY), select(0.36, 0.5, HIGH_QUALITY));
// In a lower sky than this, as when the eye climbs, the curtains shrink to fit.
const FULL_SKY = 0.7;
// Oxygen shines green at a curtain's hem, and redder where the air thins.
const HEM_LIGHT = vec3f(0.03, 0.5, 0.17);
const CROWN_LIGHT = vec3f(0.12, 0.03, 0.3);

struct Aurora {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
}

@vertex
fn aurora_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Aurora {
    let curtain = f32(strip / CURTAIN_STRIPS);
    let node = grid_vertex(vertex, strip % CURTAIN_STRIPS, vec2f(CURTAIN_COLUMNS, f32(CURTAIN_STRIPS)));
    let along = 2.0 * node.x - 1.0;
    let folds = waves(along * vec4f(0.4, 0.9, 1.9, 3.1) + sea.phases.z * vec4f(1.0, -2.0, 5.0, -7.0) + curtain * vec4f(0.37, 0.29, 0.61, 0.13));
    let room = vec2f(1.0, min(sky_place(vec2f(0.0, -1.0)).y / FULL_SKY, 1.0));
    let hem = vec2f(
        moon_place().x + 0.5 * CURTAIN_SIZE.x * (along + 0.06 * folds.y + 0.026 * folds.z),
        0.19 + 0.07 * curtain + 0.1 * folds.x + 0.02 * folds.z + 0.008 * folds.w,
    );
    let rays = saturate(0.55 + 0.6 * tiled_fractal(vec2f(0.05 * CURTAIN_COLUMNS * along, 8.0 * sea.phases.x + 2.7 * curtain), vec2f(256.0, 8.0), 2) + 0.2 * folds.z);
    // It is brightest at the top of its first strip.
    let rise = node.y * (0.35 + 0.65 * node.y);
    let place = hem + (rise + 0.1 * (1.0 - rays) * (1.0 - rise)) * CURTAIN_SIZE.y * vec2f(-0.08 * along, 1.0);
    let fading = f32(node.y > 0.0) * (1.0 - rise) * (1.0 - rise) * (1.0 - along * along) / (1.0 + 0.6 * curtain);
    let shown = develop(mix(HEM_LIGHT, CROWN_LIGHT, sqrt(rise) * 1.1)) * (fading * mix(0.3 + 0.9 * rays, rays * rays * 1.4, rise));
    return Aurora(screen_to_clip(sky_to_screen(place * room)), shown * smoothstep(0.1, 0.24, place.y));
}

@fragment
fn aurora_fragment(aurora: Aurora) -> @location(0) vec4f {
    return premultiply(aurora.shown, 1.0);
}
