//! The app in the user's Applications folder, and an agent that watches for idleness.

use std::path::{Path, PathBuf};

use anyhow::Context;
use directories::BaseDirs;

use super::bundle::{self, IDENTIFIER, PROGRAM};
use super::{NO_LOCK, Options, Plan, folders, read_program};

const SHARED_APP: &str = "/Applications/Vivarium.app";
const SEAL: &str = "Contents/_CodeSignature/CodeResources";

fn app(folders: &BaseDirs) -> PathBuf {
    folders.home_dir().join("Applications/Vivarium.app")
}

fn agent(folders: &BaseDirs) -> PathBuf {
    folders.home_dir().join(format!("Library/LaunchAgents/{IDENTIFIER}.plist"))
}

pub fn needs_watch() -> bool {
    true
}

pub(super) fn install(
    plan: &mut Plan,
    folders: &BaseDirs,
    program: &Path,
    options: Options,
) -> anyhow::Result<()> {
    let app = if program.starts_with(SHARED_APP) { SHARED_APP.into() } else { app(folders) };
    if !program.starts_with(&app) {
        bundle::lay_out(plan, &app, read_program(program)?);
        // A program that was signed as part of an app runs only beside that app's seal.
        if let Some(seal) =
            program.ancestors().nth(3).and_then(|source| std::fs::read(source.join(SEAL)).ok())
        {
            plan.write(app.join(SEAL), seal, "keep the app's signature");
        }
    }
    if options.watch {
        plan.write(agent(folders), bundle::launch_agent(&app.join(PROGRAM)), "watch for idleness from login");
        plan.advice.push(NO_LOCK);
    }
    Ok(())
}

pub(super) fn uninstall(plan: &mut Plan, folders: &BaseDirs) -> anyhow::Result<()> {
    plan.remove(agent(folders));
    let app = app(folders);
    if std::fs::read_to_string(app.join("Contents/Info.plist")).is_ok_and(|plist| plist.contains(IDENTIFIER))
    {
        plan.add(format!("remove {}", app.display()), move || Ok(std::fs::remove_dir_all(app)?));
    }
    Ok(())
}

pub fn registration() -> anyhow::Result<String> {
    let agent = Some(agent(&folders()?)).filter(|agent| agent.exists());
    let agent =
        agent.context("nothing starts the saver when you are away: run \"vivarium install --watch\"")?;
    Ok(format!("\"vivarium watch\" starts at login, by {}", agent.display()))
}
