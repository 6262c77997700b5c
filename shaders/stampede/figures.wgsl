// Pins and other slender things, made of wires, beads and cloth. Wires and beads turn to face the
// eye and are shaded as round. Every edge is a soft band whose width is the pixel and the lens's
// blur, so they are antialiased and defocused at once. Turned to the light and laid on the desk, the
// same shapes are their shadows.

// The kinds of part. Also in `figure.rs`.
const WIRE = 0u;
const BEAD = 1u;
const CLOTH = 2u;
const BULB = 3u;
const FOOTING = 4u;

// The atlas's columns and rows, and a flag's texels. Also in the baker's `flags.rs`.
const FLAG_GRID = vec2f(16.0, 15.0);
const FLAG_TEXELS = vec2f(128.0, 96.0);
const FLAG_ASPECT = 4.0 / 3.0;
const COARSEST_FLAG_LEVEL = 5.0;
const WAVES_ON_A_FLAG = 1.15;
// A bulb's brightness in focus, and the reach of its halo in its own radii.
const BULB_POWER = 14.0;
const HALO = 5.0;
const PROP_REACH = 13.0;
const SHADOW_STRENGTH = 0.82;
// Keeps the square of a zero vector from being normalised.
const NUDGE = vec3f(1e-5, 0.0, 0.0);

struct Part {
    @location(0) centre: vec3f,
    // Along a wire.
    @location(1) axis: vec3f,
    // From -1 to 1 across the part.
    @location(2) corner: vec2f,
    // Of cloth, half its height.
    @location(3) radius: f32,
    // The alpha is how much of the instance's tint it takes.
    @location(4) colour: vec4f,
    // Gloss, metalness, 1 if it has six flat sides, and 1 if it stands in a prop.
    @location(5) polish: vec4f,
    @location(6) kind: u32,
}

struct Instance {
    @location(7) turn: vec4f,
    @location(8) place: vec3f,
    @location(9) size: f32,
    // The phase of the flag's wave, and its strength.
    @location(10) flutter: vec2f,
    @location(11) flag: u32,
    @location(12) tint: vec4f,
}

// A part in the world. Cloth lies along both axes; the others turn about `along`.
struct Posed {
    centre: vec3f,
    across: vec3f,
    along: vec3f,
    radius: f32,
}

// A posed part, widened to take its soft edge.
struct Spread {
    point: vec3f,
    right: vec3f,
    up: vec3f,
    // From the part's middle, its half size, and half the width of its soft edge.
    offset: vec2f,
    half: vec2f,
    soft: vec2f,
}

fn turned(turn: vec4f, vector: vec3f) -> vec3f {
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

fn pose(part: Part, instance: Instance) -> Posed {
    var centre = part.centre;
    var across = vec3f(-1.0, 0.0, 0.0);
    if part.kind == CLOTH {
        // A wave runs out from the pole, growing, and a little sooner along the top.
        let out = 0.5 + 0.5 * part.corner.x;
        let width = 2.0 * FLAG_ASPECT * part.radius;
        let angle = TAU * (WAVES_ON_A_FLAG * out - instance.flutter.x) - 0.55 * part.corner.y;
        let swell = instance.flutter.y;
        let droop = swell * out * (0.35 * cos(angle) - 0.3 * out);
        centre += vec3f(-out * (1.0 - 0.6 * swell), swell * out * sin(angle), 0.5 * droop) * width;
        centre.z += part.corner.y * part.radius;
        across = normalize(vec3f(-1.0, swell * (sin(angle) + TAU * WAVES_ON_A_FLAG * out * cos(angle)), 0.0));
    }
    return Posed(
        instance.place + turned(instance.turn, centre) * instance.size,
        turned(instance.turn, across),
        turned(instance.turn, part.axis),
        part.radius * instance.size,
    );
}

// `toward` points at whoever looks, and `blur` is the softness that they see, in centimetres.
fn spread(part: Part, posed: Posed, toward: vec3f, blur: f32) -> Spread {
    var out = Spread(posed.centre, posed.across, posed.along, vec2f(0.0), vec2f(posed.radius), vec2f(blur));
    if part.kind == CLOTH {
        let slant = vec2f(dot(posed.across, toward), dot(posed.along, toward));
        out.half.x *= FLAG_ASPECT;
        out.soft *= inverseSqrt(max(1.0 - slant * slant, vec2f(0.08)));
        let margin = trunc(part.corner * 1.001) * out.soft;
        out.offset = part.corner * out.half + margin;
        out.point += out.right * margin.x + out.up * margin.y;
    } else {
        out.right = normalize(cross(select(UP, posed.along, part.kind == WIRE), toward) + NUDGE);
        out.up = cross(toward, out.right);
        out.offset = part.corner * (out.half + blur);
        out.point += out.right * out.offset.x + out.up * out.offset.y;
    }
    return out;
}

// How much of a blurred point a shape covers. A shape thinner than the blur gets fainter, not thinner.
fn cover(offset: vec2f, half: vec2f, soft: vec2f, kind: u32) -> f32 {
    let away = select(vec2f(length(offset), 0.0), abs(offset), kind == CLOTH);
    let band = smoothstep(-soft, soft, half - away) - smoothstep(-soft, soft, -half - away);
    return band.x * select(band.y, 1.0, kind == WIRE);
}

struct Figure {
    @builtin(position) position: vec4f,
    @location(0) offset: vec2f,
    // Half its size, and its softness.
    @location(1) shape: vec4f,
    @location(2) right: vec3f,
    @location(3) to_eye: vec3f,
    @location(4) key: vec3f,
    @location(5) reach: vec3f,
    // An albedo, or the light on cloth, or a bulb's own.
    @location(6) colour: vec3f,
    @location(7) polish: vec3f,
    // The kind of part, and the flag.
    @location(8) @interpolate(flat) ids: vec2u,
}

// Thin cloth passes light, and the desk fills in from the front, so a flag can be read from any side.
fn light_on_cloth(normal: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    let slant = dot(normal, key);
    let direct = 0.3 + 0.62 * max(slant, -0.7 * slant) + 0.08 * normal.x;
    // Part of the key's colour is taken out, as the eye would, so that white stays white.
    let tint = mix(mood.key.rgb, mood.key.ggg, 0.6);
    return tint * (reach.x * direct + 0.16 * reach.y) + mood.sky.rgb * reach.y + mood.glow.rgb * reach.z;
}

@vertex
fn figure_vertex(part: Part, instance: Instance) -> Figure {
    var posed = pose(part, instance);
    let depth = depth_of(posed.centre);
    let to_eye = normalize(lens.eye - posed.centre);
    let key = to_key(posed.centre);
    // The ray from the key through it ends on the desk, where the shadows are known.
    let beyond = posed.centre.xy - key.xy * min(posed.centre.z, 1.5) / key.z;
    // What stands in a prop takes its light from the desk beside the prop.
    let reach = reaching(desk_light_uv(beyond + normalize(key.xy) * part.polish.w * PROP_REACH));
    let roots = mix(part.colour.rgb, part.colour.rgb * instance.tint.rgb, part.colour.a);
    var colour = roots * roots;
    var polish = vec3f(part.polish.x, max(part.polish.y, part.colour.a * instance.tint.a), part.polish.z);

    let world_pixel = lens.spread * depth;
    let defocus = blur_at(depth) * world_pixel;
    var blur = length(vec2f(0.85 * view.pixel * world_pixel, defocus));
    if part.kind == BULB {
        // Out of focus it becomes a disc, and its light spreads over that.
        let disc = length(vec2f(posed.radius, 1.7 * blur));
        let pulse = 0.8 + 0.2 * sin(TAU * (lens.twinkle + part.polish.x));
        colour *= BULB_POWER * pulse * pow(posed.radius / disc, 2.0);
        polish.x = (view.pixel * world_pixel + 0.1 * disc) / disc;
        blur = HALO * posed.radius;
        posed.radius = disc;
    }
    let out = spread(part, posed, to_eye, blur);
    if part.kind == CLOTH {
        let normal = cross(out.right, out.up);
        colour = light_on_cloth(normal * sign(dot(normal, to_eye)), key, reach);
    }
    let point = out.point + to_eye * select(posed.radius, 0.0, part.kind == CLOTH);
    let ids = vec2u(part.kind, instance.flag);
    return Figure(project(point), out.offset, vec4f(out.half, out.soft), out.right, to_eye, key, reach, colour, polish, ids);
}

// It is printed to read the right way round from both sides: mirrored, Ireland's is Côte d'Ivoire's.
fn flag_colour(figure: Figure, from_front: bool) -> vec4f {
    let blurred = FLAG_TEXELS * figure.shape.zw / figure.shape.xy;
    let level = clamp(log2(0.6 * max(blurred.x, blurred.y)), 0.0, COARSEST_FLAG_LEVEL);
    let border = 1.0 - min(2.0 * exp2(level), 32.0) / FLAG_TEXELS;
    let inside = clamp(figure.offset / figure.shape.xy, -border, border) * vec2f(select(-0.5, 0.5, from_front), -0.5);
    let cell = vec2f(f32(figure.ids.y % u32(FLAG_GRID.x)), f32(figure.ids.y / u32(FLAG_GRID.x)));
    return textureSampleLevel(flags, smoothly, (cell + 0.5 + inside) / FLAG_GRID, level);
}

fn round_light(figure: Figure) -> vec3f {
    // What is too small or blurred to show its shape is shaded as flat, or its highlight would twinkle.
    let clarity = figure.shape.x / (figure.shape.x + 0.5 * figure.shape.z);
    var side = figure.offset / (figure.shape.x + 0.5 * figure.shape.z);
    let ridge = 1.0 - clarity + 0.03;
    side.x = mix(side.x, 0.85 * sign(side.x) * smoothstep(0.42 - ridge, 0.42 + ridge, abs(side.x)), figure.polish.z);
    side *= min(clarity, inverseSqrt(dot(side, side) + 1e-6));
    let up = cross(figure.to_eye, figure.right);
    let normal = figure.right * side.x + up * side.y + figure.to_eye * sqrt(saturate(1.0 - dot(side, side)));
    let polish = figure.polish.xy * vec2f(clarity, 1.0);
    return shade(figure.colour, polish, normal, figure.to_eye, figure.key, figure.reach);
}

@fragment
fn figure_fragment(figure: Figure, @builtin(front_facing) from_front: bool) -> @location(0) vec4f {
    let kind = figure.ids.x;
    let opacity = cover(figure.offset, figure.shape.xy, figure.shape.zw, kind);
    if kind == CLOTH {
        let print = flag_colour(figure, from_front);
        return finish_layer(print.rgb / max(print.a * print.a, 0.01) * figure.colour, opacity * print.a);
    }
    return finish_layer(round_light(figure), opacity);
}

@fragment
fn bulb_fragment(figure: Figure) -> @location(0) vec4f {
    let away = length(figure.offset);
    let disc = smoothstep(1.0 + figure.polish.x, 1.0 - figure.polish.x, away / figure.shape.x);
    let halo = saturate(1.0 - away / (figure.shape.x + figure.shape.z));
    return finish_layer(figure.colour, max(disc, 0.45 * halo * halo * halo));
}

struct Shadow {
    @builtin(position) position: vec4f,
    @location(0) offset: vec2f,
    @location(1) shape: vec4f,
    // The share of each shown colour that full shadow takes away.
    @location(2) loss: vec3f,
    @location(3) @interpolate(flat) kind: u32,
}

@vertex
fn shadow_vertex(part: Part, instance: Instance) -> Shadow {
    let posed = pose(part, instance);
    // A footing hides the sky, which is overhead, and not the key.
    let is_footing = part.kind == FOOTING;
    let key = select(to_key(posed.centre), UP, is_footing);
    let way = max(posed.centre.z, 0.0) / key.z;
    let depth = depth_of(posed.centre - key * way);
    let seen = (2.0 * view.pixel + select(blur_at(depth), 0.0, HIGH_QUALITY)) * lens.spread * depth;
    let penumbra = select(way * mood.key_place.w, 1.6 * posed.radius + way, is_footing);
    let out = spread(part, posed, key, length(vec2f(penumbra, seen)));
    let place = out.point.xy - key.xy * out.point.z / key.z;

    let reach = reaching(desk_light_uv(place));
    let rest = mood.sky.rgb * reach.y + mood.glow.rgb * reach.z + 1e-4;
    let kept = sqrt(rest / (rest + mood.key.rgb * reach.x * key.z));
    let loss = select(SHADOW_STRENGTH * (1.0 - kept), vec3f(1.0), is_footing);
    return Shadow(project(vec3f(place, 0.0)), out.offset, vec4f(out.half, out.soft), loss, part.kind);
}

@fragment
fn shadow_fragment(shadow: Shadow) -> @location(0) vec4f {
    let loss = shadow.loss * cover(shadow.offset, shadow.shape.xy, shadow.shape.zw, shadow.kind);
    return vec4f(for_target(1.0 - loss), 0.0);
}
