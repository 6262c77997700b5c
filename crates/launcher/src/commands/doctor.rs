//! `vivarium doctor`: what works on this machine, and the cure for what does not.

use std::io::Write;

use anyhow::{Context, ensure};
use render::gpu::Gpu;

use crate::cli::Cli;
use crate::config::{Config, General};
use crate::policy::power::{self, Conditions};
use crate::{hosts, install, journal, platform};

pub fn run(cli: &Cli) -> anyhow::Result<()> {
    let general = Config { file: cli.source().read().values, flags: cli.flags.clone() }.general();
    let checks: [(&str, &dyn Fn() -> anyhow::Result<String>); 7] = [
        ("Graphics", &graphics),
        ("Monitors", &hosts::describe_monitors),
        ("Power", &|| Ok(power(&general))),
        ("Sound", &|| sound(&general)),
        ("Settings", &|| settings(cli)),
        ("Host", &install::registration),
        ("Log", &|| Ok(journal::path().context("there is no home folder: set HOME")?.display().to_string())),
    ];
    let mut faults = 0;
    for (subject, check) in checks {
        let found = check();
        let mark = if found.is_ok() { "ok" } else { "FAULT" };
        faults += usize::from(found.is_err());
        let text = found.unwrap_or_else(|error| super::chain_of_causes(&error));
        writeln!(std::io::stdout(), "{subject:<10}{mark:<7}{}", text.replace('\n', &format!("\n{:17}", "")))?;
    }
    ensure!(faults == 0, "{faults} of {} checks found a fault", checks.len());
    Ok(())
}

fn graphics() -> anyhow::Result<String> {
    let gpu = Gpu::headless()?;
    let info = gpu.adapter.get_info();
    let advice = if gpu.is_software() {
        "\nThe CPU draws, at low quality. If there is a GPU, install its driver."
    } else {
        ""
    };
    Ok(format!("{} on {}{advice}", info.name, info.backend))
}

fn power(general: &General) -> String {
    let Some(charge) = platform::battery() else { return "on mains power".to_owned() };
    let away = Conditions { battery: Some(charge), idle: Some(Default::default()), display_off: false };
    let effect = match power::allowance(general, away) {
        allowed if allowed.light == 0.0 => "; the saver shows black unless on-battery is \"normal\"",
        allowed if allowed.rate < 1.0 => "; the frame rate is halved unless on-battery is \"normal\"",
        _ => "",
    };
    format!("on battery, {:.0}% left{effect}", 100.0 * charge)
}

fn sound(general: &General) -> anyhow::Result<String> {
    match (general.sound, crate::audio::describe_output()) {
        (true, output) => output,
        (false, Ok(output)) => {
            Ok(format!("off; \"vivarium config set sound true\" would play it on {output}"))
        }
        (false, Err(_)) => Ok("off, and there is no output to play it on".to_owned()),
    }
}

fn settings(cli: &Cli) -> anyhow::Result<String> {
    super::strict_config(cli)?;
    Ok(match cli.source().path() {
        Some(path) if path.exists() => path.display().to_string(),
        Some(path) => format!("the defaults; there is no {} yet", path.display()),
        None => "the defaults".to_owned(),
    })
}
