// The glowing sea laid flat. It heaves with a swell and recedes into haze and shafts of light, all of
// which the vertices of a grid can carry.

// Also in `surface.rs`.
const SHEET_GRID = select(vec2f(48.0, 12.0), vec2f(128.0, 33.0), HIGH_QUALITY);
const HAZE_GRID = vec2f(SHEET_GRID.x, select(3.0, 6.0, HIGH_QUALITY));
// Close by, where the glow is most magnified, it gives way to the shoal.
const NEAR_DIMMING = select(0.34, 0.22, HIGH_QUALITY);
// At low quality the shoal is too thin to hide a bright glow, which would look out of focus.
const UNDERGLOW_SHARE = select(0.62, 1.0, HIGH_QUALITY);
// There a crest is drawn instead, in this warm white. The sharper, the thinner its line.
const CREST_SHARPNESS = 26.0;
const CREST_LIGHT = vec3f(3.9, 2.7, 1.1);
const VIGNETTE = 0.16;
// The specks' rows lie aslant, where the eye does not look for them.
const SPECK_AXES = mat2x2f(0.85, 0.527, -0.527, 0.85);

// A vertex of a grid that spans the screen between two heights.
fn grid_vertex(vertex: u32, strip: u32, grid: vec2f, top: f32, bottom: f32) -> vec2f {
    return mix(vec2f(-1.0, top), vec2f(1.0, bottom), vec2f(f32(vertex / 2u), f32(strip + vertex % 2u)) / grid);
}

fn screen_to_clip(screen: vec2f) -> vec4f {
    return to_clip((0.5 + 0.5 * screen) * view.world_size);
}

// Moonlight that fans down from a wandering place above the screen.
fn haze_at(screen: vec2f) -> vec3f {
    let from_moon = (screen - vec2f(0.45 * sin(TAU * sea.phases.w - 1.0), -1.9)) * vec2f(sqrt(view.world_size.x / view.world_size.y) * 1.3, 1.0);
    let bearing = from_moon.x / from_moon.y;
    let period = vec2f(32.0);
    let broad = tiled_noise(vec2f(3.3 * bearing, 32.0 * sea.phases.z), period);
    let narrow = tiled_noise(vec2f(select(6.0, 11.0, HIGH_QUALITY) * bearing + 7.0, 64.0 * sea.phases.z), period);
    let shafts = saturate(0.5 + 0.6 * broad + 0.45 * narrow);
    let far = saturate(0.42 - 0.58 * screen.y);
    let beam = far * far * far / (1.0 + 4.0 * bearing * bearing * view.world_size.y / view.world_size.x);
    return develop(0.6 * sea.colours.water.rgb + sea.colours.fringe.rgb * (0.03 * far * far * far + beam * (0.035 + 0.25 * shafts * shafts))
        + sea.colours.moon.rgb * (beam * beam * (0.03 + 0.24 * shafts * shafts)));
}

struct Haze {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
}

// The open water above the horizon, which needs no texture.
@vertex
fn haze_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Haze {
    let screen = grid_vertex(vertex, strip, HAZE_GRID, -1.0, HORIZON);
    return Haze(screen_to_clip(screen), haze_at(screen));
}

@fragment
fn haze_fragment(haze: Haze) -> @location(0) vec4f {
    return dither(haze.shown, haze.position.xy);
}

struct Sheet {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) place: vec2f,
    // The haze in front of the sea, and how much of the sea's light gets through.
    @location(2) haze: vec4f,
    @location(3) resolved: f32,
    @location(4) @interpolate(flat) twinkle: f32,
    @location(5) sharpness: f32,
}

@vertex
fn sheet_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Sheet {
    // Its strips are closest at the top, where the shafts of light cross them.
    let even = grid_vertex(vertex, strip, SHEET_GRID, 0.0, 1.0);
    let screen = vec2f(even.x, mix(HORIZON, 1.0, even.y * (0.5 + 0.5 * even.y)));
    let distance = distance_at(screen);
    let calm = ground_at(screen) + sea.drift;
    let waves = swell(calm);
    let seen = calm + heave(waves);
    return Sheet(
        screen_to_clip(screen) * distance,
        sea_uv(seen),
        SPECK_AXES * seen / SPECK_SPACING,
        vec4f(haze_at(screen), UNDERGLOW_SHARE * clearness(screen) * (1.0 + 0.09 * (waves.x + waves.y) - NEAR_DIMMING * screen.y) * (1.0 - VIGNETTE * dot(screen, screen))),
        speck_resolution(view.pixel * distance * distance / SPECK_SPACING),
        sea.phases.x,
        CREST_SHARPNESS / (max(view.pixel, 1.0) * distance),
    );
}

@fragment
fn sheet_fragment(sheet: Sheet) -> @location(0) vec4f {
    if HIGH_QUALITY {
        let shown = glowing_surface(Spot(sheet.uv, sheet.place, sheet.resolved, sheet.twinkle));
        return dither(mix(sheet.haze.rgb, vec3f(1.0), shown * sheet.haze.a), sheet.position.xy);
    }
    let soft = textureSampleLevel(glow, wrapping, sheet.uv, 0.0);
    let behind = (soft.a - 0.5) * sheet.sharpness;
    let ridge = max(min(behind, 1.2 - 0.2 * behind), 0.0);
    // Only a burning front is red enough to have a crest.
    let crest = ridge * ridge * max(soft.r - 0.14, 0.0);
    return dither(sheet.haze.rgb + (soft.rgb + crest * CREST_LIGHT) * sheet.haze.a, sheet.position.xy);
}
