//! A setting's control, made from its declaration.

use std::ops::RangeInclusive;

use egui::{
    Align, ComboBox, DragValue, Layout, Response, RichText, Role, Slider, SliderClamping, Ui, WidgetInfo,
};
use sim_core::settings::{Field, Kind, Value};

/// A range that spans more than this factor gets a logarithmic slider.
const WIDE_RANGE: f64 = 30.0;
/// A slider is never dragged more finely than this, though a typed number may be.
const SLIDER_DIGITS: usize = 3;

pub enum Change {
    Set(Value),
    Reset,
}

/// `is_set` tells whether there is anything to reset.
pub fn control(ui: &mut Ui, field: &Field, value: &Value, is_set: bool) -> Option<Change> {
    let (label, kind) = (field.control.label, &field.control.kind);
    let (mut new, mut reset) = (None, false);
    ui.horizontal(|ui| {
        let mut on = *value == Value::Switch(true);
        let name = RichText::new(label).strong();
        let name = if *kind == Kind::Switch { followed(ui.checkbox(&mut on, name)) } else { ui.label(name) };
        new = name.changed().then_some(Value::Switch(on));
        // Hidden and not left out, so that the widgets after it keep their ids, and so the focus.
        let button = egui::Button::new(RichText::new("Reset").small().color(ui.visuals().hyperlink_color))
            .frame(false);
        let button = ui.add_visible(is_set, button);
        button.widget_info(|| WidgetInfo::labeled(Role::Button, is_set, format!("Reset {label}")));
        reset = followed(button).clicked();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let response;
            (response, new) = match *kind {
                Kind::Choice(ref names) => menu(ui, names, value),
                Kind::Range { low, high, whole } => number(ui, field, value, low..=high, whole),
                Kind::Seed => seed(ui, value),
                Kind::Switch | Kind::Names(_) => return,
            };
            followed(response).labelled_by(name.id);
        });
    });
    if let Kind::Range { low, high, whole } = *kind {
        new = slider(ui, field, value, low..=high, whole).or(new);
    }
    ui.label(RichText::new(&field.help).small().weak());
    let new = new.filter(|new| new != value && kind.admits(new));
    new.map(Change::Set).or(reset.then_some(Change::Reset))
}

/// Scrolls to a widget that the keyboard has reached.
pub fn followed(response: Response) -> Response {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

pub fn capitalised(name: &str) -> String {
    let (first, rest) = name.split_at(name.ceil_char_boundary(1));
    first.to_uppercase() + &rest.replace('-', " ")
}

fn to_value(number: f64, whole: bool) -> Value {
    if whole { Value::Whole(number.round() as i64) } else { Value::Number(number) }
}

fn menu(ui: &mut Ui, names: &[&'static str], value: &Value) -> (Response, Option<Value>) {
    let shown =
        ComboBox::from_id_salt("menu").selected_text(capitalised(&value.to_string())).show_ui(ui, |ui| {
            let options = names
                .iter()
                .map(|&name| (ui.selectable_label(*value == Value::Name(name), capitalised(name)), name));
            let chosen = options.fold(None, |chosen, (option, name)| {
                chosen.or(option.clicked().then_some(Value::Name(name)))
            });
            chosen.inspect(|_| ui.close())
        });
    let chosen = shown.inner.flatten().inspect(|_| shown.response.request_focus());
    (shown.response, chosen)
}

fn number(
    ui: &mut Ui,
    field: &Field,
    value: &Value,
    range: RangeInclusive<f64>,
    whole: bool,
) -> (Response, Option<Value>) {
    let mut number = value.as_f64().unwrap_or_default();
    let speed = (number.abs() / 100.0).max(if whole { 1.0 } else { 0.01 });
    let typed = DragValue::new(&mut number)
        .range(range)
        .speed(speed)
        .custom_formatter(|number, _| (number as f32).to_string())
        .suffix(format!(" {}", field.control.unit).trim_end());
    let response = ui.add(if whole { typed.fixed_decimals(0) } else { typed });
    let new = response.changed().then(|| to_value(number, whole));
    (response, new)
}

fn slider(
    ui: &mut Ui,
    field: &Field,
    value: &Value,
    range: RangeInclusive<f64>,
    whole: bool,
) -> Option<Value> {
    let (low, high) = range.into_inner();
    let mut number = value.as_f64().unwrap_or_default();
    let usual = field.default.as_f64().unwrap_or_default();
    let smallest = match () {
        () if low > 0.0 => low,
        () if whole || usual <= 0.0 => 1.0,
        () => usual / 10.0,
    };
    let is_wide = low >= 0.0 && high > WIDE_RANGE * smallest && high > 4.0 * usual;
    ui.spacing_mut().slider_width = ui.available_width();
    let slider = Slider::new(&mut number, low..=high)
        .show_value(false)
        .trailing_fill(true)
        .clamping(SliderClamping::Edits);
    let slider = if whole { slider.integer() } else { slider };
    let response = followed(ui.add(slider.logarithmic(is_wide).smallest_positive(smallest)));
    response.widget_info(|| WidgetInfo::slider(true, number, format!("{} slider", field.control.label)));
    let rounded = || format!("{number:.digits$e}", digits = SLIDER_DIGITS - 1).parse().unwrap_or(number);
    // An arrow key's step may be finer than the rounding.
    let is_dragged = response.is_pointer_button_down_on() || response.clicked();
    let [least, most] = field.control.ends.map(str::to_lowercase);
    let changed = response.on_hover_text(format!("From {least} to {most}")).changed();
    changed.then(|| to_value(if is_dragged { rounded() } else { number }.clamp(low, high), whole))
}

/// A text field, because a seed has more digits than a slider's number holds.
fn seed(ui: &mut Ui, value: &Value) -> (Response, Option<Value>) {
    let mut text = if *value == Value::RANDOM { String::new() } else { value.to_string() };
    let response = ui.add(egui::TextEdit::singleline(&mut text).hint_text("Random").desired_width(120.0));
    let typed =
        if text.trim().is_empty() { Some(Value::RANDOM) } else { text.trim().parse().ok().map(Value::Whole) };
    let new = typed.filter(|_| response.changed());
    (response, new)
}
