//! Natural Earth's outlines, read from TopoJSON as edges between places.

use anyhow::Context;
use glam::Vec2;
use serde_json::Value;

/// Two places, the short way round: the second longitude may lie past 180°.
pub type Edge = [Vec2; 2];

pub struct Geography {
    arcs: Vec<Vec<Vec2>>,
    layers: Value,
}

pub fn vector(pair: &Value) -> Option<Vec2> {
    Some(Vec2::new(pair[0].as_f64()? as f32, pair[1].as_f64()? as f32))
}

impl Geography {
    pub fn parse(topojson: &str) -> anyhow::Result<Self> {
        let mut topology: Value = serde_json::from_str(topojson)?;
        let arcs = decode_arcs(&topology).context("the outlines are not quantised TopoJSON")?;
        Ok(Self { arcs, layers: topology["objects"].take() })
    }

    pub fn shapes(&self, layer: &str) -> impl Iterator<Item = &Value> {
        self.layers[layer]["geometries"].as_array().into_iter().flatten()
    }

    pub fn edges_of_layer(&self, layer: &str) -> Vec<Edge> {
        self.shapes(layer).flat_map(|shape| self.edges(shape)).collect()
    }

    pub fn edges(&self, shape: &Value) -> Vec<Edge> {
        let mut edges = Vec::new();
        let mut unread = vec![&shape["arcs"]];
        while let Some(arcs) = unread.pop() {
            unread.extend(arcs.as_array().into_iter().flatten());
            // A complemented index is the same arc backwards, which makes no difference to edges.
            let arc = arcs.as_i64().map_or(&[][..], |index| &self.arcs[index.max(!index) as usize]);
            edges.extend(arc.windows(2).map(|ends| {
                let turns = ((ends[1].x - ends[0].x) / 360.0).round();
                [ends[0], ends[1] - Vec2::X * 360.0 * turns]
            }));
        }
        edges
    }
}

fn decode_arcs(topology: &Value) -> Option<Vec<Vec<Vec2>>> {
    let (scale, origin) =
        (vector(&topology["transform"]["scale"])?, vector(&topology["transform"]["translate"])?);
    let decode = |arc: &Value| {
        let mut sum = Vec2::ZERO;
        let mut advance = |step| {
            sum += vector(step)?;
            Some(origin + sum * scale)
        };
        arc.as_array()?.iter().map(&mut advance).collect()
    };
    topology["arcs"].as_array()?.iter().map(decode).collect()
}

/// A part of the globe that does not hold the North Pole.
pub struct Area {
    /// The edges that touch each degree of longitude.
    by_degree: Vec<Vec<Edge>>,
}

impl Area {
    pub fn within(edges: &[Edge]) -> Self {
        let mut by_degree = vec![Vec::new(); 360];
        for &[from, to] in edges {
            for degree in from.x.min(to.x).floor() as i32..=from.x.max(to.x).floor() as i32 {
                let slot = (degree + 180).rem_euclid(360);
                let shift = Vec2::X * (slot - 180 - degree) as f32;
                by_degree[slot as usize].push([from + shift, to + shift]);
            }
        }
        Self { by_degree }
    }

    /// Whether the way due north from `place` crosses the outline an odd number of times.
    pub fn contains(&self, place: Vec2) -> bool {
        let crosses = |[from, to]: &&Edge| {
            (from.x <= place.x) != (to.x <= place.x)
                && from.y + (to.y - from.y) * (place.x - from.x) / (to.x - from.x) > place.y
        };
        let slot = (place.x.floor() as i32 + 180).rem_euclid(360);
        self.by_degree[slot as usize].iter().filter(crosses).count() % 2 == 1
    }
}
