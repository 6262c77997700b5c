// The night air over the flat sea, which is soft enough to live on vertices.

// A vertex of a grid, from 0 to 1 each way.
fn grid_vertex(vertex: u32, strip: u32, grid: vec2f) -> vec2f {
    return vec2f(f32(vertex / 2u), f32(strip + vertex % 2u)) / grid;
}

fn screen_to_clip(screen: vec2f) -> vec4f {
    return to_clip((0.5 + 0.5 * screen) * view.world_size);
}

// In heights of half the screen, and negative below it.
fn above_horizon(screen: vec2f) -> f32 {
    return screen_with(sea.camera, screen.x, HORIZON_NEARNESS).y - screen.y;
}

// The light of the far sea gathers along the horizon, most of all under the unseen moon.
fn haze_at(screen: vec2f) -> vec3f {
    let height = above_horizon(screen);
    let from_moon = (screen.x - sea.camera.moon) * sqrt(breadth());
    let moonward = 1.0 / (1.0 + 5.0 * from_moon * from_moon);
    let band = 1.0 / (1.0 + abs(height) * select(7.0, 9.0, height > 0.0));
    let wide = band * band;
    let narrow = wide * wide;
    let colours = sea.colours;
    let tint = mix(colours.wake.rgb, colours.fringe.rgb, 0.45 + 0.55 * moonward);
    return develop(0.45 * colours.water.rgb + tint * (wide * (0.16 + 0.3 * moonward)) + colours.moon.rgb * (narrow * moonward * (0.06 + 0.34 * moonward)));
}
