//! Settings as flags. They may stand anywhere on the line, so they are taken out before clap sees it.

use std::ffi::OsString;
use std::path::Path;
use std::vec::IntoIter;

use clap::Arg;
use sim_core::settings::{Kind, Value, Values};

use super::wrong;
use crate::config::parse;
use crate::config::schema::{self, Setting};

/// Flags that every xscreensaver hack must take, though they mean nothing here.
const IGNORED_SWITCHES: [&str; 4] = ["mono", "install", "noinstall", "no-install"];
const IGNORED_WITH_VALUE: [&str; 2] = ["visual", "delay"];

/// Splits `words` into those that `command` declares and the settings.
pub fn extract(
    words: Vec<OsString>,
    command: &clap::Command,
) -> Result<(Vec<OsString>, Values), clap::Error> {
    let mut flags: Values = words.first().and_then(scene_in_name).into_iter().collect();
    let mut rest = Vec::new();
    let mut words = words.into_iter();
    rest.extend(words.next());
    while let Some(word) = words.next() {
        let Some(flag) = word.to_str().and_then(long_flag) else {
            rest.push(word);
            continue;
        };
        let (name, attached) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
        if let Some(takes_value) = declared(command, name) {
            rest.push(format!("--{flag}").into());
            rest.extend((takes_value && attached.is_none()).then(|| words.next()).flatten());
            continue;
        }
        let value = |words: &mut IntoIter<OsString>| {
            attached.map(str::to_owned).or_else(|| Some(words.next()?.to_string_lossy().into_owned()))
        };
        if IGNORED_WITH_VALUE.contains(&name) {
            value(&mut words);
        } else if let Some(setting) = negated_switch(name).filter(|_| attached.is_none()) {
            flags.insert(setting.key.clone(), Value::Switch(false));
        } else if !IGNORED_SWITCHES.contains(&name) {
            let in_flag = |fault| wrong(format!("--{name}: {fault}"));
            let setting = parse::setting(name).map_err(|fault| {
                nearly_declared(command, name).map_or_else(
                    || in_flag(fault),
                    |near| wrong(format!("there is no flag --{name}. The nearest is --{near}")),
                )
            })?;
            let text = match setting.field.control.kind {
                Kind::Switch
                    if words.as_slice().first().is_some_and(|next| next == "true" || next == "false") =>
                {
                    return Err(wrong(format!(
                        "--{name} is a switch: write --{name} or --no-{name}, with no value"
                    )));
                }
                Kind::Switch => Some(attached.unwrap_or("true").to_owned()),
                _ => value(&mut words),
            };
            let text = text.ok_or_else(|| in_flag(parse::refusal(setting, "nothing")))?;
            flags.insert(setting.key.clone(), parse::value(setting, &text).map_err(in_flag)?);
        }
    }
    Ok((rest, flags))
}

/// The words that [`extract`] reads as `values`.
pub fn as_flags(values: &Values) -> impl Iterator<Item = String> {
    values.iter().map(|(key, value)| format!("--{key}={value}"))
}

/// Started as `vivarium-<scene>`, it plays that scene: xscreensaver finds a hack's controls by its name.
fn scene_in_name(program: &OsString) -> Option<(String, Value)> {
    let scene = render::scene_named(Path::new(program).file_stem()?.to_str()?.strip_prefix("vivarium-")?)?;
    Some(("scene".to_owned(), Value::Names(vec![scene.name])))
}

/// The name after the dashes. X11 hosts write long flags with one.
fn long_flag(word: &str) -> Option<&str> {
    let flag = word.strip_prefix("--").or_else(|| word.strip_prefix('-'))?;
    (flag.len() > 1 && flag.starts_with(|letter: char| letter.is_ascii_alphabetic())).then_some(flag)
}

fn arguments(command: &clap::Command) -> Vec<&Arg> {
    command.get_arguments().chain(command.get_subcommands().flat_map(arguments)).collect()
}

/// Whether the flag takes a value, if clap knows it.
fn declared(command: &clap::Command, name: &str) -> Option<bool> {
    let built_in = ["help", "version"].contains(&name).then_some(false);
    let argument = arguments(command).into_iter().find(|argument| argument.get_long() == Some(name));
    argument.map(|argument| argument.get_action().takes_values()).or(built_in)
}

fn nearly_declared<'command>(command: &'command clap::Command, name: &str) -> Option<&'command str> {
    let longs = arguments(command).into_iter().filter_map(Arg::get_long);
    let nearest = longs.min_by_key(|long| strsim::damerau_levenshtein(long, name))?;
    (strsim::damerau_levenshtein(nearest, name) <= 1 + name.len() / 6).then_some(nearest)
}

fn negated_switch(name: &str) -> Option<&'static Setting> {
    schema::find(name.strip_prefix("no-")?).filter(|setting| setting.field.control.kind == Kind::Switch)
}
