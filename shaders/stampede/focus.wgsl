// From the picture of the desk and its props to the view. At high quality that adds depth of field:
// a disc of taps at half size, mixed back by each pixel's blur.

@group(1) @binding(0) var smoothly: sampler;
// What each pass reads. The alpha is the circle of confusion, as a share of the widest.
@group(1) @binding(1) var source: texture_2d<f32>;
@group(2) @binding(1) var blurred: texture_2d<f32>;

// In world pixels. Also in `set.wgsl`.
const WIDEST_BLUR = 20.0;
const PAIRS = 9;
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
    let centre = textureSampleLevel(source, smoothly, cover.uv, 0.0);
    let reach = centre.a * WIDEST_BLUR / view.size;
    var sum = 0.3 * vec4f(centre.rgb * centre.rgb, 1.0);
    // Each pixel turns the pattern its own way, so that the taps do not show as ghosts.
    let turn = TAU * grain(cover.position.xy);
    var spoke = vec2f(cos(turn), sin(turn));
    for (var pair = 0; pair < PAIRS; pair++) {
        let out = sqrt((f32(pair) + 0.5) / f32(PAIRS));
        // Opposite taps keep the disc centred however it is turned.
        let offset = spoke * out * reach;
        sum += tap(cover.uv + offset, centre.a * out) + tap(cover.uv - offset, centre.a * out);
        spoke = GOLDEN_TURN * spoke;
    }
    return vec4f(sqrt(sum.rgb / sum.a), centre.a);
}

// Smooths the grain that the turning pattern leaves.
@fragment
fn soften_fragment(cover: Cover) -> @location(0) vec4f {
    let blur = textureLoad(source, vec2i(cover.position.xy), 0).a * WIDEST_BLUR;
    let reach = min(0.3 * blur, 3.0 * view.pixel) / view.size;
    var sum = vec4f(0.0);
    for (var corner = 0u; corner < 4u; corner++) {
        sum += textureSampleLevel(source, smoothly, cover.uv + quad_corner(corner) * reach, 0.0);
    }
    return sum / 4.0;
}

@fragment
fn enlarge_fragment(cover: Cover) -> @location(0) vec4f {
    return textureSampleLevel(source, smoothly, cover.uv, 0.0);
}

@fragment
fn mix_fragment(cover: Cover) -> @location(0) vec4f {
    let crisp = textureLoad(source, vec2i(cover.position.xy), 0);
    let soft = textureSampleLevel(blurred, smoothly, cover.uv, 0.0);
    let share = smoothstep(0.3, 2.0, crisp.a * WIDEST_BLUR / view.pixel);
    // The blur has averaged the dither away. Where the target encodes, these colours are linear.
    let grains = select(grain(cover.position.xy) * (0.98 / 255.0), 0.0, TARGET_ENCODES);
    return vec4f(mix(crisp.rgb, soft.rgb + grains, share), 1.0);
}
