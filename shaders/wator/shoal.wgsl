// The shoal's state: a texel for each swimmer, in rows of embers, of fish and of sharks.

const EMBER = 0u;
const FISH = 1u;
const SHARK = 2u;

fn kind_of(texel: vec2u) -> u32 {
    return u32(dot(step(sea.first_rows, vec2f(f32(texel.y))), vec2f(1.0)));
}

struct Swimmer {
    // In world pixels across the sea, which does not wrap here.
    place: vec2f,
    heading: vec2f,
    // From 0 for one that is not there to 1.
    presence: f32,
    // From 0 to 1: a fish's fright, a shark's feasting, the warmth of an ember.
    ardour: f32,
}

fn pack_swimmer(swimmer: Swimmer) -> vec4u {
    return vec4u(bitcast<vec2u>(swimmer.place), pack2x16snorm(swimmer.heading), pack2x16unorm(vec2f(swimmer.presence, swimmer.ardour)));
}

fn swimmer_in(shoal: texture_2d<u32>, texel: vec2u) -> Swimmer {
    let bits = textureLoad(shoal, texel, 0);
    let moods = unpack2x16unorm(bits.w);
    return Swimmer(bitcast<vec2f>(bits.xy), unpack2x16snorm(bits.z), moods.x, moods.y);
}

// Fractions that are a swimmer's own for ever.
struct Traits {
    keenness: f32,
    tint: f32,
    size: f32,
    whim: f32,
}

fn traits_of(texel: vec2u) -> Traits {
    let lot = hash4(cell_seed(vec2i(texel)) + 1u);
    return Traits(lot.x, lot.y, lot.z, lot.w);
}

// Its own clock. It goes out at each whole number, so that the shoal forgets its past as the fields do.
fn lives_of(texel: vec2u) -> f32 {
    return generation.lives + fract(0.618034 * f32(texel.x) + 0.414214 * f32(texel.y));
}
