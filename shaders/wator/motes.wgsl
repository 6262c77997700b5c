// Plankton and embers that float above the flat sea and take their light from it. The nearest are out of focus.

// The patch of sea that motes wrap round in, in screens, and how far its middle is beyond mid-screen.
const MOTE_PATCH = vec2f(1.3, 1.4);
const MOTE_PATCH_BEYOND = 0.24;
// In world pixels: how high a mote rises, and the radius of the most blurred.
const MOTE_RISE = 70.0;
const WIDEST_BLUR = select(15.0, 24.0, HIGH_QUALITY);

struct Mote {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    @location(1) shown: vec3f,
    // From 0 for a point with a halo to 1 for a disc.
    @location(2) blur: f32,
}

@vertex
fn mote_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) mote: u32) -> Mote {
    let lot = hash4(mote + 1u);
    let drift = sea.drift * sea.cell_width;
    let extent = MOTE_PATCH * view.world_size;
    let share = fract(vec2f(hash(2u * mote + 5001u), hash(2u * mote + 5002u)) - drift / extent) - 0.5;
    let ground = share * extent - vec2f(0.0, MOTE_PATCH_BEYOND * view.world_size.y);
    let below = textureSampleLevel(moment, wrapping, (ground + drift) / (sea.cell_width * sea.cells), 0.0).rgb;

    // Each rises and goes out a whole number of times in the phase's period.
    let life = fract(sea.phases.x * floor(5.0 + 7.0 * lot.y) + lot.z);
    let flat = 2.0 * ground / (view.world_size * SPAN);
    let nearness = 1.0 / (1.0 - TILT * flat.y);
    let screen = flat * nearness;
    let lift = vec2f(0.25 * sin(TAU * (life + lot.w)), -1.0) * (MOTE_RISE * life * lot.w);
    let centre = (0.5 + 0.5 * screen) * view.world_size + lift * nearness;

    let blur = pow(lot.x, select(9.0, 16.0, HIGH_QUALITY)) * smoothstep(0.7, 1.5, nearness);
    let radius = mix((3.0 + 6.0 * lot.y * lot.y * lot.y) * nearness, WIDEST_BLUR, blur);
    let drawn = max(radius, 2.5 * view.pixel);
    let within = smoothstep(0.0, 0.06, 0.5 - max(abs(share.x), abs(share.y)));
    let level = max(below.r, below.b);
    let strength = smoothstep(0.2, 0.55, level) * sin(PI * life) * within * clearness(screen) * (radius * radius) / (drawn * drawn);
    let shown = (below + 0.3 * below.g * (1.0 - blur) + vec3f(0.0, 0.3, 0.0) * below.b) / (level + 0.05) * strength * mix(1.3, 0.16, sqrt(blur));
    // Dark ones shrink to nothing, and cost no pixels.
    let corner = quad_corner(vertex);
    return Mote(to_clip(centre + corner * drawn * f32(strength > 0.004)), corner, shown * view.fade * min(view.brightness, 1.0), sqrt(blur));
}

@fragment
fn mote_fragment(mote: Mote) -> @location(0) vec4f {
    let spread = dot(mote.corner, mote.corner);
    let within = saturate(1.0 - spread);
    return premultiply(saturate(mote.shown), mix(within / (1.0 + 14.0 * spread), saturate(3.5 * within), mote.blur));
}
