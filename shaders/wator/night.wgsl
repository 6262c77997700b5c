// The night above the flat sea: its haze, its stars, and now and then a shooting star.

// Also in `surface.rs`.
const NIGHT_GRID = vec2f(SHEET_GRID.x, select(5.0, 8.0, HIGH_QUALITY));

@vertex
fn night_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Sky {
    let node = grid_vertex(vertex, strip, NIGHT_GRID);
    let across = 2.0 * node.x - 1.0;
    let screen = vec2f(across, mix(banks_top(across) + seam_overlap(), min(banks_top(across), -1.0), node.y * (0.4 + 0.6 * node.y)));
    return Sky(screen_to_clip(screen), develop(sky_light(sky_place(screen))));
}

@fragment
fn night_fragment(sky: Sky) -> @location(0) vec4f {
    return dither(sky.shown, sky.position.xy);
}

// The share of the screen's height that has stars.
const STARRY_SHARE = 0.4;
// A shooting star crosses in this share of the quick phase's periods, and lasts for this share of one.
const METEOR_CHANCE = 0.6;
const METEOR_LIFE = 0.03;
// The quick phase's periods in the slowest's.
const METEOR_TRIES = 15.0;
// In world pixels: its path, and the radii of its streak.
const METEOR_PATH = 420.0;
const METEOR_RADII = vec2f(2.2, 90.0);

// A star drawn out along its path, and dark at its tail.
fn meteor(vertex: u32) -> Star {
    let lot = hash4(u32(sea.phases.y * METEOR_TRIES) + 77u);
    let progress = saturate((sea.phases.x - 0.1 - 0.8 * lot.x) / METEOR_LIFE);
    let blaze = 4.0 * progress * (1.0 - progress) * f32(lot.w < METEOR_CHANCE);
    let way = normalize(vec2f(select(-1.0, 1.0, lot.y < 0.5), 0.12 + 0.12 * lot.z));
    let corner = disc_corner(vertex);
    let width = max(METEOR_RADII.x, 1.3 * view.pixel);
    let head = vec2f(lot.y * view.world_size.x, 15.0) + way * (METEOR_PATH * progress);
    let world = head + rotate(vec2f(corner.y * METEOR_RADII.y * blaze, corner.x * width), way);
    let clearness = smoothstep(0.0, 0.1, sky_place(2.0 * head / view.world_size - 1.0).y);
    return Star(to_clip(world), corner, develop(vec3f(2.0, 2.6, 3.0)) * (blaze * clearness * saturate(0.7 + 0.5 * corner.y) * METEOR_RADII.x / width));
}

// Stars fade into the haze, and into the glare of the moon.
fn starlight_at(place: vec2f) -> f32 {
    return smoothstep(0.05, 0.45, place.y) * smoothstep(sea.colours.moon.a, sea.colours.moon.a * 7.0 + 0.01, distance(place, moon_place())) * between_banks(place);
}

@vertex
fn star_vertex(@builtin(vertex_index) vertex: u32) -> Star {
    if vertex < 3u {
        return meteor(vertex);
    }
    let place = star_place(vertex) * vec2f(1.0, STARRY_SHARE);
    return star_at(vertex, place, starlight_at(sky_place(2.0 * place - 1.0)));
}
