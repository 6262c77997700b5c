//! From what people type to a valid value, or to a message that says what would be valid.

use sim_core::settings::{Kind, Value};

use super::schema::{self, SETTINGS, Setting};

/// The message has no place in it: the caller knows the flag or the line.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

/// Stands for every name in a list.
const ALL: &str = "all";

pub fn setting(key: &str) -> Result<&'static Setting, Invalid> {
    schema::find(key).ok_or_else(|| {
        let namesakes = SETTINGS.iter().filter(|known| known.field.key == key);
        if let namesakes @ [_, _, ..] = &namesakes.map(|known| known.key.as_str()).collect::<Vec<_>>()[..] {
            return Invalid(format!(
                "there is no setting {}. The nearest are {}",
                quoted(key),
                namesakes.join(", ")
            ));
        }
        // The right name in the wrong table is the likeliest slip, so a key's last part counts too.
        let last_part = |key: &str| key.rsplit('.').next().unwrap_or_default().to_owned();
        let likeness =
            |known: &Setting| likeness(key, &known.key) + likeness(&last_part(key), &known.field.key);
        let nearest =
            SETTINGS.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).expect("there are settings");
        let accepts = nearest.field.control.kind.describe();
        Invalid(format!(
            "there is no setting {}. The nearest is {}, which is {accepts}",
            quoted(key),
            nearest.key
        ))
    })
}

/// As [`value`], for the file. There `all` stays a word, so that it takes in the names that later versions add.
pub fn value_to_store(setting: &Setting, text: &str) -> Result<Value, Invalid> {
    Ok(match value(setting, text)? {
        Value::Names(_) if text.trim().eq_ignore_ascii_case(ALL) => Value::Name(ALL),
        value => value,
    })
}

pub fn value(setting: &Setting, text: &str) -> Result<Value, Invalid> {
    let kind = &setting.field.control.kind;
    let typed = text.trim();
    let value = match kind {
        Kind::Switch => typed.to_ascii_lowercase().parse().ok().map(Value::Switch),
        Kind::Range { whole: false, .. } => typed.parse().ok().map(Value::Number),
        Kind::Range { whole: true, .. } => whole(typed),
        Kind::Seed if typed.eq_ignore_ascii_case(&Value::RANDOM.to_string()) => Some(Value::RANDOM),
        Kind::Seed => whole(typed),
        Kind::Choice(names) => Some(Value::Name(name(setting, names, typed)?)),
        Kind::Names(names) if typed.eq_ignore_ascii_case(ALL) => Some(Value::Names(names.clone())),
        Kind::Names(names) => {
            let mut chosen = Vec::new();
            for part in typed.split(',').map(str::trim).filter(|part| !part.is_empty()) {
                let name = name(setting, names, part)?;
                if !chosen.contains(&name) {
                    chosen.push(name);
                }
            }
            Some(Value::Names(chosen))
        }
    };
    value.filter(|value| kind.admits(value)).ok_or_else(|| refusal(setting, &quoted(text)))
}

/// Says that `found` will not do.
pub fn refusal(setting: &Setting, found: &str) -> Invalid {
    Invalid(format!("{} must be {}, not {found}", setting.key, setting.field.control.kind.describe()))
}

/// `5.0` is as good as `5`.
fn whole(text: &str) -> Option<Value> {
    /// Past this, neighbouring whole numbers share one `f64`.
    const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    let exact = |number: &f64| number.fract() == 0.0 && number.abs() < EXACT;
    text.parse()
        .ok()
        .or_else(|| text.parse().ok().filter(exact).map(|number| number as i64))
        .map(Value::Whole)
}

fn name(setting: &Setting, names: &[&'static str], text: &str) -> Result<&'static str, Invalid> {
    names.iter().copied().find(|name| name.eq_ignore_ascii_case(text)).ok_or_else(|| {
        let nearest =
            names.iter().max_by(|a, b| likeness(text, a).total_cmp(&likeness(text, b))).unwrap_or(&"");
        Invalid(format!("{}. The nearest is {nearest}", refusal(setting, &quoted(text))))
    })
}

/// Longer than any name, and short enough that pasted rubbish neither floods a message nor takes long to match.
const LONGEST_ECHO: usize = 60;

fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_ECHO)]
}

fn likeness(typed: &str, known: &str) -> f64 {
    strsim::normalized_damerau_levenshtein(&shortened(typed).to_lowercase(), known)
}

fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text))
}
