// The desk top: bare wood, and the paper map on it. It fills most of the picture, so all that
// varies slowly is worked out on the vertices, and a pixel reads only two textures, once each.

// Also in `wood.rs`.
const WOOD_TILE = vec2f(200.0, 68.0);
// The map's width in the texels that its fields are measured in, and the texels that they span.
// Also in the baker's `map.rs`.
const MAP_TEXELS = 2048.0;
const NEAR_SPAN = 8.0;
const FAR_SPAN = 64.0;
// Engraved lines follow the coast this many texels apart.
const WATERLINE_PITCH = 6.5;
// The share of the lens's blur that coarser mip levels supply. At low quality nothing else does.
const MIP_BLUR = select(0.8, 0.45, HIGH_QUALITY);
const PAPER_SHEEN = 0.22;
const INK_SHEEN = 1.0;
// Squeezed along its grain, the wood's texture passes for laid paper: its repeats to a centimetre, its mean, and
// how much it changes the paper's light.
const FIBRE_REPEATS = vec2f(0.07, 0.03);
const MEAN_DARKNESS = 0.4;
const FIBRE_DEPTH = 0.5;
// Old varnish colours the key. A white gleam on the blue map would be grey.
const AMBER = vec3f(1.25, 0.68, 0.12);
// A gleam hides so much of each colour under it, which keeps blue and amber from mixing to mauve.
const GLEAM_HIDING = vec3f(0.0, 3.0, 30.0);
// How much of the sky the varnish mirrors at a grazing angle.
const SKY_SHEEN = 0.15;

struct Floor {
    @builtin(position) position: vec4f,
    // On the desk, and in the key's pool.
    @location(0) place: vec4f,
    // The key's slant, the varnish's sheen, the share of light that shows, and a pixel's width in centimetres.
    @location(1) terms: vec4f,
    // The mip levels of the wood and of the map, and the place in `baked_light`.
    @location(2) levels: vec4f,
    @location(3) land: vec3f,
    @location(4) key: vec3f,
    // The mood's colours. A software rasteriser reads these much sooner than it reads a uniform.
    @location(5) @interpolate(flat) sky: vec3f,
    @location(6) @interpolate(flat) glow: vec3f,
    @location(7) @interpolate(flat) pale: vec3f,
    @location(8) @interpolate(flat) middling: vec3f,
    @location(9) @interpolate(flat) dark: vec3f,
    @location(10) @interpolate(flat) paper: vec3f,
    @location(11) @interpolate(flat) ink: vec3f,
    @location(12) @interpolate(flat) deeps: vec3f,
    @location(13) @interpolate(flat) shallows: vec3f,
    @location(14) veil: vec3f,
}

// One tint, but for the deserts and the ice.
fn land_colour(latitude: f32) -> vec3f {
    let dry = smoothstep(8.0, 22.0, latitude) * (1.0 - smoothstep(34.0, 56.0, latitude));
    return mix(mix(mood.land[0].rgb, mood.land[1].rgb, dry), mood.land[2].rgb, smoothstep(62.0, 84.0, latitude));
}

// What one pixel covers of the desk.
struct Footprint {
    // In centimetres.
    width: f32,
    wood_level: f32,
    map_level: f32,
}

// It is longer toward the eye. The wood's texels are as narrow as its grain, so only the reach across the grain
// matters to them.
fn footprint(point: vec3f) -> Footprint {
    let to_eye = normalize(lens.eye - point);
    let depth = depth_of(point);
    let width = (layer_pixel() + MIP_BLUR * blur_at(depth)) * lens.spread * depth;
    let stretch = 1.0 / max(to_eye.z, 0.05);
    let across_grain = width * sqrt(1.0 + to_eye.y * to_eye.y * stretch * stretch);
    let pixel = width * sqrt(stretch);
    let texels_per_cm = vec2f(vec2u(textureDimensions(wood).y, textureDimensions(map).y)) / vec2f(WOOD_TILE.y, MAP_SIZE.y);
    let levels = log2(vec2f(0.85 * across_grain, 0.9 * pixel) * texels_per_cm);
    return Footprint(pixel, levels.x, levels.y);
}

fn wood_darkness(place: vec2f, level: f32) -> f32 {
    let uv = (place - DESK_ORIGIN) * (1.0 / WOOD_TILE);
    return read_level(wood, vec2f(uv.x, fract(uv.y)), level).r;
}

@vertex
fn floor_vertex(@location(0) point: vec3f, @location(1) latitude: f32) -> Floor {
    let place = point.xy;
    let key = to_key(point);
    let to_eye = normalize(lens.eye - point);
    // Grain runs east and west, and stretches a highlight across itself.
    let halfway = normalize(key + to_eye);
    let tilt = dot(halfway.xy * halfway.xy, vec2f(26.0, 0.5));
    let sheen = (0.003 + 0.13 * pow(saturate(1.0 - to_eye.z), 3.0)) / ((1.0 + tilt) * (1.0 + tilt));

    let seen = footprint(point);
    let air = air_before(point);
    // It darkens into the sill, so that its far edge needs no smoothing.
    let inside = min(place - BAY_ORIGIN, BAY_END - place);
    let passed = air.passed * saturate(min(inside.x, inside.y));
    let sight = sight_through(point);
    let gloss = mix(PAPER_SHEEN, 1.0, saturate(beyond_map(place) + 1.0));
    let sky = sky_in(vec2f(sight.x, 0.03 - 0.8 * sight.y)) * (SKY_SHEEN * gloss * pow(saturate(1.0 - to_eye.z), 7.0) * passed);
    return Floor(
        project(point),
        vec4f(place, in_pool(place)),
        vec4f(0.35 + 0.65 * key.z, sheen, passed * f32(all(place == clamp(place, DESK_ORIGIN, DESK_END))), seen.width),
        vec4f(seen.wood_level, seen.map_level, desk_light_uv(place)),
        land_colour(latitude),
        mood.key.rgb * gain_at(point),
        mood.sky.rgb,
        mood.glow.rgb,
        mood.wood[0].rgb,
        mood.wood[1].rgb,
        mood.wood[2].rgb,
        mood.paper.rgb,
        mood.ink.rgb,
        mood.deeps.rgb,
        mood.shallows.rgb,
        air.veil + sky,
    );
}

fn lit(albedo: vec3f, sheen: f32, floor: Floor) -> vec4f {
    let reach = reaching(floor.levels.zw) * floor.terms.z;
    let key = floor.key * (reach.x * pool_light(floor.place.zw));
    let light = key * floor.terms.x + floor.sky * reach.y + floor.glow * reach.z;
    let gleam = key * AMBER * (sheen * floor.terms.y);
    return finish_surface(albedo * light / (1.0 + GLEAM_HIDING * gleam.r) + gleam + floor.veil, floor.position.xyz);
}

// The paper's blank edge is drawn with the wood, which antialiases it without blending.
@fragment
fn wood_fragment(floor: Floor) -> @location(0) vec4f {
    // At low quality, dither hides the step from one mip level to the next.
    let level = floor.levels.x + select(0.6 * grain(floor.position.xy), 0.0, HIGH_QUALITY);
    let darkness = wood_darkness(floor.place.xy, level);
    let pale = mix(floor.pale, floor.middling, saturate(2.0 * darkness));
    let timber = mix(pale, floor.dark, saturate(2.0 * darkness - 1.0));
    let paper = coverage(beyond_map(floor.place.xy), 1.5 * floor.terms.w);
    return lit(mix(timber, floor.paper, paper), mix(1.5 - 1.4 * darkness, PAPER_SHEEN, paper), floor);
}

@fragment
fn map_fragment(floor: Floor) -> @location(0) vec4f {
    let fields = read_level(map, floor.place.xy * (vec2f(1.0, -1.0) / MAP_SIZE) + 0.5, floor.levels.y);
    let pixel = clamp(floor.terms.w * (MAP_TEXELS / MAP_SIZE.x), 0.3, NEAR_SPAN);
    let shore = (fields.r - 0.5) * NEAR_SPAN;
    let inland = 2.0 * fields.b - 1.0;
    // Engraving keeps its weight as it shrinks below a pixel.
    let thinness = 1.0 / (0.8 + 0.4 * pixel);

    // Watercolour gathers at the edge of a wash.
    let land = floor.land * (0.74 + 0.26 * saturate(3.0 * inland));
    let shoal = saturate(1.0 + inland);
    let ripple = abs(fract(inland * (FAR_SPAN / 2.0 / WATERLINE_PITCH)) - 0.5) * WATERLINE_PITCH;
    let waterline = saturate(1.0 - 0.8 * ripple * thinness) * saturate(1.0 - 0.3 * pixel);
    let sea = mix(floor.deeps, floor.shallows, shoal * (0.62 * shoal * shoal + 0.5 * waterline));

    let globe = mix(sea, land, coverage(-shore, pixel));
    let sheet = mix(floor.paper, globe, coverage((0.5 - fields.a) * NEAR_SPAN, pixel));
    // Magnified, its texels would show as steps.
    let ink = fields.g * saturate(0.1 + 0.9 * pixel);
    let coast = saturate(1.0 - abs(shore) * thinness) * min(thinness, 1.0);
    var fibres = 1.0;
    if HIGH_QUALITY {
        let uv = fract(floor.place.xy * FIBRE_REPEATS);
        fibres += FIBRE_DEPTH * (read_level(wood, uv, floor.levels.x + 0.5).r - MEAN_DARKNESS);
    }
    let inked = max(ink, coast);
    return lit(mix(sheet, floor.ink, inked) * fibres, mix(PAPER_SHEEN, INK_SHEEN, inked) * fibres * fibres, floor);
}
