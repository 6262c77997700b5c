// The light on a fish: what its silver mirrors, what its paint takes, and its flash.

// The normal of a flank that throws the sun at the viewer, and the tightness of that highlight.
const FLASH_NORMAL = vec3f(0.0, -0.56, 0.828);
const POLISH = 24.0;
// Fish are veiled less than their distance would have it, or half of a school would vanish.
const HAZINESS = 0.6;
// Painted fish take this much more haze, or they would look pasted on.
const PAINT_HAZE = 0.05;
// The share of their own colour that they keep in deep shade, and in a shaft or a turn.
const PAINT_KEPT = vec2f(0.5, 0.9);
// Far from the sheaf of sunlight fish keep this share of their light, or a school would be confetti.
const SIDE_LIGHT = 0.25;

// Paint that has lost a share of its colour to the water.
fn drowned(paint: vec3f, lost: f32) -> vec3f {
    return mix(paint, sea.colours.hue.rgb * dot(paint, vec3f(0.14, 0.3, 0.2)), lost);
}

// The developed colours of the back, the flank and the fins.
fn light_fish(record: Record, looks: Looks, flank_normal: vec3f) -> mat3x3f {
    let murk = gloom(record.place);
    let water = water_at(murk);
    let sun = sun_on(record.place) * (0.25 + record.sunlit);
    // Against the bright water near the sun, or deep in its school, a silver fish is a silhouette.
    let buried = smoothstep(0.22, 0.36, record.distance);
    // A few catch the light even in the shade.
    let fleck = 2.6 * max(0.35 - record.character, 0.0);
    // Each turns from silhouette to silver at a place of its own, or a whole school would match the water at once.
    let silvered = smoothstep(0.0, 0.09, murk - 0.19 - 0.07 * record.character);
    let lit = silvered * (0.3 + fleck + 1.9 * record.sunlit * record.sunlit) * (1.0 - buried);
    let limelight = mix(SIDE_LIGHT, 1.1, sqrt(sheaf(record.place)));
    let shade = mix(0.65 + 0.7 * record.sunlit, lit, looks.silver) * mix(sqrt(limelight), limelight, looks.silver);
    // A silver flank mirrors the water above or below it; a painted one takes the light that there is.
    let reflected = water_at(0.28 + 0.4 * murk + 0.5 * flank_normal.y + 0.14 * (record.character - 0.5));
    let white = sea.colours.sun.rgb * mix(vec3f(1.0), sea.colours.hue.rgb, 0.75 - 0.4 * record.sunlit);
    let overhead = sun * mix(white, vec3f(1.0), record.sunlit) + 0.14 * white;
    let mirrored = 1.5 * reflected + 0.3 * water + overhead * (0.35 + 0.65 * record.sunlit);
    let paint = 1.0 - looks.silver;
    let revealed = saturate(2.2 * sun.g + 1.2 * record.pose.z) * (1.0 - 0.6 * buried);
    let lost = saturate(2.0 * paint) * (1.0 - mix(PAINT_KEPT.x, PAINT_KEPT.y, revealed));
    let diffuse = (1.3 * sun + 0.35 * water + 0.24 * sea.colours.sun.rgb) * (0.7 + 0.6 * record.character);
    let flash = exp(POLISH * (dot(flank_normal, FLASH_NORMAL) - 1.0)) * (0.1 + 6.0 * looks.silver * looks.silver);
    // A weak flash is the water's colour, since a weak white one would be grey.
    let whiteness = saturate(0.3 * flash) * silvered;
    let tint = mix(sqrt(sea.colours.hue.rgb), vec3f(1.0), whiteness);
    let glint = (1.2 * sun + 0.16 * sea.colours.sun.rgb) * limelight * tint * flash * mix(0.02, 1.0, silvered * silvered) * (1.0 - 0.8 * buried);
    // Even a calm fish stirs a little of the plankton, and a few stir much more.
    let stirring = record.alarm * record.alarm + 0.012 + 0.25 * max(record.character - 0.8, 0.0) * record.sunlit;
    let glow = sea.colours.glow.rgb * stirring * (0.3 + 1.4 * record.character * record.character);
    let back = drowned(looks.back, lost) * diffuse * min(shade, 1.0) + 0.06 * water + 0.04 * glint + 0.3 * glow;
    let skin = drowned(looks.flank, lost) * mix(diffuse, mirrored, looks.silver);
    let flank = skin * shade + 0.12 * looks.silver * water + glint + glow;
    let fins = drowned(looks.fins, lost) * diffuse * shade * shade + 0.1 * water + 0.3 * glint + 0.7 * glow;
    let haze = HAZINESS * record.distance + PAINT_HAZE * paint;
    return mat3x3f(
        develop(through_water(back, water, haze)),
        develop(through_water(flank, water, haze)),
        develop(through_water(fins, water, haze)),
    );
}
