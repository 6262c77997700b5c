// The glowing sea laid flat. It heaves with a swell, and its ripples bend the glow and mirror the sky.

// Also in `surface.rs`.
const SHEET_GRID = select(vec2f(24.0, 10.0), vec2f(64.0, 36.0), HIGH_QUALITY);
// Close by, where the glow is most magnified, it gives way to the sparks.
const NEAR_DIMMING = select(0.22, 0.52, HIGH_QUALITY);
// For each unit of a ripple's slope: how far the glow beneath it moves, in turns across the sea, how much
// less of that glow shows, and how much more of the sky.
const REFRACTION = vec2f(0.006, 0.018);
const TRANSMISSION = 2.3;
const REFLECTION = 2.4;
const SWELL_SHADE = 0.44;

// The sky in calm water. The moon shows most at a glancing angle.
fn mirrored_sky(place: vec2f) -> vec3f {
    let depth = max(-place.y, 0.0);
    let fresnel = 1.0 / (1.0 + 5.0 * depth);
    let path = fresnel * halo(vec2f(1.8 * (place.x - moon_place().x) / path_breadth(depth), 0.0));
    let sky = sky_light(vec2f(place.x, 0.03 + 0.7 * depth));
    return sky * 0.56 + 0.007 * sea.colours.fringe.rgb + moon_tint() * (0.06 * path * path);
}

struct Sheet {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // The sky's reflection, and how much of the sea's light gets through.
    @location(1) mirror: vec4f,
    // How much can be made out of the ripples, and of the crest's line. At high quality that gives way to the sharks close by.
    @location(2) detail: vec2f,
    @location(3) ripple_place: vec4f,
    @location(4) dust_place: vec3f,
}

@vertex
fn sheet_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Sheet {
    let node = grid_vertex(vertex, strip, SHEET_GRID);
    let horizon = horizon_at(2.0 * node.x - 1.0);
    // Its strips are closest at the horizon.
    let screen = vec2f(horizon.x, mix(horizon.y, 1.0, node.y * (0.1 + 0.9 * node.y)));
    let nearness = nearness_at(sea.camera, screen);
    let calm = ground_at(sea.camera, screen) + sea.camera.drift;
    let waves = swell(calm);
    let place = sky_place(screen);
    // The swell's near faces show the glow, and its backs mirror the sky. Far off, the mesh is too coarse for it.
    let lean = SWELL_SHADE * dot(swell(calm + vec2f(0.0, 100.0)), vec2f(0.6, 0.4)) * smoothstep(0.45, 1.1, nearness);
    // Its far edge is the sky's colour, which softens the horizon.
    let clear = f32(node.y > 0.0);
    return Sheet(
        screen_to_clip(screen) / nearness,
        sea_uv(calm + heave(waves)),
        vec4f(develop(mix(sky_light(vec2f(place.x, 0.0)), mirrored_sky(place) * (1.0 + 2.0 * lean), clear)), clearness(screen) * (1.0 - 0.5 * lean) * (1.0 - NEAR_DIMMING * max(screen.y, 0.0))),
        vec2f(resolved_detail() * clear * smoothstep(-0.2, 0.8, nearness), select(1.0, smoothstep_down(0.3, 0.9, screen.y), HIGH_QUALITY)),
        ripple_place(screen, ridden(waves, -place.y)),
        dust_place((0.5 + 0.5 * screen) * view.world_size),
    );
}

@fragment
fn sheet_fragment(sheet: Sheet) -> @location(0) vec4f {
    let slope = slope_at(sheet.ripple_place) * sheet.detail.x;
    // At low quality, a read that waited for the slope would cost more, and the pixels are too large for dust.
    let soft = textureSampleLevel(glow, wrapping, sheet.uv + select(vec2f(0.0), REFRACTION * slope, HIGH_QUALITY), 0.0);
    let clearness = sheet.mirror.a * (1.0 - TRANSMISSION * slope.y);
    var own = crested(soft, sheet.detail.x * sheet.detail.y, clearness);
    if HIGH_QUALITY {
        own += sparkle(soft, sheet.dust_place) * (sheet.detail.x * clearness);
    }
    return dither(sheet.mirror.rgb * (1.0 + REFLECTION * slope.y) + own, sheet.position.xy);
}
