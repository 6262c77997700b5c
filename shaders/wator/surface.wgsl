// The sea's surface at the screen's resolution, as colours that are already developed.

@group(1) @binding(2) var fields: texture_2d<f32>;
@group(1) @binding(3) var glow: texture_2d<f32>;
@group(1) @binding(4) var sparks: texture_2d<f32>;

// In widths of a spark's square.
const SPARK_RADIUS = 0.22;
const SPARK_SCATTER = 1.0 - 2.0 * SPARK_RADIUS;

// `uv` runs from 0 to 1 across the sea. `pixel` is a screen pixel's width in cells.
fn glowing_surface(uv: vec2f, pixel: f32) -> vec3f {
    let soft = textureSampleLevel(glow, wrapping, uv, 0.0);

    let squares = fract(uv) * max(floor(sea.cells / 2.0), vec2f(1.0));
    let spark = textureLoad(sparks, vec2i(squares), 0);
    let scatter = vec2f(spark.a, fract(spark.a * 15.94));
    let offset = fract(squares) - SPARK_RADIUS - SPARK_SCATTER * scatter;
    // Sparks smaller than a pixel would only flicker.
    let resolved = saturate(2.0 - 3.0 * pixel);
    let shine = saturate(1.0 - dot(offset, offset) / (SPARK_RADIUS * SPARK_RADIUS)) * resolved;
    return soft.rgb + (1.0 - soft.rgb) * spark.rgb * shine;
}

// Each animal as a rounded square.
fn plain_surface(uv: vec2f, pixel: f32) -> vec3f {
    let place = fract(uv) * sea.cells;
    let cell = textureLoad(fields, vec2i(place), 0);
    let from_core = length(max(abs(fract(place) - 0.5) - 0.26, vec2f(0.0)));
    let inside = mix(coverage(from_core - 0.17, pixel), 0.7, saturate(2.0 * pixel - 0.6));
    let colours = sea.colours;
    let shark = mix(0.55 * colours.ember.rgb, 1.6 * colours.front.rgb, cell.y);
    let animal = 0.45 * colours.bloom.rgb * cell.x + shark * cell.w + 1.5 * colours.wake.rgb * cell.z;
    return develop(colours.water.rgb * (0.6 + inside) + animal * inside * inside);
}
