//! `vivarium install`, `uninstall`, and the `pack` that makes packages with the same code.

use std::io::{IsTerminal, Write};

use crate::cli::{InstallArgs, PackArgs, Package};
use crate::install::subsystem::Subsystem;
use crate::install::{self, Options, Plan, bundle};
use crate::output;

pub fn install(arguments: &InstallArgs) -> anyhow::Result<()> {
    let may_ask = !arguments.select && !arguments.dry_run && std::io::stdin().is_terminal();
    let watch = arguments.watch || (may_ask && install::needs_watch() && offer_watch()?);
    carry_out(install::install(Options { select: arguments.select, watch })?, arguments.dry_run)
}

pub fn uninstall(dry_run: bool) -> anyhow::Result<()> {
    carry_out(install::uninstall()?, dry_run)
}

fn offer_watch() -> std::io::Result<bool> {
    eprint!(
        "This desktop has no saver host. Start Vivarium when you are away? It does not lock the screen. [y/N] "
    );
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    Ok(answer.trim_start().starts_with(['y', 'Y']))
}

fn carry_out(plan: Plan, dry_run: bool) -> anyhow::Result<()> {
    // A closed pipe must not stop the changes half way.
    plan.carry_out(dry_run, |line| drop(writeln!(std::io::stdout(), "{line}")))
}

pub fn pack(PackArgs { package, program, to }: &PackArgs) -> anyhow::Result<()> {
    let program = std::fs::read(program)?;
    match package {
        Package::Scr => output::write(to, |out| Ok(out.write_all(&Subsystem::Windowed.apply(program)?)?)),
        Package::App => {
            let mut plan = Plan::default();
            bundle::lay_out(&mut plan, to, program);
            carry_out(plan, false)
        }
    }
}
