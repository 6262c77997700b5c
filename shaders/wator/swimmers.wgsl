// Draws the shoal from above, a triangle each. Outlines are depths inside a shape, in body lengths.

@group(1) @binding(3) var older_shoal: texture_2d<u32>;
@group(1) @binding(4) var newer_shoal: texture_2d<u32>;

// In world pixels at mid-screen.
const FISH_LENGTH = select(12.5, 12.0, HIGH_QUALITY);
const SHARK_LENGTH = 42.0;
const THREAD_LENGTH = 34.0;
const THREAD_RADIUS = select(1.05, 1.25, HIGH_QUALITY);
// At low quality a warm thread is three strands this many lengths apart, which cost far less than three triangles.
const STRAND_GAP = 0.085;
const THREAD_SUPPLENESS = select(0.06, 0.08, HIGH_QUALITY);
// The planet has no crest at low quality, so its few swimmers must carry the detail.
const PLANET_ENLARGEMENT = select(1.4, 1.0, HIGH_QUALITY);
// Nothing is drawn shorter than this many of the target's pixels: it fades instead.
const FEWEST_PIXELS = 4.0;
const FAINTEST = select(0.05, 0.02, HIGH_QUALITY);
// Beats of the tail in a life: whole numbers, so that the clock can start again unseen.
const THREAD_BEATS = 2.0;
const FISH_BEATS = 14.0;
const SHARK_BEATS = 6.0;

// A swimmer at the moment of the frame, as the eye sees it.
struct Sighting {
    // In world pixels on the screen.
    centre: vec2f,
    // Shortened as it turns away.
    forward: vec2f,
    scale: f32,
    opacity: f32,
    ardour: f32,
    life: f32,
    traits: Traits,
}

fn sight(vertex: u32) -> Sighting {
    let columns = textureDimensions(newer_shoal).x;
    let texel = vec2u(vertex / 3u % columns, vertex / 3u / columns);
    let older = swimmer_in(older_shoal, texel);
    let newer = swimmer_in(newer_shoal, texel);
    let place = mix(older.place, newer.place, sea.blend);
    let heading = mix(older.heading, newer.heading, sea.blend);

    let seen = project(place, heading);
    // It is hidden while it leaps to a new birthplace.
    let presence = mix(older.presence, newer.presence, sea.blend) * f32(older.presence > 0.0);
    return Sighting(
        seen.centre,
        seen.forward,
        seen.scale * clamp(sea.cell_width / 4.0, 0.6, 1.5) * mix(1.0, PLANET_ENLARGEMENT, sea.is_planet),
        presence * seen.clearness,
        mix(older.ardour, newer.ardour, sea.blend),
        lives_of(texel) - (1.0 - sea.blend) * generation.ageing,
        traits_of(texel),
    );
}

// The corners of one that is too faint to see meet at a point, and cost no pixels.
fn clip_if_seen(world: vec2f, strength: f32) -> vec4f {
    return select(vec4f(0.0, 0.0, 0.0, 1.0), to_clip(world), strength > FAINTEST);
}

struct Body {
    @builtin(position) position: vec4f,
    // In body lengths: back from the nose, and to one side.
    @location(0) place: vec2f,
    // A colour and an opacity.
    @location(1) @interpolate(flat) paint: vec4f,
    // The two terms of the spine's bend, how many widths of its soft edge make a body length, and how
    // much a thread's outer strands show.
    @location(2) @interpolate(flat) pose: vec4f,
}

// `hull` is the triangle round it: how far its tip is before the nose, and half the width of its base at the tail.
fn body(vertex: u32, seen: Sighting, size: f32, hull: vec2f, beats: f32, light: vec3f, opacity: f32) -> Body {
    let true_length = size * seen.scale;
    let drawn = max(true_length, FEWEST_PIXELS * view.pixel);
    let pixels = drawn / view.pixel;
    let corner = vertex % 3u;
    let place = select(vec2f(1.0, (f32(corner) * 2.0 - 3.0) * (hull.y + 0.8 / pixels)), vec2f(-hull.x, 0.0), corner == 0u);
    let side = normalize(vec2f(-seen.forward.y, seen.forward.x));
    let strength = opacity * seen.opacity * (true_length * true_length) / (drawn * drawn);
    let offset = (seen.forward * (0.4 - place.x) + side * place.y) * drawn;
    let beat = TAU * (beats * seen.life + seen.traits.whim);
    let bend = vec2f(sin(beat), sin(beat - 2.2));
    return Body(clip_if_seen(seen.centre + offset, strength), place, vec4f(develop(light), strength), vec4f(bend, pixels, 0.0));
}

// How far a place is to one side of the bent spine.
fn from_spine(body: Body, suppleness: f32) -> f32 {
    let along = body.place.x;
    return body.place.y - suppleness * along * along * mix(1.5 * body.pose.x, body.pose.y, along);
}

// Light that partly adds to what is below, so that a crowd glows.
fn luminous(shown: vec3f, opacity: f32, hiding: f32) -> vec4f {
    return premultiply(shown, opacity) * vec4f(1.0, 1.0, 1.0, hiding);
}

// A wake cools from a front's colour at 1, through ember, to the water's own.
fn wake_light(warmth: f32) -> vec3f {
    let colours = sea.colours;
    let cool = mix(0.45 * colours.fringe.rgb, 1.2 * colours.wake.rgb, smoothstep(0.02, 0.3, warmth));
    return mix(mix(cool, 1.2 * colours.ember.rgb, smoothstep(0.3, 0.75, warmth)), 2.2 * colours.front.rgb, smoothstep(0.66, 1.05, warmth));
}

@vertex
fn thread_vertex(@builtin(vertex_index) vertex: u32) -> Body {
    let seen = sight(vertex);
    let size = THREAD_LENGTH * (0.5 + 0.8 * seen.traits.size) * (0.6 + 0.6 * seen.ardour);
    let light = wake_light(seen.ardour * (0.8 + 0.3 * seen.traits.tint));
    let opacity = select(0.5, 0.35, HIGH_QUALITY) + 0.4 * seen.traits.tint + 0.25 * seen.ardour;
    let fraying = select(smoothstep(0.2, 0.45, seen.ardour), 0.0, HIGH_QUALITY);
    let hull = select(vec2f(0.3, THREAD_SUPPLENESS + 0.01), vec2f(0.4, 0.18), fraying > 0.0);
    var thread = body(vertex, seen, size, hull, THREAD_BEATS, light, opacity / sqrt(max(view.pixel, 1.0)));
    // On a finer screen it covers more pixels. On a coarser it cannot cover fewer, so it is fainter.
    thread.pose.z *= sqrt(min(view.pixel, 1.0)) / THREAD_RADIUS;
    thread.pose.w = fraying;
    return thread;
}

@fragment
fn thread_fragment(thread: Body) -> @location(0) vec4f {
    var along = thread.place.x;
    var aside = from_spine(thread, THREAD_SUPPLENESS);
    var opacity = thread.paint.a;
    if !HIGH_QUALITY && abs(aside) > 0.5 * STRAND_GAP {
        // The outer strands start late, and unevenly.
        let lag = select(0.2, 0.42, aside > 0.0);
        along = (along - lag) / (1.0 - lag);
        aside = abs(aside) - STRAND_GAP;
        opacity *= thread.pose.w;
    }
    let covered = saturate(1.1 - abs(aside) * thread.pose.z);
    return luminous(thread.paint.rgb, opacity * covered * saturate(6.0 * along) * (1.0 - along), 0.4);
}

@vertex
fn fish_vertex(@builtin(vertex_index) vertex: u32) -> Body {
    let seen = sight(vertex);
    let colours = sea.colours;
    let own = mix(colours.bloom.rgb, colours.other_bloom.rgb, seen.traits.tint);
    let shine = seen.traits.size * seen.traits.size;
    let light = (own + 0.2 * seen.ardour * shine) * (0.2 + shine * (1.0 + 1.6 * seen.ardour) + 0.4 * seen.ardour);
    return body(vertex, seen, FISH_LENGTH * (0.65 + 0.6 * seen.traits.size), vec2f(0.35, 0.22), FISH_BEATS, light, 0.5 + 0.5 * seen.traits.size);
}

@fragment
fn fish_fragment(fish: Body) -> @location(0) vec4f {
    let along = fish.place.x;
    let trunk = 0.8 * along * (0.84 - along) * (1.0 - 0.75 * along);
    let tail = min(0.45 * (along - 0.74), 2.0 * (1.0 - along));
    let covered = saturate(0.5 + (max(trunk, tail) - abs(from_spine(fish, 0.09))) * fish.pose.z);
    return luminous(fish.paint.rgb, fish.paint.a * covered * saturate(1.3 - 0.8 * along), 0.75);
}

@vertex
fn shark_vertex(@builtin(vertex_index) vertex: u32) -> Body {
    let seen = sight(vertex);
    let light = 1.5 * wake_light(0.25 + sqrt(sqrt(seen.opacity)) * (0.44 + seen.ardour * (0.04 + 0.14 * seen.traits.tint)));
    // The nearest grow less than perspective would have them, or they would hide their front.
    let size = SHARK_LENGTH * (0.65 + 0.6 * seen.traits.size * seen.traits.size) * inverseSqrt(max(seen.scale, 1.0));
    return body(vertex, seen, size, vec2f(0.3, 0.4), SHARK_BEATS, light, 0.9);
}

@fragment
fn shark_fragment(shark: Body) -> @location(0) vec4f {
    let along = shark.place.x;
    // A wave runs down it, so that it is never straight.
    let arch = along - 0.25;
    let aside = abs(shark.place.y - arch * arch * (0.75 * shark.pose.x * (1.1 - along) + 0.36 * shark.pose.y * along));
    let left = 1.0 - along;
    let trunk = 0.33 * along * left * left * (0.55 + left * left) + min(0.012, 0.2 * along) - aside;
    let pectoral = min(0.7 * (along - 0.2 - aside * (0.5 + 7.0 * aside)), 0.31 + 0.8 * aside - along);
    let fins = 0.6 * saturate(0.4 + pectoral * shark.pose.z);
    let covered = max(saturate(0.4 + 0.6 * trunk * shark.pose.z), fins);
    // It is brightest behind the head, and trails off as a thread does.
    let shown = shark.paint.rgb + saturate(14.0 * trunk) * 0.3 * shark.paint.r;
    return luminous(shown, shark.paint.a * covered * saturate(1.5 * left), 0.55);
}

// In world pixels.
const MOTE_RISE = 70.0;

struct Mote {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    // A colour and an opacity.
    @location(1) @interpolate(flat) paint: vec4f,
}

@vertex
fn mote_vertex(@builtin(vertex_index) vertex: u32) -> Mote {
    let seen = sight(vertex);
    let life = fract(seen.life);
    let lift = vec2f(0.2 * sin(TAU * (life + seen.traits.whim)), -1.0) * (MOTE_RISE * life * seen.traits.whim);
    let radius = (1.6 + 3.0 * pow(seen.traits.size, 5.0)) * seen.scale;
    let drawn = max(radius, 2.0 * view.pixel);
    let strength = seen.opacity * (0.3 + 0.7 * seen.traits.tint) * (radius * radius) / (drawn * drawn);
    let corner = disc_corner(vertex);
    let light = mix(1.5 * sea.colours.bloom.rgb, 2.0 * sea.colours.ember.rgb + 0.5 * sea.colours.front.rgb, smoothstep(0.3, 0.55, seen.ardour));
    return Mote(clip_if_seen(seen.centre + lift * seen.scale + corner * drawn, strength), corner, vec4f(develop(light), strength));
}

@fragment
fn mote_fragment(mote: Mote) -> @location(0) vec4f {
    let spread = dot(mote.corner, mote.corner);
    return premultiply(mote.paint.rgb, mote.paint.a * saturate(1.0 - spread) / (1.0 + 6.0 * spread));
}
