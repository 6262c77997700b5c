// The shoal's state: a texel for each swimmer, in rows of threads, of fish, of sharks and of motes.

struct Swimmer {
    // In world pixels across the sea, which does not wrap here.
    place: vec2f,
    heading: vec2f,
    // From 0 for one that is not there to 1.
    presence: f32,
    // From 0 to 1: a fish's fright, a shark's feasting, a mote's warmth.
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

// Four fractions that are a swimmer's own for ever.
fn traits_of(texel: vec2u) -> vec4f {
    return hash4(cell_seed(vec2i(texel)) + 1u);
}

// The lives that it has had. A column is born together, so whole blocks of texels skip the search for a birthplace.
fn lives_of(shoal: texture_2d<u32>, texel: vec2u) -> f32 {
    return generation.lives + f32(texel.x) / f32(textureDimensions(shoal).x);
}
