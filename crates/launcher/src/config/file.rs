//! Reads the settings file, keeping every valid setting whatever is wrong with the others.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use sim_core::settings::{Kind, Value, Values};
use toml::de::{DeTable, DeValue};

use super::parse::{self, Invalid};
use super::schema::Setting;

/// A hundred times the file with every setting and its help.
const MAX_BYTES: u64 = 1_000_000;
/// Past this many, the file is not a settings file, and more messages would not help.
const MAX_FAULTS: usize = 20;

/// Which file holds the settings.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The platform's usual one, which need not exist.
    Usual,
    Named(PathBuf),
    None,
}

#[derive(Debug, Default)]
pub struct Contents {
    pub values: Values,
    /// Whole messages, each with the file and the line.
    pub faults: Vec<String>,
}

impl Source {
    pub fn path(&self) -> Option<PathBuf> {
        match self {
            Self::Usual => {
                Some(directories::BaseDirs::new()?.config_dir().join("vivarium").join("config.toml"))
            }
            Self::Named(path) => Some(path.clone()),
            Self::None => None,
        }
    }

    pub fn read(&self) -> Contents {
        let Some(path) = self.path() else { return Contents::default() };
        let fault = |fault| Contents { values: Values::new(), faults: vec![fault] };
        match read_text(&path) {
            Ok(Some(text)) => Contents::parse(&path, &text),
            Ok(None) if *self == Self::Usual => Contents::default(),
            Ok(None) => {
                fault(format!("there is no settings file {}: check the path after --config", path.display()))
            }
            Err(error) => fault(format!("{error:#}")),
        }
    }
}

/// None if there is no such file.
pub fn read_text(path: &Path) -> anyhow::Result<Option<String>> {
    let read = || {
        let file = match File::open(path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            opened => opened?,
        };
        let mut bytes = Vec::new();
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= MAX_BYTES,
            "it is past the limit of 1 MB, so it is hardly a settings file"
        );
        match String::from_utf8(bytes) {
            Ok(text) if !text.contains('\0') => Ok(Some(text)),
            _ => bail!("it is not UTF-8 text (UTF-16, perhaps): save it again as UTF-8"),
        }
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

impl Contents {
    pub fn parse(path: &Path, text: &str) -> Self {
        let (table, errors) = DeTable::parse_recoverable(text);
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let mut reader =
            Reader { line_starts, values: Values::new(), faults: Vec::new(), unsound: Vec::new() };
        for error in &errors {
            let line = reader.line(error.span().unwrap_or_default());
            if reader.unsound.last() != Some(&line) {
                let written = text.lines().nth(line - 1).filter(|_| reader.faults.len() < MAX_FAULTS);
                let written: String = written.unwrap_or_default().trim().chars().take(80).collect();
                reader.faults.push((line, format!("{written:?} is not valid TOML: {}", error.message())));
                reader.unsound.push(line);
            }
            if reader.faults.len() > MAX_FAULTS {
                // What follows cannot be told from what the parser guessed.
                reader.unsound.extend(line..=reader.line_starts.len());
                break;
            }
        }
        reader.unsound.sort_unstable();
        reader.table("", table.get_ref());
        reader.faults.sort();
        let faults = reader.faults.iter().take(MAX_FAULTS);
        let faults = faults.map(|(line, fault)| format!("{}, line {line}: {fault}", path.display()));
        Self { faults: faults.collect(), values: reader.values }
    }
}

struct Reader {
    line_starts: Vec<usize>,
    /// Lines with a syntax error. What the parser made of them is a guess: `0,5` comes out as 0.
    unsound: Vec<usize>,
    values: Values,
    faults: Vec<(usize, String)>,
}

impl Reader {
    fn line(&self, span: Range<usize>) -> usize {
        self.line_starts.partition_point(|&start| start <= span.start)
    }

    fn table(&mut self, prefix: &str, table: &DeTable) {
        for (name, item) in table {
            let key = format!("{prefix}{}", name.get_ref());
            let line = self.line(name.span());
            match item.get_ref() {
                DeValue::Table(inner) if super::schema::find(&key).is_none() => {
                    self.table(&format!("{key}."), inner)
                }
                _ if self.unsound.binary_search(&line).is_ok() => {}
                // Finding the nearest name is slow, and nobody will read another message.
                _ if self.faults.len() > MAX_FAULTS && super::schema::find(&key).is_none() => {}
                item => match parse::setting(&key).and_then(|setting| convert(setting, item)) {
                    Ok(value) => drop(self.values.insert(key, value)),
                    Err(invalid) => self.faults.push((line, invalid.to_string())),
                },
            }
        }
    }
}

/// By way of text, so that the file and the flags accept exactly the same values.
fn convert(setting: &Setting, item: &DeValue) -> Result<Value, Invalid> {
    let text = match item {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Boolean(on) => Some(on.to_string()),
        DeValue::Float(number) => Some(number.as_str().to_owned()),
        DeValue::Integer(whole) => {
            i128::from_str_radix(whole.as_str(), whole.radix()).ok().map(|n| n.to_string())
        }
        DeValue::Array(items) if matches!(setting.field.control.kind, Kind::Names(_)) => items
            .iter()
            .map(|item| item.get_ref().as_str())
            .collect::<Option<Vec<_>>>()
            .map(|names| names.join(",")),
        _ => None,
    };
    parse::value(setting, &text.ok_or_else(|| parse::refusal(setting, &format!("this {}", item.type_str())))?)
}
