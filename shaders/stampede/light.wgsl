// The three lights, and what surfaces make of them. `reach` is how much of the key, the sky and the
// fairy lights gets to a place.

const WINDOW = vec2f(0.92, -0.39);
// The key is behind things. A card beside the camera throws some of it back, and gives their fronts a highlight.
const CARD = vec2f(-0.6, -0.8);
const CARD_STRENGTH = 1.7;
// The desk top has the first rows of `baked_light`. Also in `lighting.rs`.
const LIGHT_TEXELS_PER_CM = 3.5;
const LIGHT_TEXELS = vec2f(768.0, 1408.0);
// The extra strength of the key's streak on the glossiest things, which would otherwise look like plastic.
const GLAZE = 4.5;

fn desk_light_uv(place: vec2f) -> vec2f {
    return (clamp(place, DESK_ORIGIN, DESK_END) - DESK_ORIGIN) * LIGHT_TEXELS_PER_CM / LIGHT_TEXELS;
}

fn reaching(uv: vec2f) -> vec3f {
    let roots = textureSampleLevel(baked_light, briskly, uv, 0.0).rgb;
    return roots * roots;
}

fn to_key(place: vec3f) -> vec3f {
    return normalize(mood.key_place.xyz - place);
}

// The key's colour as an eye that is used to it sees it. Under its true colour, blue cloth would be grey.
fn key_hue() -> vec3f {
    return sqrt(mood.key.rgb / max(mood.key.r, mood.key.b));
}

// The light that falls on a surface. The desk bounces some of the key back up at it.
fn irradiance(normal: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    let bounce = (0.55 - 0.45 * normal.z) * 0.23 * reach.x;
    return mood.key.rgb * (reach.x * saturate(dot(normal, key)) + bounce)
        + mood.sky.rgb * reach.y * (0.7 + 0.3 * normal.z)
        + mood.glow.rgb * reach.z;
}

// What a mirror shows along `ray`: the key light, a card and a window opposite, the room and the desk.
fn surroundings(ray: vec3f, key: vec3f, reach: vec3f, gloss: f32) -> vec3f {
    let tightness = 2.0 + 34.0 * gloss * gloss;
    let off_key = (1.0 - dot(ray, key)) * tightness;
    let lamp = 0.75 * tightness / (1.0 + off_key * off_key * (3.0 + off_key));
    let desk = saturate(0.5 - ray.z * tightness * 0.3);
    // Turning and brushing draw each light out into an upright streak.
    let level = ray.xy * inverseSqrt(dot(ray.xy, ray.xy) + 0.02);
    let off_streak = (1.0 - dot(level, normalize(key.xy))) * tightness * 0.6;
    let streak = (1.1 + GLAZE * saturate(10.0 * gloss - 9.0)) / (1.0 + off_streak * off_streak);
    let card = saturate(1.0 - (1.0 - dot(level, CARD)) * tightness * 0.7) * saturate(1.3 + 2.0 * ray.z);
    let pane = smoothstep(0.0, 1.0, (dot(level, WINDOW) - 0.8) * tightness * 0.15);
    return mood.key.rgb * ((lamp + streak + card * card * CARD_STRENGTH) * reach.x + desk * 0.3 * mood.wood[0].rgb * reach.x)
        + mood.sky.rgb * reach.y * (0.5 + pane * (6.0 - 3.5 * desk))
        + mood.glow.rgb * reach.z;
}

// `polish` is gloss and metalness, each from 0 to 1.
fn mirrored(albedo: vec3f, polish: vec2f, normal: vec3f, to_eye: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    let facing = saturate(dot(normal, to_eye));
    let grazing = (1.0 - facing) * (1.0 - facing);
    let mirror = mix(vec3f((0.06 + 0.2 * grazing * grazing) * polish.x), albedo, polish.y);
    return mirror * surroundings(2.0 * facing * normal - to_eye, key, reach, polish.x);
}

fn scattered(albedo: vec3f, metalness: f32, normal: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    return albedo * (1.0 - 0.8 * metalness) * irradiance(normal, key, reach);
}

fn shade(albedo: vec3f, polish: vec2f, normal: vec3f, to_eye: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    return scattered(albedo, polish.y, normal, key, reach) + mirrored(albedo, polish, normal, to_eye, key, reach);
}
