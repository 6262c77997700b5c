// The glowing sea laid flat, which heaves with a swell and recedes into haze, and the rippling surface above it.

// Also in `surface.rs`.
const SHEET_GRID = select(vec2f(40.0, 7.0), vec2f(128.0, 33.0), HIGH_QUALITY);
const CEILING_GRID = vec2f(SHEET_GRID.x, select(2.0, 6.0, HIGH_QUALITY));
// The lowest place on the screen where shafts of light can be told apart.
const SHAFTS_END = -0.1;
// Close by, where the glow is most magnified, it gives way to the shoal.
const NEAR_DIMMING = select(0.12, 0.2, HIGH_QUALITY);
// The turns that four trains of ripples make across the surface and away.
const RIPPLES = mat4x2f(1.5, 2.9, -2.1, 3.7, 3.3, 6.1, -0.63, 1.3);

// Columns fan out along the shafts of light, which would be jagged if they crossed them. `column`
// runs from 0 to 1.
fn along_shaft(column: f32, down: f32) -> f32 {
    let spread = (min(down, SHAFTS_END) - MOON_HEIGHT) / (-1.0 - MOON_HEIGHT);
    return clamp(mix(sea.camera.moon, 2.0 * column - 1.0, spread), -1.0, 1.0);
}

// `share` of the way from a column's horizon to an edge of the screen.
fn from_horizon(column: f32, edge: f32, share: f32) -> vec2f {
    let middle = screen_with(sea.camera, 0.0, HORIZON_NEARNESS).y;
    let horizon = max(middle + sag(sea.camera, along_shaft(column, middle)), -1.0);
    let down = mix(horizon, edge, share);
    return vec2f(along_shaft(column, down), down);
}

struct Ceiling {
    @builtin(position) position: vec4f,
    // Of four trains of ripples, in turns.
    @location(0) phases: vec4f,
    // The haze, and how much the ripples brighten it.
    @location(1) haze: vec4f,
    // In the water's tile.
    @location(2) uv: vec2f,
}

@vertex
fn ceiling_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Ceiling {
    let node = grid_vertex(vertex, strip, CEILING_GRID);
    let screen = from_horizon(node.x, -1.0, node.y);
    let height = screen_with(sea.camera, screen.x, HORIZON_NEARNESS).y - screen.y;
    let distance = 1.0 / (0.22 + height);
    let place = vec2f(screen.x * breadth(), 1.9) * distance;
    let phases = place * RIPPLES + sea.phases.x * vec4f(7.0, -9.0, 11.0, -5.0);
    return Ceiling(screen_to_clip(screen) * distance, phases, vec4f(haze_at(screen), 2.5 * height - 0.2), 0.16 * place + sea.phases.z * vec2f(1.0, 3.0));
}

// Ripples focus the moon into a net of light. At low quality it lies where their slopes cancel, which
// needs no texture.
@fragment
fn ceiling_fragment(ceiling: Ceiling) -> @location(0) vec4f {
    let slopes = waves(ceiling.phases);
    let crest = saturate(0.3 + dot(slopes, vec4f(0.22, 0.2, 0.14, 0.2)));
    let line = saturate(1.0 - abs(dot(slopes, vec4f(0.7, -0.55, 0.4, 0.5))));
    var ripple = crest * (0.3 * crest + 0.9 * line * line);
    if HIGH_QUALITY {
        ripple = textureSampleLevel(water, wrapping, ceiling.uv + 0.003 * slopes.xy, 0.0).x * (0.6 + crest);
    }
    let haze = ceiling.haze.rgb;
    return dither(haze + (0.7 * haze + 2.0 * haze.g * haze.g) * saturate(ceiling.haze.a) * (ripple - 0.12), ceiling.position.xy);
}

struct Sheet {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) place: vec2f,
    // The haze in front of the sea, and how much of the sea's light gets through.
    @location(2) haze: vec4f,
    @location(3) sharpness: f32,
    @location(4) @interpolate(flat) swum: f32,
}

@vertex
fn sheet_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Sheet {
    // Its strips are closest at the top, where the haze clears.
    let node = grid_vertex(vertex, strip, SHEET_GRID);
    let screen = from_horizon(node.x, 1.0, node.y * (0.5 + 0.5 * node.y));
    let camera = sea.camera;
    let distance = 1.0 / nearness_at(camera, screen);
    let calm = ground_at(camera, screen) + camera.drift;
    let waves = swell(calm);
    let seen = calm + heave(waves);
    return Sheet(
        screen_to_clip(screen) * distance,
        sea_uv(seen),
        seen / LANE_WIDTH,
        vec4f(haze_at(screen), clearness(screen) * (1.0 + 0.09 * (waves.x + waves.y) - NEAR_DIMMING * screen.y)),
        camera.zoom * LANE_WIDTH / (view.pixel * distance * max(distance * camera.tilt, SPAN)),
        distance_swum(),
    );
}

@fragment
fn sheet_fragment(sheet: Sheet) -> @location(0) vec4f {
    return dither(glowing_surface(Spot(sheet.uv, sheet.place, sheet.sharpness, sheet.swum, sheet.haze.a), sheet.haze.rgb), sheet.position.xy);
}
