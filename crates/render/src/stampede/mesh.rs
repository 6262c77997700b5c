//! Solid meshes, made of curved patches. Each patch gets its own rectangle of the baked light.
//!
//! Multisampling would cost a software rasteriser more than the rest of the frame. Instead, each edge
//! on an outline grows a fringe a pixel wide that fades to nothing (Sander, Hoppe, Snyder and
//! Gortler's edge overdraw).

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{IVec3, Vec2, Vec3};

use super::lens::Lens;
use super::lighting::{Charts, Sampler};
use super::prints::Print;
use crate::colour::linear;
use crate::vertex_struct;

/// Corners nearer than this many centimetres are the same corner.
pub const WELD: f32 = 0.002;
/// In centimetres.
const WIDEST_FRINGE: f32 = 1.0;
/// A skirt goes out along its corners' normals, and this much straight out from its edge.
const SKIRT_STEADYING: f32 = 0.25;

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

/// Triangles along outlines. `solids.wgsl` explains skirts.
#[derive(Default)]
pub struct Fringes {
    pub near: Vec<SolidVertex>,
    pub far: Vec<SolidVertex>,
    pub skirts: Vec<SolidVertex>,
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

impl Mesh {
    /// A grid of quads through the given lines of `shape`, whose `extent` is in centimetres.
    pub fn patch(
        &mut self,
        [columns, rows]: [&[f32]; 2],
        extent: Vec2,
        material: Material,
        shape: impl Sampler,
    ) {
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

    /// Makes one solid of the patches since the last call.
    pub fn end_piece(&mut self) {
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
        });
    }

    /// Lists the indices of the pieces in the picture that are near, or that are not, and adds their fringes.
    pub fn gather(&self, lens: &Lens, near: bool, indices: &mut Vec<Range<u32>>, fringes: &mut Fringes) {
        indices.clear();
        let is_wanted = |&&Piece { centre, radius, .. }: &&Piece| {
            lens.may_show(centre, radius + WIDEST_FRINGE) && lens.is_far(lens.depth(centre) - radius) != near
        };
        for piece in self.pieces.iter().filter(is_wanted) {
            match indices.last_mut() {
                Some(last) if last.end == piece.indices.start => last.end = piece.indices.end,
                _ => indices.push(piece.indices.clone()),
            }
            let edges = &self.edges[piece.edges.clone()];
            self.fringes_of(edges, lens.eye, near, lens.needs_skirt(piece.centre, piece.radius), fringes);
        }
    }

    /// Adds the triangles of the fringes that `eye` needs.
    pub fn fringes(&self, eye: Vec3, near: bool, with_skirt: bool, out: &mut Fringes) {
        self.fringes_of(&self.edges, eye, near, with_skirt, out);
    }

    fn fringes_of(&self, edges: &[Edge], eye: Vec3, near: bool, with_skirt: bool, out: &mut Fringes) {
        for edge in edges {
            let to_eye = eye - self.vertices[edge.ends[0] as usize].place;
            let neighbour_shows = edge.neighbour.is_some_and(|normal| normal.dot(to_eye) > 0.0);
            if edge.normal.dot(to_eye) > 0.0 && (edge.is_seam && near || !neighbour_shows) {
                let mut inner = edge.ends.map(|end| self.vertices[end as usize]);
                inner.iter_mut().for_each(|vertex| vertex.polish[2] = u8::MAX);
                let outward = (inner[1].place - inner[0].place).cross(to_eye).normalize_or_zero();
                if near { &mut out.near } else { &mut out.far }.extend(quad(inner, [outward; 2]));
                if with_skirt && !neighbour_shows {
                    // Neighbouring edges must agree on the way out, or so wide a fringe would be all spikes.
                    let ways = inner.map(|vertex| {
                        (vertex.normal.reject_from(to_eye) + SKIRT_STEADYING * outward).normalize_or(outward)
                    });
                    // Matt, since a highlight on the very edge would be smeared across it.
                    out.skirts.extend(quad(
                        inner.map(|vertex| SolidVertex {
                            polish: [0, vertex.polish[1], u8::MAX, u8::MAX],
                            ..vertex
                        }),
                        ways,
                    ));
                }
            }
        }
    }
}

/// Two triangles, from an edge outward.
fn quad(inner: [SolidVertex; 2], ways: [Vec3; 2]) -> [SolidVertex; 6] {
    let outer = [0, 1].map(|end| SolidVertex { outward: ways[end], ..inner[end] });
    [inner[0], outer[0], outer[1], inner[0], outer[1], inner[1]]
}
