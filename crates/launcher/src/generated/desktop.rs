//! Desktop entries: for menus, for login, and for the saver lists of MATE and Xfce.

use super::{HACKS, Hack};

pub fn menu_entry(program: &str) -> String {
    let exec = format!("{} settings", quoted(program));
    entry(
        "Vivarium",
        "Choose and tune the screensaver's scenes",
        &exec,
        "Icon=vivarium\nCategories=Settings;DesktopSettings;",
    )
}

pub fn autostart_entry(program: &str) -> String {
    entry(
        "Vivarium",
        "Starts the screensaver when you are away",
        &format!("{} watch", quoted(program)),
        "Icon=vivarium",
    )
}

pub(super) fn saver_entry(hack: &Hack) -> String {
    let program = format!("{HACKS}/{}", hack.name);
    let rest = format!("TryExec={program}\nCategories=Screensaver;\nOnlyShowIn=MATE;XFCE;");
    entry(&hack.title, hack.about, &format!("{program} {}", hack.arguments.join(" ")), &rest)
}

fn entry(name: &str, comment: &str, exec: &str, rest: &str) -> String {
    format!("[Desktop Entry]\nType=Application\nName={name}\nComment={comment}\nExec={exec}\n{rest}\n")
}

/// As one word of `Exec`, whose escapes are read twice: as a string, then as a command.
fn quoted(program: &str) -> String {
    if program.chars().all(|letter| letter.is_alphanumeric() || "/._-+".contains(letter)) {
        return program.to_owned();
    }
    let escape = |letter| match letter {
        '"' | '`' | '$' => format!("\\\\{letter}"),
        '\\' => "\\".repeat(4),
        '%' => "%%".to_owned(),
        plain => plain.to_string(),
    };
    format!("\"{}\"", program.chars().map(escape).collect::<String>())
}
