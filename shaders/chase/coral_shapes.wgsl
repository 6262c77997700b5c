// Draws the shapes of coral, once, side by side: the distance to each outline, and the light on it.
// In a cell, x runs from -1 to 1 and y up from 0 to 2. A shape is its distance, then its light.

// Also in `coral.wgsl`.
const SHAPES = 8.0;
const DISTANCE_RANGE = 0.25;

// One shape laid over another, on which it casts a little shade.
fn stack(under: vec2f, over: vec2f) -> vec2f {
    let shaded = under.y * mix(0.55, 1.0, saturate(over.x / 0.1));
    let covered = max(saturate(0.5 - over.x / 0.025), step(0.0, under.x) * step(over.x, under.x));
    return vec2f(min(under.x, over.x), mix(shaded, over.y, covered));
}

// Branches that fan out from the origin and fork each time that the radius grows by `growth`. Returns
// the distance to the nearest one's middle line.
fn branches(place: vec2f, first_fork: f32, growth: f32) -> f32 {
    let radius = length(place);
    let level = max(log(radius / first_fork) / log(growth), 0.0);
    let count = exp2(floor(level)) / 2.6;
    let turn = (atan2(place.x, place.y) + 1.3) * count;
    let offset = abs(abs(fract(turn) - 0.5) - 0.25 * sqrt(fract(level)) * smoothstep(0.0, 0.5, fract(level)));
    let outside = max(abs(atan2(place.x, place.y)) - 1.3, 0.0);
    return max(offset / count, outside) * radius;
}

fn warp(place: vec2f, scale: f32, seed: u32) -> vec2f {
    let at = place * scale + f32(seed) * 7.3;
    return vec2f(noise(at), noise(at + 31.7)) / scale;
}

fn sea_fan(place: vec2f, seed: u32) -> vec2f {
    let bent = place + 0.16 * warp(place, 1.8, seed) * place.y + 0.24 * warp(place, 7.0, seed);
    let from_foot = (bent - vec2f(0.0, 0.15)) * vec2f(1.35, 1.0);
    let radius = length(from_foot);
    let ribs = branches(from_foot, 0.15, 1.56) - 0.01 - 0.02 / (0.25 + radius);
    let lobes = 0.3 * abs(noise(vec2f(2.2 * atan2(from_foot.x, from_foot.y), 0.4 + f32(seed))));
    let outline = length((bent - vec2f(0.0, 0.95)) * vec2f(1.06, 1.0)) - 0.74 - lobes;
    let trunk = length(vec2f(bent.x, max(bent.y - 0.3, 0.0))) - 0.055;
    return vec2f(min(max(ribs, outline), trunk), 0.12 + 0.34 * radius + 0.2 * noise(place * 3.0));
}

// A tapered limb from `foot` to `tip`, round and brightest at the tip.
fn limb(place: vec2f, foot: vec2f, tip: vec2f, radii: vec2f) -> vec2f {
    let along = saturate(dot(place - foot, tip - foot) / dot(tip - foot, tip - foot));
    let out = place - mix(foot, tip, along);
    let radius = mix(radii.x, radii.y, along);
    let facing = clamp(dot(out, vec2f(-0.5, 0.85)) / radius, -1.0, 1.0);
    return vec2f(length(out) - radius, (0.12 + 0.62 * along * along) * (1.0 + 0.45 * facing));
}

fn staghorn(place: vec2f, seed: u32) -> vec2f {
    let bent = place + 0.1 * warp(place, 3.5, seed);
    var shape = vec2f(1.0, 0.0);
    for (var index = 0u; index < 9u; index++) {
        let lot = hash4(seed * 64u + index);
        let aside = f32(index * 4u % 9u) / 4.0 - 1.0;
        let elbow = vec2f(0.55 * aside, 0.75 - 0.3 * abs(aside) + 0.3 * lot.x);
        var branch = limb(bent, vec2f(0.1 * aside, 0.0), elbow, vec2f(0.075, 0.055));
        for (var prong = 0; prong < 3; prong++) {
            let tip = elbow + vec2f(0.17 * (aside + f32(prong - 1)), (0.3 + 0.55 * lot[prong + 1]) * (1.0 - 0.3 * abs(aside)));
            let twig = limb(bent, elbow, tip, vec2f(0.055, 0.034));
            branch = select(branch, vec2f(twig.x, 0.3 + twig.y), twig.x < branch.x);
        }
        shape = stack(shape, vec2f(branch.x, branch.y * (0.3 + 0.45 * place.y)));
    }
    return shape;
}

fn sponges(place: vec2f, seed: u32) -> vec2f {
    let bent = place + 0.07 * warp(place, 4.0, seed);
    var shape = vec2f(1.0, 0.0);
    for (var index = 0u; index < 6u; index++) {
        let aside = f32((index * 4u + 3u) % 7u) / 3.0 - 1.0;
        let tip = vec2f(0.7 * aside, 1.7 - 0.18 * f32(index) - 0.2 * abs(aside));
        // Each bows outward from the foot, and then upright.
        let bowed = bent - vec2f(0.5 * aside * bent.y * max(1.0 - bent.y / tip.y, 0.0), 0.0);
        let tube = limb(bowed, vec2f(0.2 * aside, 0.0), tip, vec2f(0.1, 0.18));
        let mouth = length((bent - tip - vec2f(0.0, 0.06)) / vec2f(0.115, 0.06));
        let light = tube.y * mix(0.1, 1.0, smoothstep(0.8, 1.15, mouth)) * (1.0 + 0.25 * noise(place * 14.0));
        shape = stack(shape, vec2f(tube.x, light));
    }
    return shape;
}

fn tables(place: vec2f, seed: u32) -> vec2f {
    let bent = place + 0.1 * warp(place, 3.0, seed) + 0.25 * warp(place, 15.0, seed);
    var shape = vec2f(1.0, 0.0);
    for (var index = 0u; index < 4u; index++) {
        let top = vec2f(select(-0.1, 0.1, index % 2u == 1u) * f32(index + 1u), 1.7 - 0.36 * f32(index));
        let radii = vec2f(0.72 - 0.07 * f32(index), 0.12);
        let below = max(top.y - bent.y, 0.0);
        let funnel = abs(bent.x - top.x * bent.y / top.y) - 0.07 - 0.8 * radii.x * exp(-5.0 * below);
        shape = stack(shape, vec2f(max(0.6 * funnel, bent.y - top.y), 0.08));
        let plate = length((bent - top) / radii);
        shape = stack(shape, vec2f((plate - 1.0) * radii.y, 0.45 + 0.35 * plate * plate + 0.2 * noise(place * 17.0)));
    }
    return shape;
}

fn cauliflower(place: vec2f, seed: u32) -> vec2f {
    let bent = place + 0.25 * warp(place, 13.0, seed);
    var shape = vec2f(length(bent * vec2f(1.0, 0.55)) - 0.72, 0.05);
    for (var index = 0u; index < 48u; index++) {
        // A sunflower's spiral packs the knobs evenly.
        let out = sqrt(1.0 - f32(index) / 48.0);
        let angle = fract(0.618 * f32(index + seed)) * PI;
        let centre = out * vec2f(0.78 * cos(angle), 1.65 * sin(angle));
        let radius = 0.14 + 0.06 * hash(seed * 64u + index);
        let offset = (bent - centre) * vec2f(1.0, 0.65);
        let light = (0.12 + 0.34 * centre.y) * (1.0 + 0.75 * clamp(offset.y / radius, -1.0, 1.0));
        shape = stack(shape, vec2f(length(offset) - radius, light));
    }
    return shape;
}

@fragment
fn shapes_fragment(cover: Cover) -> @location(0) vec4f {
    let cell = u32(cover.uv.x * SHAPES);
    let place = vec2f(fract(cover.uv.x * SHAPES) * 2.0 - 1.0, 2.0 - 2.0 * cover.uv.y);
    var shape: vec2f;
    // In the order of `SIZES` in `coral.rs`.
    switch cell {
        case 0u, 1u: { shape = sea_fan(place, cell); }
        case 2u, 3u: { shape = staghorn(place, cell); }
        case 4u: { shape = sponges(place, cell); }
        case 5u: { shape = tables(place, cell); }
        default: { shape = cauliflower(place, cell); }
    }
    return vec4f(0.5 - shape.x / DISTANCE_RANGE, shape.y, 0.0, 1.0);
}
