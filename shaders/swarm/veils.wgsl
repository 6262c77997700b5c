// The silk between the threads: sheets that join the paths of chasers a few ranks apart. Each holds
// the same light however wide it is, so the fabric is sheer where it spreads and glows where it folds.

// Also in `mod.rs`.
const VEILS = select(14u, 48u, HIGH_QUALITY);
// The fabric is half as bright as it can be when it is this wide in all, in world pixels.
const VEIL_BREADTH = 170.0;
const VEIL_OPACITY = select(0.85, 0.5, HIGH_QUALITY);
// The share of `trail` that it lasts. Also in `mod.rs`.
const VEIL_LENGTH = select(0.5, 0.8, HIGH_QUALITY);
// A veil narrower than this many pixels fades, and a sheared one sooner.
const FOLD_PIXELS = select(7.0, 2.5, HIGH_QUALITY);

struct Veil {
    @builtin(position) position: vec4f,
    @location(0) colour: vec4f,
}

fn seam_chaser(seam: u32) -> u32 {
    return min(seam, VEILS) * (u32(swarm.chasers) - 1u) / VEILS;
}

@vertex
fn veil_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) veil: u32) -> Veil {
    let seam = veil + vertex % 2u;
    let knot = vertex / 2u;
    let chaser = seam_chaser(seam);
    let spine = spine_at(chaser, knot);
    let bee = spine.bee;
    let side = spine.side;
    let next = bee_at(seam_chaser(seam + 1u), knot).position - bee.position;
    let onward = dot(next, side);
    let backward = dot(bee.position - bee_at(seam_chaser(max(seam, 1u) - 1u), knot).position, side);
    let width = 0.5 * abs(onward + backward) * f32(VEILS);
    // Triangles have no soft edge, so it fades out where it turns back on itself, and at every hem.
    let narrowest = FOLD_PIXELS * view.pixel + 0.3 * length(next);
    let unfolded = smoothstep(0.0, narrowest, max(min(onward, backward), min(-onward, -backward))) * spine.ease * spine.ease;

    let age = age_at(knot);
    let life = saturate(1.0 - age / (VEIL_LENGTH * swarm.trail + 1e-4));
    let rank = f32(seam) / f32(VEILS);
    let hem = smoothstep(0.0, 0.2, rank) * smoothstep(0.0, 0.12, 1.0 - rank) * smoothstep(0.0, 0.45, age) * smoothstep(0.0, 0.8, life);
    let density = VEIL_BREADTH / (VEIL_BREADTH + width);
    let light = near_escaper(chaser_colour(chaser, age) * (0.7 + 1.5 * density + 0.8 * sheen_of(side)), bee.position);
    // Between a few chasers there is no fabric to show.
    let opacity = VEIL_OPACITY * sqrt(density) * hem * unfolded * smoothstep(10.0, 150.0, swarm.chasers);
    return Veil(to_clip(bee.position), luminous(light, opacity));
}

@fragment
fn veil_fragment(veil: Veil) -> @location(0) vec4f {
    return veil.colour;
}
