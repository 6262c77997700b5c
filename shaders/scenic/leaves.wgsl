// Sprigs of three leaves, a triangle each, with a leaf toward each corner. They ride on their twig,
// flutter, and are lit as part of their clump.

// A loose leaf falls this far in each cycle, and a light breeze carries it as far again.
const FALL = 1000.0;
// Three leaves so short and wide that they make one.
const OVAL = vec3f(0.42, 0.9, 3.0);
const LONGEST_HANG = 300.0;
// What the edge of a green crown makes of a low sun behind it.
const GILDED_LEAF = vec3f(0.15, 0.105, 0.012);
// Shade looks bluer beside a warm light.
const COOL_SHADE = vec3f(0.75, 1.0, 1.35);

struct Leaf {
    @builtin(position) position: vec4f,
    // The weights of two of its corners, less a third.
    @location(0) weights: vec2f,
    // With its opacity.
    @location(1) @interpolate(flat) shown: vec4f,
    // The pixels in one unit of weight, the width of its leaves at their foot and further out, and
    // the inverse of their length.
    @location(2) @interpolate(flat) shape: vec4f,
}

fn leaf_colour(tint: f32) -> vec3f {
    let colours = land.palette.leaves;
    return mix(mix(colours[0].rgb, colours[1].rgb, saturate(2.0 * tint)), colours[2].rgb, saturate(2.0 * tint - 1.0));
}

// `glint` is from -1 to 1, as the leaf turns to and from the light.
fn leaf_light(albedo: vec3f, normal: vec3f, clear: vec4f, openness: f32, glint: f32) -> vec3f {
    let aside = land.key.x * land.key.x / dot(land.key.xy, land.key.xy);
    let unshaded = mix(clear.z, select(clear.x, clear.y, land.key.x > 0.0), aside);
    let facing = dot(normal, land.key) + 0.12 * glint;
    let direct = smoothstep(0.05, 0.85, facing) * openness * mix(0.6 + 0.6 * unshaded, unshaded, backlight());
    // Light from behind comes through the thin rim of the crown, and grazes the boughs within it.
    let sunward = saturate(0.3 + dot(normal.xy, land.key.xy));
    let rim = unshaded * unshaded * (1.0 + 0.5 * unshaded * (1.0 - land.snow))
        + (0.4 * clear.w + 0.13 * sunward * sunward * openness) * sunward * sunward;
    // It is filtered twice on the way, so it is more saturated. Petals and frost only scatter it.
    let pallor = saturate(2.0 * albedo.b);
    let filtered = mix(albedo * (0.4 + 0.6 * albedo / max(albedo.r, albedo.g)) + GILDED_LEAF, 0.75 * albedo, pallor);
    let through = filtered * backlight() * rim * max(0.9 + 0.75 * glint, 0.1) * (1.0 - 0.75 * land.darkness);
    let silhouette = mix(1.0 - max(mix(0.55, 0.35, pallor) * backlight(), 0.45 * land.darkness), 1.5, land.snow);
    let cooling = mix(vec3f(1.0), COOL_SHADE, (0.5 + 0.5 * backlight()) * (1.0 - 0.6 * pallor));
    let skylit = 0.4 - 0.1 * land.dusk + 1.3 * openness * openness;
    // The afterglow is broad, so it reaches the side of each clump as well as the crown's edge.
    let glow_side = sign(land.sun.x - middle_x());
    let toward_glow = saturate(0.15 + glow_side * normal.x + 0.15 * normal.y + 0.15 * glint);
    let edge = select(clear.x, clear.y, glow_side > 0.0);
    let gilt = (1.7 * edge * edge * edge + 0.8 * pow(toward_glow, 4.0) * openness) * (0.9 + 0.6 * glint);
    let moonward = saturate(dot(normal.xy, normalize(land.key.xy)) + 0.25 * glint);
    let silvered = 0.012 + moonward * moonward * moonward * openness * (0.2 + 0.8 * unshaded) * max(1.0 + glint, 0.0);
    return albedo * ambient(-normal.y) * cooling * skylit * silhouette
        + dusk_sheen() * (0.2 + 1.9 * openness * openness * openness)
        + moon_sheen() * silvered
        + afterglow() * (GILDED_LEAF + 0.45 * albedo * (1.0 - 0.6 * pallor)) * max(gilt, 0.0)
        + light(KEY_LIGHT) * (albedo * ((0.85 - 0.45 * land.darkness) * direct + 0.005) + through);
}

@vertex
fn leaf_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) middle: vec2f,
    // To the tip of its first leaf, the spread of the others, and the y of the ground if it is loose.
    @location(1) form: vec4f,
    // Its clump's normal.
    @location(2) clump: vec4f,
    // The share of the light that the other leaves let by from the left, the right, above and behind.
    @location(3) clear: vec4f,
    // Its tint, its luck, how open it is to the sky, and how far it hangs from its twig.
    @location(4) traits: vec4f,
    @location(5) joint: u32,
) -> Leaf {
    let luck = traits.y;
    let stir = land.wind / (1.0 + 0.5 * land.wind);
    let flutter = stir * wave(land.phases.x * floor(45.0 + 60.0 * luck) + luck * 57.0);
    let billow = wave(land.phases.x * 13.0 - land.side * middle.x * 0.0016 - 0.4 * traits.w + 0.2 * luck);
    let streaming = land.side * stir * (0.2 + 0.1 * billow) * traits.w;
    var place = middle + joint_offset(joint) + vec2f(streaming, -0.5 * streaming * streaming) * traits.w * LONGEST_HANG;
    var turn = normalize(vec2f(1.0, select(0.36, 0.12, traits.w > 0.0) * flutter - 2.0 * streaming));
    var opacity = 1.0;
    // Leaves are webbed in the thick of the crown, where fewer then cover it.
    var outline = vec3f(0.3 * saturate(0.7 - 2.0 * clear.w) * (1.0 - land.snow), 1.35 * land.plumpness, 1.7);
    if form.w != 0.0 {
        let fallen = fract(land.phases.z * floor(6.0 + 4.0 * luck) + traits.x * 13.0 + luck * 71.0);
        let rock = wave(fallen * 5.0 + luck * 9.0);
        place += vec2f(land.side * stir * (0.4 + luck) * fallen * FALL + 22.0 * rock, fallen * FALL);
        turn = normalize(vec2f(wave(fallen * 4.0 + 0.25), wave(fallen * 4.0)));
        opacity = saturate(fallen * 25.0) * saturate((1.0 - fallen) * 10.0) * saturate((form.w - place.y) / 25.0);
        outline = OVAL;
    }

    // A sprig as small as a pixel would sparkle as it moves, so it gets fainter instead.
    let reach = length(form.xy);
    let size = reach * vec2f(1.0, form.z * (1.0 - 0.15 * flutter));
    let drawn = max(size, vec2f(1.6 * view.pixel));
    opacity *= min(1.5 * size.x * size.y / (drawn.x * drawn.y), 1.0);
    let which = index % 3u;
    // The triangle is a little larger than the sprig, to make room for a smooth edge.
    let room = 1.0 + view.pixel / drawn.y;
    let corner = select(vec2f(-0.5, (f32(which) * 2.0 - 1.0) * 0.866), vec2f(1.0, 0.0), which == 2u) * room;
    place += rotate(corner * drawn, rotate(form.xy / reach, turn));
    let weights = (vec2f(f32(which == 0u), f32(which == 1u)) - 1.0 / 3.0) * room;

    let colour = leaf_light(seen(leaf_colour(traits.x)), clump.xyz, clear, traits.z, 0.6 * flutter + 1.6 * luck - 0.8);
    let shown = premultiply(develop(colour + 0.3 * glare(place)), opacity);
    return Leaf(project(place, 1.0), weights, shown, vec4f(0.4 * (drawn.x + drawn.y) / view.pixel, outline));
}

@fragment
fn leaf_fragment(leaf: Leaf) -> @location(0) vec4f {
    // The greatest weight says how far out along a leaf this is, and the others how far aside.
    let third = -leaf.weights.x - leaf.weights.y;
    let most = max(max(leaf.weights.x, leaf.weights.y), third);
    let least = min(min(leaf.weights.x, leaf.weights.y), third);
    let out = leaf.shape.w * most;
    let half_width = (1.0 - out) * (leaf.shape.y + leaf.shape.z * out);
    return leaf.shown * saturate(0.5 + (half_width + most + 2.0 * least) * leaf.shape.x);
}
