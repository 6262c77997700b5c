// The tile of noise that `noise_at` reads, made once.

const TILE_PERIOD = 4.0;
const TILE_OCTAVES = 5;

@fragment
fn noise_fragment(cover: Cover) -> @location(0) vec4f {
    var sum = vec4f(0.0);
    // Three readings of each octave, in one loop so that the noise is compiled once.
    for (var index = 0; index < 3 * TILE_OCTAVES; index++) {
        let octave = u32(index / 3);
        let reading = index % 3;
        let period = TILE_PERIOD * f32(1u << octave);
        let shift = vec2f(0.12 * f32(reading), 0.0);
        let seeded = fract(land.tile_shift.xy * f32(octave + 1u) + land.tile_shift.zw * f32(reading == 2));
        let value = tiled_noise((cover.uv + seeded) * period + shift, vec2f(period));
        let size = pow(0.55, f32(octave));
        let slope = 4.0 * pow(0.72, f32(octave)) * abs(value);
        switch reading {
            case 0: { sum += vec4f(size * value, 2.0 * size * (abs(value) - 0.24), -slope, 0.0); }
            case 1: { sum.z += slope; }
            default: { sum.w += size * value; }
        }
    }
    return sum / NOISE_RANGE + 0.5;
}
