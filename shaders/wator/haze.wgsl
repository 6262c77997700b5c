// The lit water between the eye and the flat sea, which is soft enough to live on vertices.

// The moon's height on the screen: above it.
const MOON_HEIGHT = -1.9;

// A vertex of a grid, from 0 to 1 each way.
fn grid_vertex(vertex: u32, strip: u32, grid: vec2f) -> vec2f {
    return vec2f(f32(vertex / 2u), f32(strip + vertex % 2u)) / grid;
}

fn screen_to_clip(screen: vec2f) -> vec4f {
    return to_clip((0.5 + 0.5 * screen) * view.world_size);
}

// From 0 between shafts to 1 in the brightest. The finest are too narrow for the grid at low quality.
// Each wave makes whole turns in its phase's period.
fn shafts_at(bearing: f32) -> f32 {
    let swayed = bearing + 0.07 * wave(0.7 * bearing + 5.0 * sea.phases.z);
    let rays = waves(swayed * vec4f(0.67, 1.53, 2.41, 3.83) + sea.phases.z * vec4f(3.0, -5.0, 8.0, -11.0));
    return saturate(0.5 + dot(rays, select(vec4f(0.19, 0.2, 0.11, 0.0), vec4f(0.17, 0.17, 0.15, 0.11), HIGH_QUALITY)));
}

// Moonlight that fans down from the surface, and pools on the sea.
fn haze_at(screen: vec2f) -> vec3f {
    let from_moon = (screen - vec2f(sea.camera.moon, MOON_HEIGHT)) * vec2f(1.73 * sqrt(breadth()), 1.0);
    let bearing = from_moon.x / from_moon.y;
    let shafts = shafts_at(bearing);
    let far = saturate(0.48 - 0.52 * screen.y);
    let depth = far * far * far;
    let beam = depth / (1.0 + 2.0 * bearing * bearing / breadth());
    let colours = sea.colours;
    return develop(0.55 * colours.water.rgb + colours.fringe.rgb * (0.03 * depth + beam * (0.04 + 0.25 * shafts * shafts) + 0.014 * moonlight_at(screen))
        + colours.moon.rgb * (beam * beam * (0.035 + 0.26 * shafts * shafts)));
}
