//! A machine that cannot keep up.

use crate::support::rig::{Desk, PROGRAM, Process};

#[test]
fn auto_quality_steps_down_when_frames_are_late_and_tries_again_at_the_next_scene() {
    let desk = Desk::new(640, 360);
    let flags = "--root --scene chase,swarm --no-shuffle --dwell 20 --max-fps 1000".split(' ');
    // Under another name the software rasteriser passes for a GPU, and one that cannot reach that rate.
    let disguise = [("WGPU_BACKEND", "gl"), ("force_gl_renderer", "A slow GPU")];
    let saver = Process::start(desk.command(PROGRAM).args(flags).envs(disguise));
    saver.until_it_says("showing swarm");
    let log = saver.said();
    let showings = log.lines().filter(|line| line.contains("showing"));
    let qualities: Vec<_> = showings.filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(qualities, ["High", "Low", "High"], "{log}");
}
