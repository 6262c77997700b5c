// The fine layer: what is in focus, in the view's own pixels. `rough.wgsl` has the same names.

const FINE = true;

// In world pixels.
fn layer_pixel() -> f32 {
    return view.pixel;
}

fn read_level(picture: texture_2d<f32>, uv: vec2f, level: f32) -> vec4f {
    return textureSampleLevel(picture, smoothly, uv, level);
}

// It fades into the rough layer as it goes out of focus.
fn finish_surface(light: vec3f, position: vec3f) -> vec4f {
    return finish(light, position.xy) * fineness(blur_on_screen(position.z));
}
