//! Windows' command lines for a saver, put into our own words.

use std::ffi::OsString;

/// Whether this program is `Vivarium.scr`, which has no console.
pub fn is_scr() -> bool {
    std::env::current_exe()
        .is_ok_and(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("scr")))
}

/// A window's handle, of which only the low 32 bits matter.
pub fn handle(text: &str) -> Option<i32> {
    text.trim().parse::<i128>().ok().map(|number| number as i32)
}

/// `words` follow the program's name, and any after Windows' own are kept. None means there is nothing to do.
pub fn translate(mut words: Vec<OsString>, is_scr: bool) -> Option<Vec<OsString>> {
    let Some(first) = words.first().map(|first| first.to_string_lossy().to_ascii_lowercase()) else {
        return Some(is_scr.then(|| "settings".into()).into_iter().collect());
    };
    let mut letters = first.trim_prefix(['/', '-']).chars();
    let (letter, rest) = (letters.next(), letters.as_str());
    let attached = rest.trim_prefix(':').trim();
    let is_protocol =
        first.starts_with('/') || attached.is_empty() || rest.starts_with(':') || handle(attached).is_some();
    if !is_protocol || !matches!(letter, Some('s' | 'w' | 'p' | 'l' | 'c' | 'a')) {
        return Some(words);
    }
    let following = words.get(1).filter(|_| attached.is_empty()).and_then(|word| handle(word.to_str()?));
    let own = match (letter, handle(attached).or(following)) {
        (Some('s'), _) => vec!["--fullscreen".to_owned()],
        (Some('w'), _) => vec!["--window".to_owned()],
        (Some('p' | 'l'), Some(parent)) => vec![format!("--window-id={parent}")],
        (Some('c'), Some(owner)) => vec!["settings".to_owned(), format!("--owner={owner}")],
        (Some('c'), None) => vec!["settings".to_owned()],
        _ => return None,
    };
    words.splice(..1 + usize::from(following.is_some()), own.into_iter().map(OsString::from));
    Some(words)
}
