// Places and lights the shoal, a triangle each.

@group(1) @binding(4) var older_shoal: texture_2d<u32>;
@group(1) @binding(5) var newer_shoal: texture_2d<u32>;

// In world pixels at mid-screen.
const THREAD_LENGTH = 35.0;
const FISH_LENGTH = 11.5;
const SHARK_LENGTH = 52.0;
const MOTE_WIDTH = 3.2;
const MOTE_RISE = 70.0;
// Nothing is drawn shorter than this many of the target's pixels: it fades instead.
const FEWEST_PIXELS = 4.0;
const FAINTEST = select(0.07, 0.02, HIGH_QUALITY);

// How one swimmer looks.
struct Look {
    // In world pixels at mid-screen.
    size: f32,
    // The triangle round it: how far its tip is before the nose, and half the width of its base at the tail.
    hull: vec2f,
    // Of the tail in a life: a whole number, so that the clock can start again unseen.
    beats: f32,
    // A share and a row of `ramps`.
    colour: vec2f,
    brightness: f32,
    opacity: f32,
}

// Near 0 for most, and 1 for the largest few.
fn rarity(traits: Traits) -> f32 {
    return traits.size * traits.size * traits.size * traits.size * traits.size;
}

// Close by, where they would be a mat, they grow less than perspective would have them, and few are bright.
fn thread_look(ardour: f32, traits: Traits, scale: f32) -> Look {
    let warmth = ardour * (0.85 + 0.32 * traits.tint);
    let size = THREAD_LENGTH * (0.5 + 0.8 * traits.size) * (0.8 + 0.45 * ardour) * inverseSqrt(max(scale, 1.0));
    let thinning = 1.0 - 0.6 * smoothstep(1.0, 1.8, scale) * ardour * (1.0 - traits.tint * traits.tint);
    let opacity = (0.22 + 0.45 * traits.tint + min(2.0 * ardour, 0.35 + 0.3 * ardour)) * thinning * inverseSqrt(max(view.pixel, 1.0));
    return Look(size, vec2f(0.3, THREAD_SUPPLENESS + 0.01), 2.0, vec2f(warmth, HEAT_ROW), 0.85 + 1.8 * warmth, opacity);
}

// Most are fry, and a few are large enough to be seen as fish. At low quality all must stand out from the strands.
fn fish_look(ardour: f32, traits: Traits) -> Look {
    let shine = traits.size * traits.size;
    let size = FISH_LENGTH * (select(0.8, 0.6, HIGH_QUALITY) + 0.4 * traits.size + 0.75 * rarity(traits) * shine);
    let brightness = select(1.0, 0.2, HIGH_QUALITY) + shine * (1.0 + 1.8 * ardour) + 0.4 * ardour;
    return Look(size, vec2f(0.35, 0.24), 14.0, vec2f(0.75 + 0.4 * traits.size, bloom_row(traits.tint)), brightness, select(1.0, 0.5, HIGH_QUALITY) + 0.5 * traits.size);
}

fn shark_look(ardour: f32, traits: Traits) -> Look {
    let size = SHARK_LENGTH * (0.56 + 0.3 * traits.size + 0.7 * rarity(traits));
    return Look(size, vec2f(0.5, 0.5), 6.0, vec2f(0.54 + 0.5 * ardour + 0.1 * traits.tint, HEAT_ROW), 0.5 + 2.6 * ardour * ardour, 1.9);
}

fn mote_look(ardour: f32, traits: Traits) -> Look {
    let size = MOTE_WIDTH * (1.0 + 2.0 * rarity(traits));
    let colour = select(vec2f(1.0, bloom_row(0.0)), vec2f(0.7 + 0.3 * ardour, HEAT_ROW), traits.keenness > 0.5);
    return Look(size, vec2f(0.65, 0.85), 0.0, colour, 1.8, 0.3 + 0.7 * traits.tint);
}

fn look_of(kind: u32, ardour: f32, traits: Traits, scale: f32) -> Look {
    switch kind {
        case THREAD: { return thread_look(ardour, traits, scale); }
        case FISH: { return fish_look(ardour, traits); }
        case SHARK: { return shark_look(ardour, traits); }
        default: { return mote_look(ardour, traits); }
    }
}

@vertex
fn swimmer_vertex(@builtin(vertex_index) vertex: u32) -> Body {
    let columns = textureDimensions(newer_shoal).x;
    let texel = vec2u(vertex / 3u % columns, vertex / 3u / columns);
    let older = swimmer_in(older_shoal, texel);
    let newer = swimmer_in(newer_shoal, texel);
    let seen = project(mix(older.place, newer.place, sea.blend), mix(older.heading, newer.heading, sea.blend));
    let life = lives_of(texel) - (1.0 - sea.blend) * generation.ageing;
    let traits = traits_of(texel);
    let kind = kind_of(texel);
    // Out of the light, it is cooler as well as fainter.
    let ardour = mix(older.ardour, newer.ardour, sea.blend) * (0.62 + 0.34 * min(seen.clearness, 1.15));
    let look = look_of(kind, ardour, traits, seen.scale);

    let scale = seen.scale * clamp(sea.cell_width / 4.0, 0.6, 1.5);
    let drawn = max(look.size * scale, FEWEST_PIXELS * view.pixel);
    let pixels = drawn / view.pixel;
    let smallness = look.size * scale / drawn;
    // It is hidden while it leaps to a new birthplace.
    let presence = mix(older.presence, newer.presence, sea.blend) * f32(older.presence > 0.0);
    let strength = saturate(look.opacity * presence * seen.clearness) * smallness * smallness;

    let corner = vertex % 3u;
    let place = select(vec2f(1.0, (f32(corner) * 2.0 - 3.0) * (look.hull.y + 0.8 / pixels)), vec2f(-look.hull.x, 0.0), corner == 0u);
    let forward = select(seen.forward, vec2f(1.0, 0.0), kind == MOTE);
    let side = normalize(vec2f(-forward.y, forward.x));
    let rise = select(0.0, MOTE_RISE * fract(life) * traits.whim * scale, kind == MOTE);
    let world = seen.centre + (forward * (0.4 - place.x) + side * place.y) * drawn - vec2f(0.0, rise);
    return Body(
        // The corners of one that is too faint to see meet at a point, and cost no pixels.
        select(vec4f(0.0, 0.0, 0.0, 1.0), to_clip(world), strength > FAINTEST),
        place,
        vec4f(develop(ramp(look.colour.x, look.colour.y) * look.brightness), strength),
        vec3f(waves(look.beats * life + traits.whim - vec4f(0.0, 0.35, 0.0, 0.0)).xy, pixels),
        kind,
    );
}
