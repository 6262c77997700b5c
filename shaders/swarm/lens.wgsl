// How the camera sees the world.

struct Lens {
    // Of the screen. The passes that all views share have no `view.world_size`.
    middle: vec2f,
    // The place in the sheared world that is shown there, and how much each axis is magnified.
    focus: vec2f,
    zoom: vec2f,
    // How much farther each world pixel from the middle is.
    lean: vec2f,
    // How far a whole unit of depth shifts a point.
    parallax: vec2f,
    // From 0 for a flat picture to 1: how far apart in depth the chasers fly, and how their paths sink with age.
    relief: f32,
    sinking: f32,
    // How far a point is moved along each axis, for each world pixel from the middle along the other.
    @size(16) shear: vec2f,
}

// A unit of depth is this share of the camera's distance. Also in `camera.rs`.
const PERSPECTIVE = 0.3;
// Nothing comes nearer than this share of it. Also in `camera.rs`.
const NEAREST = 0.4;

struct Projected {
    position: vec2f,
    scale: f32,
}

// From the world to the screen. The escaper flies at a `depth` of 0, and less is nearer.
fn project(position: vec2f, depth: f32) -> Projected {
    let sheared = position + swarm.lens.shear * (position - swarm.lens.middle).yx;
    let offset = (sheared - swarm.lens.focus) * swarm.lens.zoom + swarm.lens.parallax * depth;
    let scale = 1.0 / max(1.0 + dot(swarm.lens.lean, offset) + PERSPECTIVE * depth, NEAREST);
    return Projected(swarm.lens.middle + offset * scale, scale);
}
