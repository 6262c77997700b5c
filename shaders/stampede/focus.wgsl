// From the picture of the desk and its props to the view. At high quality that adds depth of field:
// a disc of taps at half size, mixed back by each pixel's blur.

@group(1) @binding(0) var smoothly: sampler;
// The alpha is the circle of confusion, as a share of the widest.
@group(1) @binding(1) var sharp: texture_2d<f32>;
@group(2) @binding(0) var blurred: texture_2d<f32>;

// In world pixels. Also in `set.wgsl`.
const WIDEST_BLUR = 20.0;
const TAPS = 18;
// A turn by the golden angle, which spreads the taps evenly.
const GOLDEN_TURN = mat2x2f(-0.7373688, 0.6754903, -0.6754903, -0.7373688);

@fragment
fn blur_fragment(cover: Cover) -> @location(0) vec4f {
    let centre = textureSampleLevel(sharp, smoothly, cover.uv, 0.0);
    let reach = centre.a * WIDEST_BLUR / view.size;
    // Squares are near enough to linear light, in which highlights keep their strength.
    var sum = vec4f(centre.rgb * centre.rgb, 1.0);
    // Each pixel turns the pattern its own way, so that the taps do not show as ghosts.
    let turn = TAU * grain(cover.position.xy);
    var spoke = vec2f(cos(turn), sin(turn));
    for (var tap = 1; tap <= TAPS; tap++) {
        let out = sqrt(f32(tap) / f32(TAPS));
        let there = textureSampleLevel(sharp, smoothly, cover.uv + spoke * out * reach, 0.0);
        // A sharper thing does not spill into the blur behind it.
        let weight = saturate(1.5 * (there.a + 0.02) / (centre.a * out + 0.02) - 0.3);
        sum += vec4f(there.rgb * there.rgb, 1.0) * weight;
        spoke = GOLDEN_TURN * spoke;
    }
    return vec4f(sqrt(sum.rgb / sum.a), centre.a);
}

@fragment
fn enlarge_fragment(cover: Cover) -> @location(0) vec4f {
    return textureSampleLevel(sharp, smoothly, cover.uv, 0.0);
}

@fragment
fn mix_fragment(cover: Cover) -> @location(0) vec4f {
    let crisp = textureLoad(sharp, vec2i(cover.position.xy), 0);
    let soft = textureSampleLevel(blurred, smoothly, cover.uv, 0.0);
    let share = smoothstep(0.3, 2.0, crisp.a * WIDEST_BLUR / view.pixel);
    // The blur has averaged the dither away. Where the target encodes, these colours are linear.
    let grains = select(grain(cover.position.xy) * (0.98 / 255.0), 0.0, TARGET_ENCODES);
    return vec4f(mix(crisp.rgb, soft.rgb + grains, share), 1.0);
}
