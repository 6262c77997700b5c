// The lit globe: one quad, in which each pixel finds its place on the Earth and then on the paper map.

// Toward its north pole.
const POLE = vec3f(0.3971, 0.0, 0.9178);
// In radians: the turn that brings Africa to the front, and how far it turns each way. The Pacific would be blank.
const AFRICA = 2.0;
const GLOBE_TURN = 1.35;
// The leading terms of the map's projection, and its scale in shares of the sheet. Also in the baker's `projection.rs`.
const PARALLEL_LENGTH = vec3f(0.8707, -0.131979, -0.013791);
const PARALLEL_HEIGHT = vec3f(1.007226, 0.015085, -0.0125);
const SHEET_PER_RADIAN = vec2f(342.0 / 2048.0, -342.0 / 1152.0);
// Watercolour gathers at the edge of a wash: coasts pass this share of the heartlands' light.
const COAST_SHARE = 0.5;
// Lines in a full turn.
const GRATICULE = 18.0;
// Half their width, in radians.
const GRATICULE_WIDTH = 0.006;

struct Globe {
    @builtin(position) position: vec4f,
    // From its middle, in radii.
    @location(0) offset: vec2f,
    // From the quad's frame to its own, whose z is the pole.
    @location(1) @interpolate(flat) right: vec3f,
    @location(2) @interpolate(flat) up: vec3f,
    @location(3) @interpolate(flat) out: vec3f,
    // Its soft edge in radii, the map's mip level, and the share of its light that gets to the eye.
    @location(4) @interpolate(flat) terms: vec3f,
    @location(5) veil: vec3f,
}

fn on_globe(way: vec3f) -> vec3f {
    let day = TAU * lens.phases.x;
    let level = vec2f(dot(way, cross(vec3f(0.0, 1.0, 0.0), POLE)), way.y);
    return vec3f(rotate(level, direction_of(AFRICA - GLOBE_TURN * sin(day))), dot(way, POLE));
}

@vertex
fn globe_vertex(part: Part, instance: Instance) -> Globe {
    let posed = pose(part, instance);
    let depth = depth_of(posed.centre);
    let to_eye = normalize(lens.eye - posed.centre);
    let soft = softness(depth, select(view.pixel, lens.rough_pixel, depth_of(instance.place) > lens.far), 0.15 * blur_at(depth));
    let out = spread(part, posed, to_eye, soft);
    let texel = 1.0 / (f32(textureDimensions(map).x) * SHEET_PER_RADIAN.x);
    return Globe(
        // It slides along the eye's rays to the ball's near side, which hides the top of the stand.
        project(mix(out.point, lens.eye, 0.5 * posed.radius / depth)),
        out.shape.xy / out.shape.z,
        on_globe(out.right),
        on_globe(out.up),
        on_globe(to_eye),
        vec3f(soft / posed.radius, log2(soft / (posed.radius * texel)) - 0.7, air_before(posed.centre).passed),
        air_before(out.point).veil,
    );
}

@fragment
fn globe_fragment(globe: Globe) -> @location(0) vec4f {
    let away = length(globe.offset);
    let facing = sqrt(saturate(1.0 - away * away) + globe.terms.x);
    let way = normalize(globe.right * globe.offset.x + globe.up * globe.offset.y + globe.out * facing);
    let latitude = asin(clamp(way.z, -1.0, 1.0));
    let longitude = atan2(way.y, way.x);
    let square = latitude * latitude;
    let stretch = vec2f(dot(PARALLEL_LENGTH, vec3f(1.0, square, square * square)), dot(PARALLEL_HEIGHT, vec3f(1.0, square, square * square * square)));
    // Just short of the sheet's rim, beyond which there is no land.
    let uv = vec2f(0.995 * longitude, latitude) * stretch * SHEET_PER_RADIAN + 0.5;
    let fields = textureSampleLevel(map, smoothly, uv, globe.terms.y + 1.0 - facing);

    let land = mood.globe[1].rgb * mix(COAST_SHARE, 1.3, saturate(2.0 * fields.b - 1.0));
    let ashore = smoothstep(0.2, 0.8, fields.r);
    let lines = abs(fract(vec2f(longitude, latitude) * (GRATICULE / TAU)) - 0.5) * (TAU / GRATICULE) * vec2f(cos(latitude), 1.0);
    let breadth = GRATICULE_WIDTH + 0.6 * globe.terms.x;
    let ink = saturate(1.0 - min(lines.x, lines.y) * facing / breadth) * GRATICULE_WIDTH / breadth;
    let paper = mix(mood.globe[0].rgb, land, ashore) * (1.0 - ink);
    // Toward the limb the light crosses more paper, which deepens its colour.
    let light = paper * pow(mood.globe[2].rgb, vec3f(1.0 - facing * facing));
    return finish(light * globe.terms.z + globe.veil, globe.position.xy) * smoothstep(-globe.terms.x, globe.terms.x, 1.0 - away);
}
