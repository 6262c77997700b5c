//! Changes some keys of the settings file and leaves every other byte's meaning, and every comment, alone.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, ensure};
use sim_core::settings::Value;
use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::file::{Contents, read_text};
use crate::output;

/// New values by their dotted keys. None removes the key.
pub type Edits = BTreeMap<String, Option<Value>>;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Edits the file as it is now, so that changes made elsewhere since it was read survive.
pub fn save(path: &Path, edits: &Edits) -> anyhow::Result<()> {
    let attempt = || {
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        // Where a folder can be locked, two savers of settings take turns.
        let _turn = File::open(folder).and_then(|folder| folder.lock().map(|()| folder));
        let old = read_text(path)?.unwrap_or_default();
        let new = edited(path, &old, edits)?;
        if new != old {
            ensure!(
                !path.metadata().is_ok_and(|file| file.permissions().readonly()),
                "the file is read-only"
            );
            output::write(path, |out| Ok(out.write_all(new.as_bytes())?))?;
        }
        anyhow::Ok(())
    };
    attempt().with_context(|| format!("cannot save the settings in {}", path.display()))
}

fn edited(path: &Path, old: &str, edits: &Edits) -> anyhow::Result<String> {
    let mut text = old.trim_start_matches(BYTE_ORDER_MARK).to_owned();
    let unparsed = || {
        format!("it is left as it is until this is mended: {}", Contents::parse(path, old).faults.join("; "))
    };
    Document::parse(&text).ok().with_context(unparsed)?;
    for (key, value) in edits {
        text = match value {
            Some(value) => with_key(&text, key, value)?,
            None => without_key(&text, key)?,
        };
    }
    if old.contains("\r\n") {
        text = text.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    Ok(if old.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.to_owned() + &text } else { text })
}

/// The scene's table that holds `key`, if it is not at the top, and the key's name there.
fn locate<'key>(root: &dyn TableLike, key: &'key str) -> (Option<&'key str>, &'key str) {
    // The reader also takes a dotted key that was put in quotes.
    key.split_once('.')
        .filter(|_| !root.contains_key(key))
        .map_or((None, key), |(scene, name)| (Some(scene), name))
}

fn with_key(text: &str, key: &str, value: &Value) -> anyhow::Result<String> {
    let mut document: DocumentMut = text.parse()?;
    let (scene, name) = locate(document.as_table(), key);
    if document.is_empty() {
        // Comments with no key after them would be moved below the new one.
        let header = scene.map(|scene| format!("[{scene}]\n")).unwrap_or_default();
        let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
        return Ok(format!("{text}{gap}{header}{name} = {}\n", to_toml(value)));
    }
    let table = match scene {
        Some(scene) => document.entry(scene).or_insert_with(toml_edit::table),
        None => document.as_item_mut(),
    };
    let table =
        table.as_table_like_mut().with_context(|| format!("{} is not a table", scene.unwrap_or_default()))?;
    match table.get_mut(name) {
        Some(Item::Value(old)) => {
            let decor = old.decor().clone();
            *old = to_toml(value);
            *old.decor_mut() = decor;
        }
        Some(_) => anyhow::bail!("{key} is a table there, and not a setting"),
        None => drop(table.insert(name, toml_edit::value(to_toml(value)))),
    }
    Ok(document.to_string())
}

/// Cuts the text itself, because toml_edit would take the comments above and beside the key with it.
fn without_key(text: &str, key: &str) -> anyhow::Result<String> {
    let document = Document::parse(text)?;
    let (scene, name) = locate(document.as_table(), key);
    let table = scene.map_or(Some(document.as_item()), |scene| document.get(scene));
    let Some(span) = table.and_then(|table| table.get(name)?.as_value()?.span()) else {
        return Ok(text.to_owned());
    };
    if let Some(scene) = scene.filter(|_| table.is_some_and(Item::is_inline_table)) {
        let mut document = document.into_mut();
        document[scene].as_inline_table_mut().map(|table| table.remove(name));
        return Ok(document.to_string());
    }
    let before = &text[..text[..span.start].rfind('\n').map_or(0, |end| end + 1)];
    let after = text[span.end..].trim_start_matches([' ', '\t', '\r']);
    Ok(format!("{before}{}", after.trim_prefix('\n')))
}

pub fn to_toml(value: &Value) -> toml_edit::Value {
    match value {
        Value::Switch(on) => (*on).into(),
        Value::Whole(whole) => (*whole).into(),
        Value::Number(number) => (*number).into(),
        Value::Name(name) => (*name).into(),
        Value::Names(names) => names.iter().copied().collect(),
    }
}
