// A line with round ends, as a quad that is cut by its distance field.

struct Stroke {
    @builtin(position) position: vec4f,
    // From the line's middle: along it, and across.
    @location(0) place: vec2f,
    // Half its length, its radius, and its opacity.
    @location(1) @interpolate(flat) shape: vec3f,
    @location(2) @interpolate(flat) shown: vec3f,
}

@vertex
fn stroke_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) start: vec2f,
    @location(1) end: vec2f,
    @location(2) radius: f32,
    @location(3) colour: vec3f,
    @location(4) opacity: f32,
) -> Stroke {
    let span = distance(start, end);
    let along = select(vec2f(1.0, 0.0), (end - start) / span, span > 0.0);
    // A line thinner than a pixel would break up, so it gets fainter instead.
    let drawn = max(radius, 0.6 * view.pixel);
    let place = quad_corner(index) * (vec2f(span / 2.0, 0.0) + drawn + view.pixel);
    let world = (start + end) / 2.0 + along * place.x + vec2f(-along.y, along.x) * place.y;
    return Stroke(to_clip(world), place, vec3f(span / 2.0, drawn, opacity * radius / drawn), develop(colour));
}

@fragment
fn stroke_fragment(stroke: Stroke) -> @location(0) vec4f {
    let from_spine = length(vec2f(max(abs(stroke.place.x) - stroke.shape.x, 0.0), stroke.place.y));
    return premultiply(stroke.shown, stroke.shape.z * coverage(from_spine - stroke.shape.y, view.pixel));
}
