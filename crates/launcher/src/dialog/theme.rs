//! The dialog's colours, type and spacing, light and dark.

use egui::style::{HandleShape, ScrollStyle};
use egui::{Color32, Context, FontId, Stroke, TextStyle, Theme, vec2};

pub const ACCENT: Color32 = Color32::from_rgb(0x1f, 0xb2, 0xcc);
pub const CORNER: u8 = 6;

pub fn apply(context: &Context) {
    for theme in [Theme::Dark, Theme::Light] {
        let pick = |dark: u32, light: u32| {
            let [_, red, green, blue] = if theme == Theme::Dark { dark } else { light }.to_be_bytes();
            Color32::from_rgb(red, green, blue)
        };
        context.style_mut_of(theme, |style| {
            let sizes = [
                (TextStyle::Heading, 24.0),
                (TextStyle::Body, 14.0),
                (TextStyle::Button, 14.0),
                (TextStyle::Small, 12.0),
            ];
            style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
            style.interaction.selectable_labels = false;
            style.spacing.item_spacing = vec2(8.0, 8.0);
            style.spacing.button_padding = vec2(10.0, 4.0);
            style.spacing.interact_size.y = 22.0;
            style.spacing.icon_width = 17.0;
            style.spacing.icon_width_inner = 10.0;
            style.spacing.slider_rail_height = 5.0;
            style.spacing.scroll =
                ScrollStyle { bar_width: 5.0, bar_inner_margin: 8.0, ..ScrollStyle::solid() };

            let visuals = &mut style.visuals;
            visuals.panel_fill = pick(0x1a1f26, 0xf1f3f6);
            visuals.window_fill = pick(0x222831, 0xffffff);
            visuals.extreme_bg_color = pick(0x101318, 0xffffff);
            visuals.weak_text_color = Some(pick(0x9ba6b4, 0x4a5462));
            visuals.hyperlink_color = pick(0x5fd0e3, 0x0b6a7d);
            visuals.warn_fg_color = pick(0xffc56b, 0x8a4b00);
            visuals.error_fg_color = pick(0xff9c92, 0xb3261e);
            visuals.selection.bg_fill = pick(0x15798d, 0x86d2e0);
            visuals.selection.stroke = Stroke::new(1.0, pick(0xffffff, 0x062f38));
            visuals.handle_shape = HandleShape::Circle;

            let widgets = &mut visuals.widgets;
            widgets.noninteractive.bg_stroke.color = pick(0x2b323c, 0xd6dbe2);
            for (widget, fill) in [
                (&mut widgets.noninteractive, pick(0x1a1f26, 0xf1f3f6)),
                (&mut widgets.inactive, pick(0x323a46, 0xd9dee5)),
                (&mut widgets.hovered, pick(0x3f4958, 0xcad1db)),
                (&mut widgets.active, pick(0x4a5668, 0xbcc5d1)),
                (&mut widgets.open, pick(0x3f4958, 0xcad1db)),
            ] {
                (widget.bg_fill, widget.weak_bg_fill, widget.corner_radius) = (fill, fill, 4.into());
                widget.fg_stroke.color = pick(0xe9edf2, 0x12161c);
            }
            // This is also the look of whatever has the keyboard's focus.
            widgets.active.bg_stroke = Stroke::new(2.0, pick(0x5fd0e3, 0x0b6a7d));
        });
    }
}

/// What the desktop prefers, which on Linux winit cannot tell.
#[cfg(target_os = "linux")]
pub fn of_desktop() -> Theme {
    let gtk = std::env::var("GTK_THEME").ok().map(|name| name.to_lowercase().contains("dark"));
    let is_dark = gtk.or_else(|| crate::platform::dbus::Bus::connect()?.prefers_dark());
    Theme::from_dark_mode(is_dark.unwrap_or(false))
}
