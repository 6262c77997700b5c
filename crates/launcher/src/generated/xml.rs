//! The controls that xscreensaver and Xfce offer for a hack.
//!
//! Nearly all are menus. A slider has one default where each preset has its own, it is linear
//! where our ranges span decades, and Xfce cuts its value to a whole number and drops a zero.

use sim_core::settings::{Kind, Value};

use super::{Hack, xml_text};
use crate::config::schema::{self, Setting};

/// Two columns of three, besides the general ones, keep the host's dialog on a small screen.
const MOST_OF_A_SCENE: usize = 6;
const GENERAL: [&str; 4] = ["speed", "brightness", "max-fps", "fps"];
/// A menu of numbers offers the default times each of these.
const FACTORS: [f64; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

pub fn description(hack: &Hack) -> String {
    let mut lines: Vec<_> =
        hack.arguments.iter().map(|argument| format!("<command arg=\"{argument}\"/>")).collect();
    let advice = if hack.scene.is_some() {
        let own =
            schema::of(hack.scene).filter(|setting| setting.field.control.everyday).take(MOST_OF_A_SCENE);
        lines.push("<hgroup>".to_owned());
        for column in [own.collect::<Vec<_>>(), GENERAL.iter().filter_map(|key| schema::find(key)).collect()]
        {
            lines.push("  <vgroup>".to_owned());
            lines.extend(column.into_iter().flat_map(control).map(|line| format!("    {line}")));
            lines.push("  </vgroup>".to_owned());
        }
        lines.push("</hgroup>".to_owned());
        "These controls are all that this entry obeys. For every setting, choose the entry named Vivarium and run \"vivarium settings\"."
    } else {
        "To choose the scenes and tune them, run \"vivarium settings\"."
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<screensaver name=\"{}\" _label=\"{}\" gl=\"yes\">\n  {}\n  <_description>\n{}\n\n{}\n\nWritten by the Vivarium authors; 2027.\n  </_description>\n</screensaver>\n",
        hack.name,
        xml_text(&hack.title),
        lines.join("\n  "),
        xml_text(hack.about),
        xml_text(advice),
    )
}

fn control(Setting { key, scene, field }: &Setting) -> Vec<String> {
    let (id, label) = (key.replace('.', "-"), xml_text(field.control.label));
    let varies = scene.is_some_and(|scene| {
        scene
            .presets
            .iter()
            .any(|preset| preset.values.get(&field.key).is_some_and(|value| *value != field.default))
    });
    let values = match field.control.kind {
        Kind::Switch if !varies && field.default == Value::Switch(false) => {
            return vec![format!("<boolean id=\"{id}\" _label=\"{label}\" arg-set=\"--{key}\"/>")];
        }
        Kind::Switch => vec![Value::Switch(true), Value::Switch(false)],
        Kind::Choice(ref names) => names.iter().copied().map(Value::Name).collect(),
        Kind::Range { low, high, whole } => {
            numbers(field.default.as_f64().unwrap_or_default(), low, high, whole)
        }
        Kind::Names(_) | Kind::Seed => return Vec::new(),
    };
    let mut lines = vec![format!("<select id=\"{id}\">")];
    if varies {
        lines.push(format!("  <option id=\"{id}-preset\" _label=\"{label}: as in the preset\"/>"));
    }
    for (place, value) in values.iter().enumerate() {
        let (shown, flag) = match value {
            Value::Switch(true) => ("on".to_owned(), format!("--{key}")),
            Value::Switch(false) => ("off".to_owned(), format!("--no-{key}")),
            _ => (format!("{value} {}", field.control.unit), format!("--{key} {value}")),
        };
        // The host takes the option with no flag for the default.
        let flag =
            if varies || *value != field.default { format!(" arg-set=\"{flag}\"") } else { String::new() };
        lines.push(format!(
            "  <option id=\"{id}-{place}\" _label=\"{label}: {}\"{flag}/>",
            xml_text(shown.trim_end())
        ));
    }
    lines.push("</select>".to_owned());
    lines
}

fn numbers(default: f64, low: f64, high: f64, whole: bool) -> Vec<Value> {
    /// A range no wider than this many defaults is better covered in even steps.
    const NARROW: f64 = 3.0;
    const EVEN_STEPS: u32 = 8;
    let mut numbers: Vec<_> = if default <= 0.0 || high <= NARROW * default {
        (0..=EVEN_STEPS).map(|step| low + (high - low) * f64::from(step) / f64::from(EVEN_STEPS)).collect()
    } else {
        FACTORS.iter().map(|factor| default * factor).chain((low == 0.0).then_some(0.0)).collect()
    };
    let rounded = |number: f64| if whole { number.round() } else { (number * 1e3).round() / 1e3 };
    numbers = numbers
        .into_iter()
        .map(rounded)
        .filter(|number| (low..=high).contains(number))
        .chain([default])
        .collect();
    numbers.sort_by(f64::total_cmp);
    numbers.dedup();
    numbers
        .into_iter()
        .map(|number| if whole { Value::Whole(number as i64) } else { Value::Number(number) })
        .collect()
}
