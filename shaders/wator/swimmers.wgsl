// Draws the shoal as sparks, a triangle each: a bright core in a soft halo, with a tail that cools.

@group(1) @binding(4) var older_shoal: texture_2d<u32>;
@group(1) @binding(5) var newer_shoal: texture_2d<u32>;

// No halo has a smaller radius than this many of the target's pixels: it fades instead.
const FEWEST_PIXELS = 1.7;
const FAINTEST = 0.04;
// Long thin triangles are dear, so low quality has this share of each tail.
const TAILS = select(0.4, 1.0, HIGH_QUALITY);
// How much tighter a core is than its halo, and a tail.
const CORE_TIGHTNESS = 9.0;
const TAIL_TIGHTNESS = 2.6;
// What a tail loses of each colour by its tip.
const COOLING = vec3f(0.0, 0.7, 0.0);

// How one swimmer looks.
struct Look {
    // In world pixels at mid-sea.
    radius: f32,
    tail: f32,
    // A share and a row of `ramps`.
    colour: vec2f,
    // Above 1, its core is white.
    brightness: f32,
    // How much of that it loses between twinkles.
    twinkling: f32,
}

// Near 0 for most, and 1 for the brightest few. A small shoal is all chosen from the brighter.
fn brilliance(traits: Traits) -> f32 {
    let square = traits.size * traits.size;
    return select(square, square * square * square * square, HIGH_QUALITY);
}

fn ember_look(ardour: f32, traits: Traits) -> Look {
    let rare = brilliance(traits);
    let colour = vec2f(0.2 + ardour * (0.55 + 0.3 * traits.tint), HEAT_ROW);
    return Look(1.8 + 1.2 * rare, 3.0 + 8.0 * ardour * traits.keenness * traits.keenness, colour, 0.45 + 0.45 * ardour + 1.1 * rare, 0.5);
}

fn fish_look(ardour: f32, traits: Traits) -> Look {
    let rare = brilliance(traits);
    let colour = vec2f(0.7 + 0.4 * traits.size, bloom_row(traits.tint));
    return Look(1.9 + 2.6 * rare, 9.0 + 15.0 * ardour * (0.3 + traits.keenness), colour, 0.7 + 0.5 * ardour + 1.4 * rare, 0.5);
}

fn shark_look(ardour: f32, traits: Traits) -> Look {
    let colour = vec2f(0.7 + 0.35 * ardour, HEAT_ROW);
    return Look(2.4 + 1.8 * brilliance(traits), 10.0 + 18.0 * traits.size, colour, 0.9 + 1.5 * ardour * traits.size, 0.15);
}

fn look_of(kind: u32, ardour: f32, traits: Traits) -> Look {
    switch kind {
        case EMBER: { return ember_look(ardour, traits); }
        case FISH: { return fish_look(ardour, traits); }
        default: { return shark_look(ardour, traits); }
    }
}

struct Spark {
    @builtin(position) position: vec4f,
    // In radii ahead of its core and to one side, and in tails ahead of the tail's tip.
    @location(0) place: vec3f,
    // A colour and a brightness.
    @location(1) @interpolate(flat) paint: vec4f,
}

@vertex
fn spark_vertex(@builtin(vertex_index) vertex: u32) -> Spark {
    let columns = textureDimensions(newer_shoal).x;
    let texel = vec2u(vertex / 3u % columns, vertex / 3u / columns);
    let older = swimmer_in(older_shoal, texel);
    let newer = swimmer_in(newer_shoal, texel);
    let seen = project(mix(older.place, newer.place, sea.blend), mix(older.heading, newer.heading, sea.blend));
    let traits = traits_of(texel);
    let look = look_of(kind_of(texel), mix(older.ardour, newer.ardour, sea.blend), traits);

    // Points of light grow less than perspective would have them.
    let radius = look.radius * sqrt(seen.scale);
    let drawn = max(radius, FEWEST_PIXELS * view.pixel);
    // A whole number in a life, so that the clock can start again unseen.
    let twinkles = floor(2.0 + 4.0 * traits.whim);
    let life = lives_of(texel) - (1.0 - sea.blend) * generation.ageing;
    let twinkle = 1.0 - look.twinkling * (0.5 + 0.5 * wave(twinkles * life + traits.keenness));
    // It is hidden while it leaps to a new birthplace.
    let presence = mix(older.presence, newer.presence, sea.blend) * f32(older.presence > 0.0);
    let brightness = look.brightness * twinkle * presence * seen.clearness * pow(radius / drawn, 1.5);

    // The triangle's tip is the tail's, and its sides touch the halo.
    let tail = max(TAILS * look.tail * seen.scale * length(seen.forward) / drawn, 2.0);
    let corner = vertex % 3u;
    let place = select(vec2f(1.0, (f32(corner) * 2.0 - 3.0) * sqrt((tail + 1.0) / (tail - 1.0))), vec2f(-tail, 0.0), corner == 0u);
    let world = seen.centre + rotate(place, normalize(seen.forward)) * drawn;
    return Spark(
        // The corners of one that is too faint to see meet at a point, and cost no pixels.
        select(vec4f(0.0, 0.0, 0.0, 1.0), to_clip(world), brightness > FAINTEST),
        vec3f(place, 1.0 + place.x / tail),
        vec4f(develop(2.0 * ramp(look.colour.x, look.colour.y)), brightness),
    );
}

@fragment
fn spark_fragment(spark: Spark) -> @location(0) vec4f {
    let spread = dot(spark.place.xy, spark.place.xy);
    let head = spark.paint.a * saturate(1.0 - spread) / (1.0 + CORE_TIGHTNESS * spread);
    let warmth = saturate(spark.place.z);
    let tail = 0.85 * spark.paint.a * warmth * warmth * saturate(1.0 - TAIL_TIGHTNESS * abs(spark.place.y)) * saturate(-spark.place.x);
    let colour = spark.paint.rgb * (1.0 - COOLING * (1.0 - warmth));
    let white = max(spark.paint.g, spark.paint.b) * saturate(head - 0.5);
    return premultiply(saturate(colour * (head + tail) + white), 1.0);
}
