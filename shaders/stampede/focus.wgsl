// At high quality, a disc of taps throws the rough layer out of focus.

@group(1) @binding(0) var smoothly: sampler;
// What each pass reads. Until it is softened, the alpha is the circle of confusion, as a share of the widest.
@group(1) @binding(1) var source: texture_2d<f32>;

// In world pixels. Also in `set.wgsl`.
const WIDEST_BLUR = 20.0;
const PAIRS = 5;
// A turn by half the golden angle, which spreads the pairs of taps evenly.
const GOLDEN_TURN = mat2x2f(0.3623749, 0.9320324, -0.9320324, 0.3623749);

// The light and its weight. Squares are near enough to linear light, in which highlights keep their strength.
fn tap(uv: vec2f, away: f32) -> vec4f {
    let there = textureSampleLevel(source, smoothly, uv, 0.0);
    // A sharper thing does not spill into the blur behind it.
    return vec4f(there.rgb * there.rgb, 1.0) * saturate(1.5 * (there.a + 0.02) / (away + 0.02) - 0.3);
}

@fragment
fn blur_fragment(cover: Cover) -> @location(0) vec4f {
    let centre = textureLoad(source, vec2i(cover.position.xy), 0);
    let reach = centre.a * WIDEST_BLUR / view.size;
    var sum = 0.3 * vec4f(centre.rgb * centre.rgb, 1.0);
    // Each pixel of a square of four turns the pattern its own way, and the softening averages them.
    let quarter = fract(cover.position.xy * 0.5);
    let turn = PI * (quarter.x + 0.5 * quarter.y);
    var spoke = direction_of(turn);
    for (var pair = 0; pair < PAIRS; pair++) {
        let out = sqrt((f32(pair) + 0.5) / f32(PAIRS));
        // Opposite taps keep the disc centred however it is turned.
        let offset = spoke * out * reach;
        sum += tap(cover.uv + offset, centre.a * out) + tap(cover.uv - offset, centre.a * out);
        spoke = GOLDEN_TURN * spoke;
    }
    return vec4f(sqrt(sum.rgb / sum.a), centre.a);
}

// Smooths the weave that the turning pattern leaves, and the edges of figures that pass behind props.
@fragment
fn soften_fragment(cover: Cover) -> @location(0) vec4f {
    let blur = textureLoad(source, vec2i(cover.position.xy), 0).a * WIDEST_BLUR;
    let reach = min(0.3 * blur / view.size, 0.5 / vec2f(textureDimensions(source)));
    var sum = vec3f(0.0);
    for (var corner = 0u; corner < 4u; corner++) {
        sum += textureSampleLevel(source, smoothly, cover.uv + quad_corner(corner) * reach, 0.0).rgb;
    }
    // The blur has averaged the dither away, and enlarging will halve it again: so two levels of it, but
    // under one in black. Where the target encodes, these colours are linear.
    let mean = sum / 4.0;
    let depth = min(mean + 0.98 / 255.0, vec3f(2.0 / 255.0));
    return vec4f(mean + depth * select(grain(cover.position.xy), 0.0, TARGET_ENCODES), 1.0);
}
