// Leaves, a triangle each. They ride on their twig, flutter, and are lit as part of their clump.

// A triangle that just holds a leaf which runs from -1 to 1 along x.
const LEAF_TIP = 1.25;
const LEAF_BASE = 1.55;
// A loose leaf falls this far in each cycle, and a light breeze carries it as far again.
const FALL = 1000.0;

struct Leaf {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    // With its opacity.
    @location(1) @interpolate(flat) shown: vec4f,
    // Pixels in its half width.
    @location(2) @interpolate(flat) sharpness: f32,
}

fn leaf_colour(tint: f32) -> vec3f {
    let colours = land.palette.leaves;
    return mix(mix(colours[0].rgb, colours[1].rgb, saturate(2.0 * tint)), colours[2].rgb, saturate(2.0 * tint - 1.0));
}

@vertex
fn leaf_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) stalk: vec2f,
    // From its stalk to its middle, its half width, and the y of the ground if it is loose.
    @location(1) form: vec4f,
    // Its clump's normal, and how thin the foliage is here.
    @location(2) clump: vec4f,
    // Its tint, its luck, and how open it is to the sky.
    @location(3) traits: vec4f,
    @location(4) joint: u32,
) -> Leaf {
    let luck = traits.y;
    let stir = land.wind / (1.0 + 0.5 * land.wind);
    let flutter = wave(land.phases.x * floor(45.0 + 60.0 * luck) + luck * 57.0);
    var place = stalk + joint_offset(joint);
    var turn = normalize(vec2f(1.0, 0.42 * stir * flutter));
    var opacity = 1.0;
    if form.w != 0.0 {
        let fallen = fract(land.phases.z * floor(6.0 + 4.0 * luck) + traits.x * 13.0 + luck * 71.0);
        let rock = wave(fallen * 5.0 + luck * 9.0);
        place += vec2f(land.side * stir * (0.4 + luck) * fallen * FALL + 22.0 * rock, fallen * FALL);
        turn = normalize(vec2f(wave(fallen * 4.0 + 0.25), wave(fallen * 4.0)));
        opacity = saturate(fallen * 25.0) * saturate((1.0 - fallen) * 10.0) * saturate((form.w - place.y) / 25.0);
    }

    // A leaf thinner than a pixel would sparkle as it moves, so it gets fainter instead.
    let half_length = length(form.xy);
    let size = vec2f(half_length, form.z * (1.0 - 0.15 * stir * flutter));
    let drawn = max(size, vec2f(0.8 * view.pixel));
    opacity *= min(1.5 * size.x * size.y / (drawn.x * drawn.y), 1.0);
    let which = index % 3u;
    let corner = select(vec2f(-1.0, (f32(which) * 2.0 - 1.0) * LEAF_BASE), vec2f(LEAF_TIP, 0.0), which == 2u)
        * (1.0 + 0.5 * view.pixel / drawn);
    place += rotate(corner * drawn + vec2f(half_length, 0.0), rotate(form.xy / half_length, turn));

    let albedo = seen(leaf_colour(traits.x));
    let openness = traits.z;
    let facing = dot(clump.xyz, land.key);
    let direct = smoothstep(-0.15, 0.95, facing + 0.12 * stir * flutter) * openness;
    // Light that comes through a leaf is filtered twice, so it is more saturated.
    let sunward = saturate(0.4 + 0.9 * dot(clump.xy, land.key.xy));
    let through = backlight() * clump.w * sunward * (0.4 + luck);
    let warmth = mix(vec3f(1.6, 0.88, 0.9), vec3f(0.55), saturate(2.0 * albedo.b));
    let filtered = albedo * (0.5 + 0.9 * albedo / max(albedo.r, albedo.g)) * warmth * (1.0 - 0.7 * land.darkness);
    // Against the light the crown tends to a silhouette, unless frost scatters the light through it.
    let silhouette = mix(1.0 - max(0.62 * backlight(), 0.45 * land.darkness), 1.5, land.snow);
    let colour = albedo * ambient(-clump.y) * (0.22 + 0.8 * openness) * silhouette
        + light(KEY_LIGHT) * (albedo * ((0.75 - 0.4 * land.darkness) * direct + 0.025) + filtered * through * 0.75)
        + 0.3 * glare(place);
    return Leaf(project(place, 1.0), corner, premultiply(develop(colour), opacity), drawn.y / view.pixel);
}

@fragment
fn leaf_fragment(leaf: Leaf) -> @location(0) vec4f {
    let half_width = (1.0 - leaf.place.x * leaf.place.x) * (0.8 - 0.28 * leaf.place.x);
    return leaf.shown * saturate(0.5 + (half_width - abs(leaf.place.y)) * leaf.sharpness);
}
