// Draws the strength of the shafts in each lane: long ones in red, and short ones in green.

// Noise along the lanes, which slides at one pace and changes at another. Both are whole numbers.
fn beams(across: f32, width: f32, slide: f32, change: f32) -> f32 {
    let period = 32.0;
    let sway = 26.0 * sin(TAU * (across / 1500.0 + 9.0 * sea.quick_phase));
    let place = vec2f((across + sway) / width + sea.variant, change * period * sea.slow_phase);
    return tiled_noise(place + vec2f(slide * period * sea.slow_phase, 0.0), period * vec2f(abs(slide), 1.0));
}

@fragment
fn shafts_fragment(cover: Cover) -> @location(0) vec4f {
    let across = cover.uv.x * sea.screen.x + 0.5 * sea.camera.x;
    let broad = beams(across, 230.0, 1.0, 4.0);
    let middling = beams(across, 74.0, -3.0, 9.0);
    let narrow = beams(across, 27.0, 6.0, 15.0);
    // At low quality the backdrop samples too few lanes to hold these still.
    let fine = select(0.0, beams(across, 11.0, -9.0, 23.0), HIGH_QUALITY);
    let long = 0.75 * broad + 0.5 * middling + 0.14 * narrow;
    let short = 0.2 * broad + 0.45 * middling + 0.55 * narrow + 0.25 * fine;
    return vec4f(smoothstep(vec2f(-0.2), vec2f(0.95), vec2f(long, short)), 0.0, 1.0);
}
