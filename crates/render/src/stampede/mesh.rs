//! Solid meshes, made of curved patches. Each patch gets its own rectangle of the baked light.
//!
//! Multisampling would cost a software rasteriser more than the rest of the frame. Instead, each edge
//! on an outline grows a fringe a pixel wide that fades to nothing (Sander, Hoppe, Snyder and
//! Gortler's edge overdraw).

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Affine3A, IVec3, Vec2, Vec3};

use super::lens::Lens;
use super::lighting::{Charts, Sampler};
use super::prints::Print;
use crate::colour::linear;
use crate::vertex_struct;

const LATHE_SIDES: usize = 32;
/// Corners nearer than this many centimetres are the same corner.
const WELD: f32 = 0.002;
/// In centimetres, when it is far out of focus.
const WIDEST_FRINGE: f32 = 1.0;

vertex_struct! {
    /// The inputs of `solid_vertex`, which explains them.
    pub struct SolidVertex {
        place: Vec3,
        normal: Vec3,
        print_uv: Vec2,
        light_uv: Vec2,
        colour: [u8; 4],
        polish: [u8; 4],
        outward: Vec3,
    }
}

#[derive(Clone, Copy)]
pub struct Material {
    pub srgb: u32,
    pub gloss: f32,
    pub metal: f32,
    pub print: Print,
}

impl Material {
    pub const fn plain(srgb: u32, gloss: f32, metal: f32) -> Self {
        Self { srgb, gloss, metal, print: Print::Blank }
    }

    pub fn printed(self, print: Print) -> Self {
        Self { print, ..self }
    }

    /// The square root of its linear colour, which eight bits hold well.
    pub fn roots(&self, alpha: f32) -> [u8; 4] {
        bytes(linear(self.srgb).map(f32::sqrt).extend(alpha).to_array())
    }
}

pub fn bytes<const COUNT: usize>(shares: [f32; COUNT]) -> [u8; COUNT] {
    shares.map(|share| (share * 255.0 + 0.5) as u8)
}

/// One triangle's side of an edge.
struct Edge {
    ends: [u32; 2],
    normal: Vec3,
    /// Of the triangle on the other side.
    neighbour: Option<Vec3>,
    /// Two patches meet here, and this side smooths the seam.
    is_seam: bool,
}

/// One solid of a mesh, and a ball that holds it.
struct Piece {
    indices: Range<u32>,
    edges: Range<usize>,
    centre: Vec3,
    radius: f32,
    is_backdrop: bool,
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<SolidVertex>,
    pub indices: Vec<u32>,
    pub charts: Charts,
    edges: Vec<Edge>,
    pieces: Vec<Piece>,
    /// The edges of the piece being made, by their ends, each with its patch's first vertex.
    unpaired: BTreeMap<[[i32; 3]; 2], (Edge, u32)>,
}

/// The sides of a block, in the order that [`Mesh::block`] takes materials: the way out, and the
/// directions of its print's right and up.
const SIDES: [[Vec3; 3]; 6] = [
    [Vec3::Z, Vec3::NEG_Y, Vec3::X],
    [Vec3::NEG_Y, Vec3::X, Vec3::Z],
    [Vec3::Y, Vec3::NEG_X, Vec3::Z],
    [Vec3::X, Vec3::Y, Vec3::Z],
    [Vec3::NEG_X, Vec3::NEG_Y, Vec3::Z],
    [Vec3::NEG_Z, Vec3::Y, Vec3::X],
];

impl Mesh {
    /// A box about the origin with bevelled edges, which `place` may bend as well as move. The
    /// materials are for the top, south, north, east, west and bottom; None leaves a side open.
    pub fn block(
        &mut self,
        size: Vec3,
        bevel: f32,
        materials: [Option<Material>; 6],
        place: impl Fn(Vec3) -> Vec3 + Copy + Send + Sync + 'static,
    ) {
        let core = (size / 2.0 - bevel).max(Vec3::splat(WELD * 2.0));
        for ([out, right, up], material) in SIDES.into_iter().zip(materials) {
            let Some(material) = material else { continue };
            let extent = Vec2::new(right.abs().dot(size), up.abs().dot(size));
            let lines = |axis: Vec3| {
                let flat = axis.abs().dot(core / size);
                [0.0, 0.5 - flat, 0.5 + flat, 1.0]
            };
            self.patch([&lines(right), &lines(up)], extent, material, move |uv| {
                let on_box = (out / 2.0 + right * (uv.x - 0.5) + up * (uv.y - 0.5)) * size;
                let on_core = on_box.clamp(-core, core);
                let normal = (on_box - on_core).normalize_or(out);
                let point = on_core + normal * bevel;
                let (first, second) = normal.any_orthonormal_pair();
                let step = |way: Vec3| place(point + way * 0.05) - place(point);
                (place(point), step(first).cross(step(second)).normalize_or(out))
            });
        }
        self.end_piece();
    }

    /// Turns profiles of radii and heights about the z axis. They run up the outside and down the inside.
    pub fn lathe(&mut self, sections: &[(&[[f32; 2]], Material)], place: Affine3A) {
        sections.iter().for_each(|&(profile, material)| self.turn(profile, material, place));
        self.end_piece();
    }

    fn turn(&mut self, profile: &[[f32; 2]], material: Material, place: Affine3A) {
        let profile: Vec<Vec2> = profile.iter().map(|&point| point.into()).collect();
        let mut lengths = vec![0.0];
        profile
            .windows(2)
            .for_each(|ends| lengths.push(lengths[lengths.len() - 1] + ends[0].distance(ends[1])));
        let last = profile.len() - 1;
        let extent =
            Vec2::new(TAU * profile.iter().fold(0.0, |widest, point| point.x.max(widest)), lengths[last]);
        let rows: Vec<f32> = lengths.iter().map(|length| length / extent.y).collect();
        // Long stretches outweigh short ones, so walls stay flat and lips turn.
        let normals: Vec<Vec2> = (0..=last)
            .map(|at| (profile[at.saturating_sub(1)] - profile[last.min(at + 1)]).perp().normalize())
            .collect();
        self.patch([&evenly::<{ LATHE_SIDES + 1 }>(), &rows.clone()], extent, material, move |uv| {
            let row = rows.partition_point(|&row| row <= uv.y).clamp(1, last);
            let share = (uv.y - rows[row - 1]) / (rows[row] - rows[row - 1]);
            let spin = |flat: &[Vec2]| {
                let flat = flat[row - 1].lerp(flat[row], share);
                (Vec2::from_angle(TAU * uv.x) * flat.x).extend(flat.y)
            };
            (place.transform_point3(spin(&profile)), place.transform_vector3(spin(&normals)).normalize())
        });
    }

    /// A metal sheet `width` wide, bent along a path in the x-z plane. The second material is for its cut edges.
    pub fn sheet(&mut self, path: &[Vec2], width: f32, thickness: f32, [face, cut]: [Material; 2]) {
        let last = path.len() - 1;
        let rows: Vec<f32> = (0..=last).map(|row| row as f32 / last as f32).collect();
        // Each side in turn around the sheet, as its way out in y and through the thickness.
        for (out, material) in [(Vec2::Y, face), (Vec2::X, cut), (Vec2::NEG_Y, face), (Vec2::NEG_X, cut)] {
            let path = path.to_vec();
            self.patch([&[0.0, 1.0], &rows], Vec2::ONE, material, move |uv| {
                let row = (uv.y * last as f32).round() as usize;
                let outward = (path[last.min(row + 1)] - path[row.saturating_sub(1)]).perp().normalize();
                let in_world = |way: Vec2| Vec3::new(outward.x * way.y, way.x, outward.y * way.y);
                let corner = (out + out.perp() * (2.0 * uv.x - 1.0)) * Vec2::new(width, thickness) / 2.0;
                (Vec3::new(path[row].x, 0.0, path[row].y) + in_world(corner), in_world(out))
            });
        }
        self.end_piece();
    }

    /// A flat convex polygon that faces up, with a bevelled skirt down to the desk.
    pub fn slab(&mut self, corners: &[Vec2], height: f32, bevel: f32, material: Material) {
        let centre = corners.iter().sum::<Vec2>() / corners.len() as f32;
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (radius, out) = (from.distance(centre), (from - to).perp().normalize());
            let length = height + radius;
            let rows = [0.0, (height - bevel) / length, (height + bevel) / length, 1.0];
            self.patch([&[0.0, 1.0], &rows], Vec2::new(from.distance(to), length), material, move |uv| {
                let over = uv.y * length - height;
                let place = from.lerp(to, uv.x).lerp(centre, over.max(0.0) / radius);
                let upward = (0.5 + over / (2.0 * bevel)).clamp(0.0, 1.0);
                (place.extend(height + over.min(0.0)), (out * (1.0 - upward)).extend(upward).normalize())
            });
        }
        self.end_piece();
    }

    /// A grid of quads through the given lines of `shape`, whose `extent` is in centimetres.
    fn patch(&mut self, [columns, rows]: [&[f32]; 2], extent: Vec2, material: Material, shape: impl Sampler) {
        let first = self.vertices.len() as u32;
        let uvs = || rows.iter().flat_map(|&v| columns.iter().map(move |&u| Vec2::new(u, v)));
        let points: Vec<_> = uvs().map(&shape).collect();
        let chart = self.charts.add(extent, shape);
        self.vertices.extend(uvs().zip(points).map(|(uv, (place, normal))| SolidVertex {
            place,
            normal,
            print_uv: material.print.uv(uv),
            light_uv: chart.uv(uv),
            colour: material.roots(1.0),
            polish: bytes([material.gloss, material.metal, 0.0, 0.0]),
            outward: Vec3::ZERO,
        }));
        let width = columns.len() as u32;
        for row in 0..rows.len() as u32 - 1 {
            for corner in (0..width - 1).map(|column| first + row * width + column) {
                self.triangle([corner, corner + 1, corner + width + 1], first);
                self.triangle([corner, corner + width + 1, corner + width], first);
            }
        }
    }

    fn triangle(&mut self, corners: [u32; 3], patch: u32) {
        let places = corners.map(|corner| self.vertices[corner as usize].place);
        let span = (places[1] - places[0]).cross(places[2] - places[0]);
        if span.length() < WELD * WELD {
            return;
        }
        let normal = span.normalize();
        self.indices.extend(corners);
        let keys = places.map(|place| IVec3::to_array(&(place / WELD + 0.37).floor().as_ivec3()));
        for [from, to] in [[0, 1], [1, 2], [2, 0]] {
            let edge = Edge { ends: [corners[from], corners[to]], normal, neighbour: None, is_seam: false };
            match self.unpaired.remove(&[keys[to], keys[from]]) {
                // An edge in the middle of a flat face is never on an outline.
                Some((other, _)) if other.normal.dot(normal) > 0.9999 => {}
                Some((other, other_patch)) => self.edges.extend([
                    Edge { neighbour: Some(other.normal), is_seam: patch != other_patch, ..edge },
                    Edge { neighbour: Some(normal), ..other },
                ]),
                None => drop(self.unpaired.insert([keys[from], keys[to]], (edge, patch))),
            }
        }
    }

    fn end_piece(&mut self) {
        self.edges.extend(std::mem::take(&mut self.unpaired).into_values().map(|(edge, _)| edge));
        let (first, first_edge) =
            self.pieces.last().map_or((0, 0), |last| (last.indices.end, last.edges.end));
        let places =
            || self.indices[first as usize..].iter().map(|&index| self.vertices[index as usize].place);
        let (least, most) = (places().fold(Vec3::MAX, Vec3::min), places().fold(Vec3::MIN, Vec3::max));
        self.pieces.push(Piece {
            indices: first..self.indices.len() as u32,
            edges: first_edge..self.edges.len(),
            centre: least.midpoint(most),
            radius: least.distance(most) / 2.0,
            is_backdrop: self.charts.backdrop,
        });
    }

    /// Lists the indices of the pieces in the picture that are near, or that are not, and adds their fringes.
    pub fn gather(
        &self,
        lens: &Lens,
        near: bool,
        indices: &mut Vec<Range<u32>>,
        fringes: &mut Vec<SolidVertex>,
    ) {
        indices.clear();
        let is_wanted = |&&Piece { centre, radius, .. }: &&Piece| {
            lens.may_show(centre, radius + WIDEST_FRINGE) && lens.is_far(lens.depth(centre) - radius) != near
        };
        for piece in self.pieces.iter().filter(is_wanted) {
            match indices.last_mut() {
                Some(last) if last.end == piece.indices.start => last.end = piece.indices.end,
                _ => indices.push(piece.indices.clone()),
            }
            // The backdrop is too dark to show its steps, and only what is near shows its seams.
            if near || !piece.is_backdrop {
                self.fringes_of(&self.edges[piece.edges.clone()], lens.eye, near, fringes);
            }
        }
    }

    /// Adds the triangles of the fringes that `eye` needs.
    pub fn fringes(&self, eye: Vec3, out: &mut Vec<SolidVertex>) {
        self.fringes_of(&self.edges, eye, true, out);
    }

    fn fringes_of(&self, edges: &[Edge], eye: Vec3, with_seams: bool, out: &mut Vec<SolidVertex>) {
        for edge in edges {
            let to_eye = eye - self.vertices[edge.ends[0] as usize].place;
            let neighbour_shows = edge.neighbour.is_some_and(|normal| normal.dot(to_eye) > 0.0);
            if edge.normal.dot(to_eye) > 0.0 && (edge.is_seam && with_seams || !neighbour_shows) {
                let mut inner = edge.ends.map(|end| self.vertices[end as usize]);
                inner.iter_mut().for_each(|vertex| vertex.polish[2] = u8::MAX);
                let outward = (inner[1].place - inner[0].place).cross(to_eye).normalize_or_zero();
                let outer = inner.map(|vertex| SolidVertex { outward, ..vertex });
                out.extend([inner[0], outer[0], outer[1], inner[0], outer[1], inner[1]]);
            }
        }
    }
}

fn evenly<const COUNT: usize>() -> [f32; COUNT] {
    std::array::from_fn(|index| index as f32 / (COUNT - 1) as f32)
}
