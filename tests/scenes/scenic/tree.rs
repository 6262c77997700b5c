//! Every seed grows a tree that is fit for the picture.

use glam::Vec2;
use sim_core::Simulation;
use sim_core::scenic::{Branch, MAX_BRANCHES, METRE, Scenic, Settings, TREE_DEPTH, TYRE_RADIUS};

use super::{run, world};
use crate::support;

#[test]
fn cross_sections_sum_to_their_parents() {
    let branches = world(1, Settings::default()).tree.branches;
    for (index, branch) in branches.iter().enumerate().filter(|(_, branch)| branch.bough.is_none()) {
        let children = || branches.iter().filter(|child| child.parent == Some(index));
        let area: f32 = children().map(|child| child.radius.powi(2)).sum();
        assert!((area / branch.radius.powi(2) - 1.0).abs() < 1e-4, "branch {index}");
        assert!(children().all(|child| child.curve[0] == branch.end()));
    }
}

#[test]
fn twenty_trees_differ_and_each_has_room_for_its_swing_and_its_owl() {
    for [width, height] in [[1920, 1080], [3840, 1080], [1080, 1920], [152, 112]] {
        let mut outlines: Vec<[Vec2; 2]> = Vec::new();
        for seed in 1..=20 {
            let case = format!("seed {seed} at {width}x{height}");
            let still = Settings { wind: 0.0, fireflies: 0, ..Settings::default() };
            let mut world = Scenic::new(&still, &support::setup(seed, width, height)).unwrap();
            run(&mut world, 1, |_| ());
            let Scenic { tree, layout, swing, owl, .. } = &world;
            assert!(tree.branches.len() < MAX_BRANCHES);

            let ends = || tree.branches.iter().map(Branch::end);
            let outline = [ends().fold(Vec2::MAX, Vec2::min), ends().fold(Vec2::MIN, Vec2::max)];
            let shown = outline[1].min(layout.size) - outline[0].max(Vec2::ZERO);
            assert!(
                outline[0].y > 20.0 && shown.x > 0.85 * (outline[1].x - outline[0].x),
                "{case}: {outline:?}"
            );
            assert!(shown.x > 700.0 && shown.y > 450.0, "{case}: {shown}");
            assert!(!outlines.contains(&outline), "{case}");
            outlines.push(outline);

            let tyre = swing.masses[swing.masses.len() - 1].at(1.0);
            let clearance = layout.ground(tyre.x, TREE_DEPTH).y - tyre.y - TYRE_RADIUS;
            assert!((0.4..1.0).contains(&(clearance / METRE)), "{case}: {clearance}");
            assert!((tyre.x - layout.tree_foot().x).abs() > 1.5 * METRE, "{case}");
            assert!(tree.branches[tree.knot].radius > 5.0, "{case}");

            let (feet, perch) = (owl.at(1.0).feet, &tree.branches[tree.perch]);
            assert!((feet.distance(perch.end()) - perch.radius).abs() < 0.01, "{case}");
            assert!((40.0..layout.size.x - 40.0).contains(&feet.x), "{case}");
            let twigs = tree.branches.iter().filter(|branch| branch.bough.is_some());
            assert!(twigs.map(Branch::end).all(|end| end.distance(feet - Vec2::Y * 35.0) > 35.0), "{case}");
        }
    }
}
