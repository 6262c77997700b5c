// The dust that the silk frays into. It streams away on the air, and glitters where the chase has been.

// In world pixels a second: with the air, and on its own.
const MOTE_STREAMING = 42.0;
const MOTE_DRIFT = 20.0;
// In depths a second, toward the camera or away.
const MOTE_RISE = 0.16;
// World pixels across an eddy of the air.
const EDDY = 380.0;
// A mote that is magnified more than this is out of focus.
const SHARP_UNTIL = 1.4;

// One triangle holds each.
@vertex
fn mote_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) series: u32) -> Soft {
    let mote = mark_at(vertex / 3u, series);
    let course = 2.0 * hash4(mote.serial) - 1.0;
    let lot = hash4(~mote.serial);
    let age = age_at(mote.knot);
    let stored = sample_at(mote.chaser, mote.knot);
    let shed = stored.xy + stored.zw * (trails.interval * course.z);
    // Seconds of drifting: it lets go of its path gradually.
    let loose = age * age / (age + 4.0);
    let stream = sin(shed.yx / EDDY + sin(shed / (0.6 * EDDY)));
    let drift = stream * MOTE_STREAMING + course.xy * (lot.w * lot.w * 2.0 * MOTE_DRIFT);
    let rise = course.w * course.w * course.w * MOTE_RISE * loose * swarm.lens.sinking;
    let depth = depth_at(mote.chaser, mote.knot) - 0.5 * sinking_speed() * age - rise;
    let seen = project(shed + drift * loose, depth);

    let size = lot.x * lot.x * lot.x;
    let radius = (1.35 + 1.8 * size) * seen.scale + 12.0 * size * max(seen.scale - SHARP_UNTIL, 0.0);
    let drawn = max(radius, 1.6 * view.pixel);
    let wave = 0.5 + 0.5 * sin(age * (0.8 + 1.8 * lot.y) + TAU * lot.z);
    let glint = wave * wave * wave;
    let colour = mix(chaser_colour(mote.chaser, age), swarm.colours.escaper.rgb, gilding(age));
    let life = saturate(1.0 - age / (swarm.trail * (0.9 + 1.8 * lot.w) + 1e-4)) * smoothstep(0.0, 0.3, remembrance(age));
    let light = colour * (0.35 + 2.0 * glint) + 0.3 * glint * size;
    let presence = smoothstep(0.0, 2.0, age) * smoothstep(0.0, 0.6, life);
    // It gathers in some eddies and leaves others nearly clear.
    let gathering = mix(0.25, 1.0, smoothstep(-0.6, 0.6, stream.x + stream.y));
    let strength = presence * gathering * (0.25 + 0.75 * lot.x) * radius / drawn * min(3.2 / radius, 1.0);
    let angle = TAU / 3.0 * f32(vertex % 3u);
    let corner = 2.0 * direction_of(angle) * f32(life > 0.0);
    return Soft(to_clip(seen.position + corner * drawn), corner, develop(light) * strength);
}

@fragment
fn mote_fragment(mote: Soft) -> @location(0) vec4f {
    let within = saturate(1.0 - dot(mote.corner, mote.corner));
    return premultiply(mote.colour, within * within);
}
