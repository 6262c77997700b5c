// How wide and how bright a chaser's ribbon is, along its length.

// The count of chasers that the widths and strengths here are chosen for.
const USUAL_CHASERS = 300.0;
// How many times wider the boldest strokes swell.
const SWELL = select(3.0, 4.8, HIGH_QUALITY);
// Faint threads begin up to this many samples behind their bees, which frays the hem.
const FRAYING = 9.0;
// The core of the faintest thread and of the boldest, in world pixels.
const FINEST_CORE = 1.1;
const BOLDEST_CORE = select(2.6, 1.9, HIGH_QUALITY);
// The opacity of the faintest thread that has room.
const FAINTEST_THREAD = select(0.5, 0.22, HIGH_QUALITY);
// At low quality an old ribbon spreads by this many times its width.
const FEATHERING = 4.0;
// How much the faintest thread's head glows. Low quality leaves it a speck.
const LEAST_GLOW = select(0.0, 0.6, HIGH_QUALITY);
// About this many ribbons outlast the stubs, and so gain room.
const LASTING_RIBBONS = select(50.0, 300.0, HIGH_QUALITY);

// Widths grow as the count falls.
fn breadth() -> f32 {
    return clamp(pow(USUAL_CHASERS / swarm.chasers, 0.4), 0.7, 3.0);
}

// Opacity falls as the count rises.
fn modesty() -> f32 {
    return min(pow(USUAL_CHASERS / swarm.chasers, 0.4), 1.0);
}

// How far a thread is from the next, across their course and in widths.
fn elbow_room(chaser: u32, knot: u32, spine: Spine) -> f32 {
    // Several ranks away, so that one stray counts for little.
    let ranks = max(u32(swarm.chasers) / 60u, 1u);
    let neighbour = select(chaser - ranks, chaser + ranks, chaser < ranks);
    let apart = bee_at(min(neighbour, u32(swarm.chasers) - 1u), knot).position - spine.bee.position;
    return abs(dot(apart, spine.side)) / (f32(ranks) * breadth()) + 14.0 / swarm.chasers;
}

struct Thread {
    @location(0) chaser: u32,
    @location(1) length: f32,
    @location(2) boldness: f32,
    @location(3) glow: f32,
}

// The knot that a thread begins at. A flat picture shows every bee in its true place.
fn first_knot(thread: Thread) -> u32 {
    let fraying = FRAYING * swarm.lens.relief * saturate(swarm.trail / 8.0) * saturate(swarm.chasers / 150.0);
    return u32(fraying * hash4(thread.chaser + 1u).z * (1.0 - 0.5 * thread.boldness));
}

// Knots age, so the first slides back along the path to keep its distance from the bee.
fn frayed_spine(chaser: u32, first: u32, knot: u32) -> Spine {
    var spine = spine_at(chaser, knot);
    let lag = f32(first) * trails.interval;
    let slide = max(lag - spine.age, 0.0);
    let share = slide / trails.interval;
    spine.bee.position += spine.side * (0.5 * spine.acceleration * share * share) - spine.bee.velocity * slide;
    spine.age += slide;
    spine.to_head = spine.age - lag;
    return spine;
}

// The boldest strokes swell and thin as if from a broad nib, pressed harder at speed. From 1 up.
fn nib_of(spine: Spine, boldness: f32, age: f32, life: f32) -> f32 {
    let facing = facing_of(spine.side);
    let pressure = (0.25 + 0.75 * facing * facing) * spine.pace * smoothstep(0.0, 0.5, age) * life;
    return 1.0 + SWELL * pressure * pow(boldness, 3.0 * breadth());
}

// Blending adds levels, not light, so threads that lie close must each give less. From 0 to 1.
fn share_of_light(thread: Thread, knot: u32, spine: Spine, fresh: f32) -> f32 {
    let thinned = 1.0 + swarm.chasers / LASTING_RIBBONS * sqrt(thread.boldness) * (1.0 - fresh);
    let room = sqrt(clamp(elbow_room(thread.chaser, knot, spine) * thinned, 0.2, 3.0) / 3.0);
    return room * select(1.0, modesty(), HIGH_QUALITY || thread.boldness == 0.0);
}

@vertex
fn ribbon_vertex(@builtin(vertex_index) index: u32, thread: Thread) -> Strip {
    let seconds = swarm.trail * thread.length + 1e-4;
    let bold = thread.boldness;
    // Vertices past its end fall on the last one, and their triangles are dropped.
    let vertex = min(index, 2u * u32(ceil(seconds / trails.interval)) + 3u);
    let first = first_knot(thread);
    let knot = first + vertex / 2u;
    let spine = frayed_spine(thread.chaser, first, knot);
    let age = spine.age;
    let life = saturate(1.0 - spine.to_head / seconds);
    let fresh = exp(-1.5 * spine.to_head);
    let stale = staleness(age);

    let nib = nib_of(spine, bold, spine.to_head, life);
    let core = mix(FINEST_CORE, BOLDEST_CORE * breadth(), pow(bold, breadth()));
    let taper = pow(life, 0.35) * mix(0.3, 1.0, spine.ease);
    let width = core * nib * taper * mix(0.55, 1.25, spine.pace) * spine.bee.scale;
    let reach = mix(1.0, select(1.2, 1.3 + 5.0 / (breadth() * breadth() * nib), HIGH_QUALITY), bold * bold);
    // An old core spreads into its halo, as if out of focus. With no halo the whole strip spreads, or it would be a wire.
    let blur = mix(1.0, select(1.0 + FEATHERING / breadth(), min(reach, 2.2), HIGH_QUALITY), stale);

    let lustre = lustre_of(spine.side, thread.chaser, age);
    let colour = deepened(chaser_colour(thread.chaser, age), 0.5 * (1.0 - bold) * (1.0 - lustre));
    let share = share_of_light(thread, knot, spine, fresh);
    // Where threads crowd, their light runs toward white.
    let crowding = 0.3 * smoothstep_down(0.25, 0.75, share) * (0.3 + lustre);
    let gleam = swarm.colours.gleam.rgb * (0.4 * bold * (lustre * life + fresh) + crowding) * (1.0 - 0.8 * stale);
    let own = through_mist(colour * (1.3 + lustre + fresh) + gleam, spine.bee.scale);
    let gilt = gilding(age) * smoothstep(0.4, 0.6, bold);
    let gold = deepened(swarm.colours.escaper.rgb, 0.3) * (1.3 + lustre);
    let faded = max(mix(stale, sqrt(stale), gilt), 0.55 * (1.0 - life) * (1.0 - life));
    let light = near_comet(tarnished(mix(own, gold, gilt), faded), spine.bee.position);

    let shine = mix(FAINTEST_THREAD, 1.25, bold) * mix(0.75, 1.0, spine.pace) * (0.55 + 0.75 * lustre + 0.2 * fresh);
    let glow = max(thread.glow, LEAST_GLOW);
    let dimming = 1.0 - select(0.3, 0.55, HIGH_QUALITY) * stale;
    let strength = min(shine * share + 0.4 * gilt + 0.3 * glow * fresh * fresh, 1.0) * dimming;
    // A thread with no glow to end in comes to a point.
    let tip = mix(smoothstep(0.0, 0.2, spine.to_head), 1.0, glow);
    let opacity = strength * saturate(2.2 * life) * tip / sqrt(blur);
    return strip_corner(vertex, spine, width * blur, max(reach / blur, 1.0), light, opacity);
}
