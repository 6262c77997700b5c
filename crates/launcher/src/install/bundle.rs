//! The files of macOS: `Vivarium.app`, and the agent that runs `watch` at login.

use std::path::Path;

use super::Plan;
use crate::generated::xml_text;

pub const IDENTIFIER: &str = "org.vivarium.Vivarium";
pub const PROGRAM: &str = "Contents/MacOS/vivarium";

/// Finder passes no arguments, so only the program's place tells that the app was opened.
pub fn is_app() -> bool {
    std::env::current_exe().is_ok_and(|path| path.ends_with(PROGRAM))
}

/// The plan that makes the app at `app` around `program`.
pub fn lay_out(plan: &mut Plan, app: &Path, program: Vec<u8>) {
    let version = env!("CARGO_PKG_VERSION");
    let strings = [
        ("CFBundleName", "Vivarium"),
        ("CFBundleExecutable", "vivarium"),
        ("CFBundleIdentifier", IDENTIFIER),
        ("CFBundlePackageType", "APPL"),
        ("CFBundleIconFile", "vivarium"),
        ("CFBundleInfoDictionaryVersion", "6.0"),
        ("CFBundleVersion", version),
        ("CFBundleShortVersionString", version),
        ("LSMinimumSystemVersion", "11.0"),
    ];
    let strings = strings.map(|(key, text)| (key, string(text)));
    let switches = ["NSHighResolutionCapable", "NSSupportsAutomaticGraphicsSwitching"]
        .map(|key| (key, "<true/>".to_owned()));
    plan.write_program(app.join(PROGRAM), program);
    plan.write(
        app.join("Contents/Info.plist"),
        plist(strings.into_iter().chain(switches)),
        "describe the app",
    );
    plan.write(app.join("Contents/Resources/vivarium.icns"), icns(crate::ICON), "give the app its icon");
}

pub fn launch_agent(program: &Path) -> String {
    let arguments = format!("<array>{}{}</array>", string(&program.to_string_lossy()), string("watch"));
    plist([
        ("Label", string(IDENTIFIER)),
        ("ProgramArguments", arguments),
        ("RunAtLoad", "<true/>".to_owned()),
    ])
}

fn string(text: &str) -> String {
    format!("<string>{}</string>", xml_text(text))
}

fn plist<'key>(entries: impl IntoIterator<Item = (&'key str, String)>) -> String {
    let entries: String =
        entries.into_iter().map(|(key, value)| format!("  <key>{key}</key>{value}\n")).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n{entries}</dict>\n</plist>\n"
    )
}

/// A file, and in it one picture of 256 by 256, are each a tag and a length that counts both.
fn icns(png: &[u8]) -> Vec<u8> {
    let tagged = |tag: &[u8; 4], body: &[u8]| [tag, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    tagged(b"icns", &tagged(b"ic08", png))
}
