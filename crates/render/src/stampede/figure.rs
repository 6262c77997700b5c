//! Slender meshes made of wires, beads and cloth, which `figure.wgsl` rounds and softens.

use std::ops::Range;

use glam::{Quat, UVec2, Vec2, Vec3};

use super::mesh::{Material, bytes};
use crate::vertex_struct;

/// Also in `figure.wgsl`.
pub const FLAG_ASPECT: f32 = 4.0 / 3.0;

vertex_struct! {
    /// `Part` in `figure.wgsl`, which explains each field.
    pub struct Part {
        centre: Vec3,
        axis: Vec3,
        corner: Vec2,
        radius: f32,
        colour: [u8; 4],
        polish: [u8; 4],
        kind: u32,
    }
}

vertex_struct! {
    /// `Instance` in `figure.wgsl`.
    pub struct Instance {
        turn: [f32; 4],
        place: Vec3,
        size: f32,
        flutter: Vec2,
        flag: u32,
        /// The alpha makes the tinted parts metal.
        tint: [u8; 4],
        is_prop: f32,
        opacity: f32,
    }
}

impl Instance {
    pub fn at(place: Vec3, turn: Quat, size: f32) -> Self {
        Self {
            turn: turn.to_array(),
            place,
            size,
            flutter: Vec2::ZERO,
            flag: 0,
            tint: [u8::MAX; 4],
            is_prop: 1.0,
            opacity: 1.0,
        }
    }

    pub fn faded(self, share: f32) -> Self {
        Self { opacity: self.opacity * share, ..self }
    }
}

/// Also in `figure.wgsl`.
#[derive(Clone, Copy)]
enum Kind {
    Wire,
    Bead,
    Cloth,
    Footing,
}

#[derive(Clone, Copy)]
pub struct Finish {
    pub material: Material,
    /// It takes each instance's own colour.
    pub tinted: bool,
    pub hexagonal: bool,
    pub in_prop: bool,
}

impl Finish {
    pub const fn of(srgb: u32, gloss: f32, metal: f32) -> Self {
        Self {
            material: Material::plain(srgb, gloss, metal),
            tinted: false,
            hexagonal: false,
            in_prop: false,
        }
    }
}

/// The pipeline that draws a figure's body.
#[derive(Clone, Copy, PartialEq)]
pub enum Shading {
    Pin,
    Wire,
    Globe,
    Banner,
}

/// A figure that stands still, modelled about its foot.
#[derive(Clone)]
pub struct Fixture {
    pub figure: Figure,
    pub foot: Vec3,
    /// None of it is farther than this from its foot.
    pub extent: f32,
}

/// Where one figure's triangles are among all the indices.
#[derive(Clone)]
pub struct Figure {
    pub body: Range<u32>,
    pub shadow: Range<u32>,
    pub shading: Shading,
}

/// Parts are drawn in the order that they are added.
#[derive(Default)]
pub struct Figures {
    pub parts: Vec<Part>,
    pub indices: Vec<u32>,
}

impl Figures {
    /// A figure of what `body` adds. What `unseen` adds only casts a shadow.
    pub fn add(&mut self, body: impl FnOnce(&mut Self), unseen: impl FnOnce(&mut Self)) -> Figure {
        let (first, first_part) = (self.indices.len() as u32, self.parts.len());
        body(self);
        let has_cloth = self.parts[first_part..].iter().any(|part| part.kind == Kind::Cloth as u32);
        let body = first..self.indices.len() as u32;
        unseen(self);
        Figure {
            body,
            shadow: first..self.indices.len() as u32,
            shading: if has_cloth { Shading::Pin } else { Shading::Wire },
        }
    }

    /// A figure of what `body` adds, whose shadow is only that of what `silhouette` adds.
    pub fn add_with_shadow(
        &mut self,
        body: impl FnOnce(&mut Self),
        silhouette: impl FnOnce(&mut Self),
    ) -> Figure {
        let figure = self.add(body, silhouette);
        Figure { shadow: figure.body.end..figure.shadow.end, ..figure }
    }

    /// Through points, each with its radius.
    pub fn wire(&mut self, path: &[(Vec3, f32)], finish: Finish) {
        self.strip(path.iter().enumerate().map(|(at, &(centre, radius))| {
            let way = |other: usize| (path[other.min(path.len() - 1)].0 - centre).normalize_or_zero();
            let axis = (way(at + 1) - way(at.saturating_sub(1))).normalize();
            [-1.0, 1.0].map(|side| part(Kind::Wire, centre, axis, Vec2::X * side, radius, finish))
        }));
    }

    pub fn bead(&mut self, centre: Vec3, radius: f32, finish: Finish) {
        self.quad(Kind::Bead, centre, Vec3::Z, radius, finish);
    }

    /// A level rectangle, which only shadows draw.
    pub fn plate(&mut self, centre: Vec3, size: Vec2) {
        // Cloth runs toward -x from its hoist, and is as tall as its axis is long.
        let radius = size.x / (2.0 * FLAG_ASPECT);
        let (hoist, axis) = (centre + Vec3::X * size.x / 2.0, Vec3::Y * size.y / (2.0 * radius));
        self.quad(Kind::Cloth, hoist, axis, radius, Finish::of(0, 0.0, 0.0));
    }

    /// The dark spot where something touches the desk.
    pub fn footing(&mut self, centre: Vec3, radius: f32) {
        self.quad(Kind::Footing, centre, Vec3::Z, radius, Finish::of(0, 0.0, 0.0));
    }

    /// A flag that flies toward -x from the middle of its hoist.
    pub fn cloth(&mut self, hoist: Vec3, height: f32) {
        self.quad(Kind::Cloth, hoist, Vec3::Z, height / 2.0, Finish::of(0xffffff, 0.0, 0.0));
    }

    /// Cloth as a grid of `cells`, which `banner.wgsl` bends. It flies toward -x from the middle of its hoist.
    pub fn silk(&mut self, hoist: Vec3, size: Vec2, cells: UVec2, finish: Finish) {
        // From the fly to the hoist, whose folds are mostly the nearer.
        let (first, reach) = (self.parts.len() as u32, Vec3::X * size.x);
        for (column, row) in
            (0..=cells.x).rev().flat_map(|column| (0..=cells.y).map(move |row| (column, row)))
        {
            let corner = 2.0 * UVec2::new(column, row).as_vec2() / cells.as_vec2() - 1.0;
            self.parts.push(part(Kind::Cloth, hoist, reach, corner, size.y / 2.0, finish));
        }
        let pitch = cells.y + 1;
        for cell in (0..cells.x).flat_map(|column| (0..cells.y).map(move |row| column * pitch + row)) {
            self.indices.extend([0, 1, pitch, pitch, 1, pitch + 1].map(|corner| first + cell + corner));
        }
    }

    fn quad(&mut self, kind: Kind, centre: Vec3, axis: Vec3, radius: f32, finish: Finish) {
        let row = |y| [-1.0, 1.0].map(|x| part(kind, centre, axis, Vec2::new(x, y), radius, finish));
        self.strip([-1.0, 1.0].map(row).into_iter());
    }

    fn strip(&mut self, rungs: impl Iterator<Item = [Part; 2]>) {
        let first = self.parts.len() as u32;
        self.parts.extend(rungs.flatten());
        for rung in (first..self.parts.len() as u32 - 2).step_by(2) {
            self.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| rung + corner));
        }
    }
}

fn part(kind: Kind, centre: Vec3, axis: Vec3, corner: Vec2, radius: f32, finish: Finish) -> Part {
    let Finish { material, tinted, hexagonal, in_prop } = finish;
    let polish = bytes([material.gloss, material.metal, hexagonal.into(), in_prop.into()]);
    Part { centre, axis, corner, radius, colour: material.roots(tinted.into()), polish, kind: kind as u32 }
}
