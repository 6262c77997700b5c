// The rough layer: the whole desk and its props, in large pixels. `fine.wgsl` has the same names.

const FINE = false;

// In world pixels.
fn layer_pixel() -> f32 {
    return lens.rough_pixel;
}

fn read_level(picture: texture_2d<f32>, uv: vec2f, level: f32) -> vec4f {
    return textureSampleLevel(picture, briskly, uv, level);
}

// For the blur pass, the alpha says how far out of focus it is.
fn finish_surface(light: vec3f, position: vec3f) -> vec4f {
    return vec4f(finish(light, position.xy).rgb, select(1.0, blur_on_screen(position.z) * (1.0 / WIDEST_BLUR), HIGH_QUALITY));
}
