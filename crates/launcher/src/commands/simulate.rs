//! `vivarium simulate`: a world's numbers as CSV.

use std::fmt::NumBuffer;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use render::World;
use sim_core::{Agent, Input, SECONDS_PER_DAY};

use crate::cli::{SimulateArgs, Size};
use crate::config::Config;
use crate::output;
use crate::player::local_days;

/// Rows wait no longer than this in the buffer, so that a reader sees a slow run live and can end it.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

pub fn run(config: &Config, size: Size, arguments: &SimulateArgs) -> anyhow::Result<()> {
    let general = config.general();
    let scene = super::only_scene(&general)?;
    let mut values = scene.study_defaults.clone();
    values.extend(config.scene_values(scene, 0));

    let path = arguments.out.as_deref().unwrap_or(Path::new(output::STANDARD));
    output::write(path, |out| {
        let mut world = scene.world(&values, &super::setup(&general, size))?;
        let columns = if arguments.agents { &["kind", "id", "x", "y", "vx", "vy"] } else { scene.columns };
        writeln!(out, "step,{}", columns.join(","))?;
        let progress = output::progress("Simulating", arguments.steps);
        if path == Path::new(output::STANDARD) && io::stdout().is_terminal() {
            // The rows are progress enough, and a bar would be drawn among them.
            progress.set_draw_target(indicatif::ProgressDrawTarget::hidden());
        }
        let mut next_flush = Instant::now();
        let mut input = Input { pointer: None, local_days: local_days() };
        let mut rows = Rows { out, line: Vec::new() };
        for step in 0..=arguments.steps {
            if step > 0 {
                input.local_days += world.step_seconds() / SECONDS_PER_DAY;
                world.step(&input);
                progress.inc(1);
            }
            if step % arguments.every == 0 || step == arguments.steps {
                if arguments.agents { rows.agents(step, &*world) } else { rows.measures(step, &*world) }?;
                if Instant::now() >= next_flush {
                    rows.out.flush()?;
                    next_flush = Instant::now() + LONGEST_WAIT;
                }
            }
        }
        Ok(())
    })
}

/// Formats numbers without `fmt`, which would be most of the time under `--agents`.
struct Rows<'out> {
    out: &'out mut dyn Write,
    line: Vec<u8>,
}

impl Rows<'_> {
    fn measures(&mut self, step: u64, world: &dyn World) -> io::Result<()> {
        self.whole(step);
        world.measure().into_iter().for_each(|number| self.number(number));
        self.end()
    }

    fn agents(&mut self, step: u64, world: &dyn World) -> io::Result<()> {
        let mut written = Ok(());
        world.agents(&mut |Agent { kind, id, position, velocity }| {
            if written.is_ok() {
                self.whole(step);
                self.field(kind);
                self.whole(id.into());
                [position.x, position.y, velocity.x, velocity.y]
                    .into_iter()
                    .for_each(|number| self.number(number));
                written = self.end();
            }
        });
        written
    }

    fn field(&mut self, text: &str) {
        self.line.extend_from_slice(text.as_bytes());
        self.line.push(b',');
    }

    fn whole(&mut self, whole: u64) {
        self.field(whole.format_into(&mut NumBuffer::new()));
    }

    /// The shortest text that reads back as the same number; counts have no decimal point.
    fn number(&mut self, number: f64) {
        if f64::from(number as i32) == number {
            self.field((number as i32).format_into(&mut NumBuffer::new()));
        } else {
            self.field(ryu::Buffer::new().format(number));
        }
    }

    fn end(&mut self) -> io::Result<()> {
        self.line.pop();
        self.line.push(b'\n');
        let written = self.out.write_all(&self.line);
        self.line.clear();
        written
    }
}
