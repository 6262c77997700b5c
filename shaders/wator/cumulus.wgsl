// Bakes the picture that `banks.wgsl` shows.

struct Weather {
    // Four fractions that the seed decides.
    lot: vec4f,
}

@group(1) @binding(0) var<uniform> weather: Weather;

const BANK_COUNT = 3;
// Each pair is for the farthest bank, and what each nearer one adds: the height of its base and its own height, in
// units of the sky, and its largest heaps across the picture.
const BANK_BASES = vec2f(0.0, 0.028);
const BANK_HEIGHTS = vec2f(0.11, 0.05);
const HEAP_COUNTS = vec2f(70.0, -13.0);
// Each size of heap is this many times smaller than the last, and stands out by this share of its width.
const HEAP_RATIO = 2.5;
const HEAP_RELIEF = 0.42;
// How fast the silver lining, and the glow behind it, fade into a cloud.
const RIM_FADING = 90.0;
const GLOW_FADING = 11.0;
// The width of a bank's edge at its base, and at its top.
const EDGE_WIDTHS = vec2f(0.04, 0.011);

// Round heaps with creases between them: the height of the highest, and its slope.
fn heaps(place: vec2f, period: f32) -> vec3f {
    var sum = vec3f(0.0);
    for (var corner = 0; corner < 4; corner++) {
        let side = vec2f(f32(corner % 2), f32(corner / 2));
        let cell = floor(place) + side;
        let lot = hash4(cell_seed(vec2i(vec2f(cell.x - period * floor((cell.x + 0.5) / period), cell.y))) + 1u);
        let offset = place - cell - 0.7 * (lot.xy - 0.5);
        let window = saturate(3.0 - 3.0 * abs(place - cell));
        sum += exp(2.5 * lot.z - 9.0 * dot(offset, offset)) * window.x * window.y * vec3f(1.0, -offset);
    }
    return vec3f(log(sum.x) / 6.0, sum.yz / sum.x);
}

// How lit it is from the left and from the right, and its opacity. Banks count from the farthest.
fn bank_at(place: vec2f, bank: f32, wisp: f32) -> vec3f {
    let along = place.x / BANKS_SIZE.x;
    let swells = waves(along * (vec4f(2.0, 5.0, 9.0, 16.0) + bank) + weather.lot * (bank + 1.0));
    let rise = saturate(0.44 + 0.22 * weather.lot.x + dot(swells, vec4f(0.3, 0.14, 0.07, 0.04)));
    // A nearer bank is higher in the sky, and sparser.
    let rank = vec2f(1.0, bank);
    let height = place.y - dot(BANK_BASES, rank);
    var depth = dot(BANK_HEIGHTS, rank) * (rise * rise - 0.13 * bank) - max(height, 0.0);
    var slope = vec2f(0.0);
    var period = dot(HEAP_COUNTS, rank);
    for (var octave = 0; octave < 3; octave++) {
        let size = BANKS_SIZE.x / period;
        let heap = heaps(place * vec2f(1.0, 1.4) / size + vec2f(0.0, 9.0 * bank), period);
        depth += HEAP_RELIEF * size * heap.x * saturate(0.15 + 14.0 * height);
        slope += heap.yz * sqrt(size);
        period = round(period * HEAP_RATIO);
    }
    depth += 0.012 * wisp;
    let rim = exp(-max(depth, 0.0) * RIM_FADING) * 0.7;
    let glow = exp(-max(depth, 0.0) * GLOW_FADING);
    let facing = smoothstep(vec2f(-0.25), vec2f(0.35), vec2f(slope.x - slope.y, -slope.x - slope.y));
    let softness = mix(EDGE_WIDTHS.x, EDGE_WIDTHS.y, smoothstep(0.0, 0.04, height));
    return vec3f((rim + 0.55 * glow * facing) * smoothstep(-0.015, 0.07, height), smoothstep(0.0, softness, depth) * smoothstep(-0.02, 0.02, height + 0.012 * wisp));
}

// Opacity, light from the left and from the right (premultiplied), and the seas of the moon.
@fragment
fn cumulus_fragment(cover: Cover) -> @location(0) vec4f {
    let place = cover.uv * BANKS_SIZE;
    let wisp = tiled_fractal(cover.uv * vec2f(64.0, 22.0), vec2f(64.0), 4);
    // Thin streaks lie behind the banks, and are flatter near the horizon.
    let overhead = vec2f(cover.uv.x * 5.0, 12.0 * sqrt(cover.uv.y) + 40.0 * weather.lot.y);
    let streaks = tiled_fractal(overhead + vec2f(0.0, 0.5 * wave(3.0 * cover.uv.x)), vec2f(5.0, 64.0), 3) + 0.3 * wisp;
    let veil = smoothstep(0.0, 0.75, streaks + 0.35 * weather.lot.z - 0.15) * smoothstep_down(0.55, 1.0, cover.uv.y);
    var opacity = 0.85 * veil;
    var light = vec2f(1.0 - 0.8 * veil) * opacity;
    for (var bank = 0; bank < BANK_COUNT; bank++) {
        let cloud = bank_at(place, f32(bank), wisp);
        light = mix(light, cloud.xy, cloud.z);
        opacity = mix(opacity, 1.0, cloud.z);
    }
    let seas = smoothstep(-0.15, 0.3, tiled_noise(cover.uv * vec2f(20.0, 5.0), vec2f(20.0)) + 0.5 * wisp);
    return vec4f(vec3f(opacity, light) * smoothstep(0.01, 0.12, cover.uv.y), seas);
}
