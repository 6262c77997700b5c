//! What the engraver adds to the map: graticule, rivers, frame, compass roses and the oceans' names.

use ab_glyph::{Font, FontRef, OutlineCurve, Point};
use glam::Vec2;

use crate::flags::rasterise;
use crate::geography::Geography;
use crate::projection::{SHEET, meridian, point_of, rim};

const GRATICULE_DEGREES: usize = 15;
/// Each name, its longitude and latitude, and the height of its letters in texels.
const NAMES: [(&str, [f32; 2], f32); 9] = [
    ("PACIFIC", [-135.0, 6.5], 27.0),
    ("OCEAN", [-135.0, -7.5], 27.0),
    ("ATLANTIC", [-41.0, 33.5], 19.0),
    ("OCEAN", [-40.0, 23.0], 19.0),
    ("INDIAN", [81.0, -21.0], 21.0),
    ("OCEAN", [82.0, -33.5], 21.0),
    ("SOUTHERN OCEAN", [22.0, -55.0], 19.0),
    ("ARCTIC OCEAN", [-5.0, 85.5], 13.0),
    ("PACIFIC", [160.0, 23.0], 16.0),
];
/// In ems.
const LETTER_SPACING: f32 = 0.42;

/// How much ink covers each texel.
pub fn draw(geography: &Geography) -> anyhow::Result<Vec<u8>> {
    let sheet = SHEET.as_vec2();
    let mut svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}">"#, sheet.x, sheet.y);
    let meridians = (-165..180).step_by(GRATICULE_DEGREES).map(|longitude| line(meridian(longitude as f32)));
    let parallels = (-75..90).step_by(GRATICULE_DEGREES).map(|latitude| parallel(latitude as f32));
    svg += &stroke(&meridians.chain(parallels).collect::<String>(), 1.1, 0.22);
    svg += &stroke(&parallel(0.0), 1.4, 0.3);
    let rivers = geography.edges_of_layer("rivers");
    svg += &stroke(&rivers.iter().map(|edge| line(edge.map(point_of))).collect::<String>(), 1.0, 0.3);
    svg += &stroke(&line(rim()), 2.4, 1.0);
    svg += &frame(sheet);
    for corner in [[0, 0], [1, 0], [0, 1], [1, 1]] {
        let side = Vec2::from(corner.map(|side| side as f32));
        svg += &rose(side * sheet + (1.0 - 2.0 * side) * 132.0, 62.0);
    }
    svg += &rose(point_of(Vec2::new(-120.0, -45.0)), 72.0);

    let font = FontRef::try_from_slice(epaint_default_fonts::UBUNTU_LIGHT)?;
    for (name, place, height) in NAMES {
        svg += &lettering(&font, name, point_of(place.into()), height);
    }
    svg += &lettering(&font, "THE WORLD", Vec2::new(sheet.x / 2.0, sheet.y - 67.0), 24.0);
    Ok(rasterise(&(svg + "</svg>"), SHEET)?.iter().map(|[.., cover]| *cover).collect())
}

fn line(points: impl IntoIterator<Item = Vec2>) -> String {
    let commands = std::iter::once('M').chain(std::iter::repeat('L'));
    commands.zip(points).map(|(command, point)| format!("{command}{} {}", point.x, point.y)).collect()
}

fn parallel(latitude: f32) -> String {
    line([-180.0, 180.0].map(|longitude| point_of(Vec2::new(longitude, latitude))))
}

fn stroke(path: &str, width: f32, opacity: f32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="black" stroke-width="{width}" opacity="{opacity}"/>"#)
}

/// Two rules with a chequered band between them.
fn frame(sheet: Vec2) -> String {
    let rule = |inset: f32, style: &str| {
        let size = sheet - 2.0 * inset;
        format!(
            r#"<rect x="{inset}" y="{inset}" width="{}" height="{}" fill="none" stroke="black" {style}/>"#,
            size.x, size.y
        )
    };
    rule(26.0, r#"stroke-width="3""#)
        + &rule(33.0, r#"stroke-width="1.3""#)
        + &rule(37.0, r#"stroke-width="7" stroke-dasharray="38.15" opacity="0.75""#)
        + &rule(41.0, r#"stroke-width="1.3""#)
}

/// Sixteen points, each half dark, in two rings.
fn rose(centre: Vec2, radius: f32) -> String {
    let ring = |share: f32| {
        line(
            (0..=90).map(|step| centre + Vec2::from_angle((4.0 * step as f32).to_radians()) * radius * share),
        )
    };
    let mut svg = stroke(&(ring(0.7) + &ring(0.76)), 1.2, 0.7);
    for point in 0..16_u32 {
        let length = radius * [0.48, 0.68, 1.0][point.trailing_zeros().min(2) as usize];
        let along = Vec2::from_angle((22.5 * point as f32).to_radians());
        let (tip, shoulder) = (centre + along * length, centre + along * 0.17 * length);
        let width = along.perp() * 0.11 * length;
        svg += &format!(r#"<path d="{}" opacity="0.85"/>"#, line([centre, shoulder + width, tip]));
        svg += &stroke(&line([centre, shoulder - width, tip]), 1.0, 0.75);
    }
    svg
}

fn lettering(font: &FontRef, text: &str, centre: Vec2, height: f32) -> String {
    let em = font.units_per_em().unwrap_or(1.0);
    let (mut path, mut pen) = (String::new(), 0.0);
    for glyph in text.chars().map(|letter| font.glyph_id(letter)) {
        let at = |point: &Point| format!("{} {} ", pen + point.x, -point.y);
        let mut last = None;
        for curve in font.outline(glyph).iter().flat_map(|outline| &outline.curves) {
            let (from, command, to) = match curve {
                OutlineCurve::Line(from, to) => (from, "L".to_owned(), to),
                OutlineCurve::Quad(from, bend, to) => (from, format!("Q{}", at(bend)), to),
                OutlineCurve::Cubic(from, first, second, to) => {
                    (from, format!("C{}{}", at(first), at(second)), to)
                }
            };
            if last.replace(to) != Some(from) {
                path += &format!("M{}", at(from));
            }
            path += &(command + &at(to));
        }
        pen += font.h_advance_unscaled(glyph) + LETTER_SPACING * em;
    }
    let scale = height / em;
    let start = centre - Vec2::new(pen - LETTER_SPACING * em, -0.7 * em) * scale / 2.0;
    format!(
        r#"<path d="{path}" transform="translate({} {}) scale({scale})" stroke="black" stroke-width="{}" opacity="0.8"/>"#,
        start.x,
        start.y,
        0.03 * em
    )
}
