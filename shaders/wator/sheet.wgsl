// The glowing sea laid flat, which heaves with a swell and recedes into haze.

// Also in `surface.rs`.
const SHEET_GRID = select(vec2f(28.0, 12.0), vec2f(64.0, 36.0), HIGH_QUALITY);
// Close by, where the glow is most magnified, it gives way to the sparks.
const NEAR_DIMMING = 0.16;
const FOAM_CONTRAST = 1.5;
// In world pixels.
const FOAM_TILE = 420.0;

// A node of a grid that runs from the horizon to an edge of the screen. Its strips are closest at the horizon.
fn from_horizon(node: vec2f, edge: f32) -> vec2f {
    let horizon = screen_with(sea.camera, 2.0 * node.x - 1.0, HORIZON_NEARNESS);
    return vec2f(horizon.x, mix(max(horizon.y, -1.0), edge, node.y * (0.15 + 0.85 * node.y)));
}

struct Sheet {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // The haze in front of the sea, and how much of the sea's light gets through.
    @location(1) haze: vec4f,
    // How much of the crests, the dust and the foam can be made out.
    @location(2) detail: f32,
    @location(3) foam_uv: vec2f,
    @location(4) dust_place: vec3f,
}

@vertex
fn sheet_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Sheet {
    let screen = from_horizon(grid_vertex(vertex, strip, SHEET_GRID), 1.0);
    let nearness = nearness_at(sea.camera, screen);
    let calm = ground_at(sea.camera, screen) + sea.camera.drift;
    let waves = swell(calm);
    return Sheet(
        screen_to_clip(screen) / nearness,
        sea_uv(calm + heave(waves)),
        vec4f(haze_at(screen), clearness(screen) * (1.0 + 0.05 * (waves.x + waves.y) - NEAR_DIMMING * max(screen.y, 0.0))),
        resolved_detail() * smoothstep(HORIZON_NEARNESS, 1.15, nearness),
        (calm + 1.5 * heave(waves)) / FOAM_TILE + sea.phases.z * vec2f(2.0, 1.0),
        dust_place((0.5 + 0.5 * screen) * view.world_size),
    );
}

@fragment
fn sheet_fragment(sheet: Sheet) -> @location(0) vec4f {
    var foam = 0.0;
    if HIGH_QUALITY {
        foam = FOAM_CONTRAST * (textureSampleLevel(water, wrapping, sheet.foam_uv, 0.0).x - 0.3);
    }
    let own = glowing_surface(sheet.uv, sheet.dust_place, sheet.detail, foam, sheet.haze.a);
    return dither(sheet.haze.rgb + own, sheet.position.xy);
}
