//! The things that stand on the desk, each built to fill the box that the simulation gives it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3};
use rand::RngExt;
use sim_core::random::{Generator, Seed};
use sim_core::stampede::Polygon;
use sim_core::stampede::desk::{Prop, Thing, furniture};

use super::fairy_lights::FairyLights;
use super::figure::{Figures, Finish, Fixture};
use super::globe;
use super::mesh::{Material, Mesh};
use super::models::sharpened;
use super::prints::Print;

/// The same props every time, so that they always fit the baked light.
const SEED: Seed = Seed(7);
const BOOK_CLOTHS: [u32; 7] = [0x942820, 0x186878, 0xa86828, 0x204c90, 0x8c3420, 0x206850, 0x782840];
const PENCIL_PAINTS: [u32; 9] =
    [0xc85848, 0xe0a848, 0x5070b8, 0x488c90, 0xd88048, 0x8060a8, 0x5890b0, 0xc87088, 0xe0c080];
const PAGES: Material = Material { print: Print::Pages, ..Material::plain(0xa89470, 0.05, 0.0) };
/// Occluders lie this far inside their props, which hides the coarse edge of the dark beneath them.
const INSET: f32 = 0.4;
const BOARD: f32 = 0.3;
const BOOK_THICKNESS: f32 = 3.0;
/// Each sinks this far into the next. If they only touched, an eye level with the seam would see through it.
const BOOK_OVERLAP: f32 = 0.2;
const CUP_HEIGHT: f32 = 10.5;

pub struct Props {
    pub mesh: Mesh,
    pub fixtures: Vec<Fixture>,
    pub lights: FairyLights,
}

struct Workshop {
    mesh: Mesh,
    random: Generator,
    /// Books take cloths and titles in turn, so that neighbours differ.
    books: u32,
}

impl Props {
    pub fn new(figures: &mut Figures) -> Self {
        let mut shop = Workshop { mesh: Mesh::default(), random: SEED.generator(), books: 0 };
        let mut fixtures = Vec::new();
        let lights = FairyLights::new(figures, &mut fixtures);
        for prop in furniture() {
            let foot = prop.centre.extend(0.0);
            let place = Affine3A::from_rotation_translation(Quat::from_rotation_z(prop.turn), foot);
            match prop.thing {
                Thing::BookStack => shop.book_stack(prop),
                Thing::MagazineFile => shop.magazine_file(prop, place),
                Thing::PencilCup => {
                    let figure = figures.add(|figures| shop.pencil_cup(prop, place, figures), |_| ());
                    fixtures.push(Fixture { figure, foot, extent: prop.size.length() });
                }
                Thing::Mug => shop.mug(prop, place),
                Thing::Globe => fixtures.push(globe::build(figures, &mut shop.mesh)),
            }
        }
        Self { mesh: shop.mesh, fixtures, lights }
    }
}

fn placed(place: Affine3A, offset: Vec3) -> impl Fn(Vec3) -> Vec3 + Copy + use<> {
    move |point| place.transform_point3(point + offset)
}

impl Workshop {
    /// Plain cloth, and the same with a title.
    fn next_binding(&mut self) -> [Material; 2] {
        self.books += 1;
        let cloth = Material::plain(BOOK_CLOTHS[(self.books as usize * 3) % BOOK_CLOTHS.len()], 0.22, 0.0);
        [Print::Cloth, Print::Spine(self.books - 1)].map(|print| cloth.printed(print))
    }

    fn book_stack(&mut self, prop: &Prop) {
        let count = (prop.size.z / BOOK_THICKNESS).round();
        let thickness = prop.size.z / count;
        for level in (0..count as u32).map(|level| level as f32) {
            let size = (prop.size.truncate() * (1.0 - 0.11 * level)).extend(thickness);
            // Each is smaller than the one below, which leaves it room to lie askew.
            let turn = prop.turn + level * (1.5 - level).signum() * self.random.random_range(0.04..0.07);
            let middle = prop.centre.extend((level + 0.5) * thickness);
            self.lying_book(
                size + Vec3::Z * BOOK_OVERLAP,
                Affine3A::from_rotation_translation(Quat::from_rotation_z(turn), middle),
            );
            let outline = Polygon::rectangle(prop.centre, size.truncate() - 2.0 * INSET, turn);
            self.mesh.charts.occlude(outline, level * thickness, (level + 1.0) * thickness - 0.05);
        }
    }

    /// About its middle, with its spine to the south.
    fn lying_book(&mut self, size: Vec3, place: Affine3A) {
        let [cloth, spine] = self.next_binding().map(Some);
        let cover = cloth.map(|cloth| cloth.printed(Print::Cover));
        let pages = Some(PAGES);
        let block = size - Vec3::new(0.9, 0.9, 2.0 * BOARD);
        self.mesh.block(block, 0.04, [None, None, pages, pages, pages, None], placed(place, Vec3::ZERO));
        for (side, top) in [(-1.0, cloth), (1.0, cover)] {
            let middle = Vec3::new(0.0, 0.3, side * (size.z - BOARD) / 2.0);
            let board = Vec3::new(size.x, size.y - 0.6, BOARD);
            self.mesh.block(board, 0.12, [top, None, cloth, cloth, cloth, None], placed(place, middle));
        }
        let back = Vec3::new(size.x, 1.3, size.z);
        let middle = Vec3::Y * (back.y - size.y) / 2.0;
        self.mesh.block(back, 0.5, [cloth, spine, cloth, cloth, cloth, None], placed(place, middle));
    }

    /// Tall in the west and cut away to the east, so that the magazines show.
    fn magazine_file(&mut self, prop: &Prop, place: Affine3A) {
        const WALL: f32 = 0.4;
        let size = prop.size;
        let cut = move |point: Vec3| {
            let height = 0.36 + 0.56 * (0.5 - point.x / size.x);
            place.transform_point3(point.with_z((point.z + size.z / 2.0) * height))
        };
        let card = Material::plain(0x14485c, 0.1, 0.0).printed(Print::Cloth);
        let wall = |mesh: &mut Mesh, wall: Vec3, middle: Vec3, [flank, end]: [Material; 2]| {
            let sides = [Some(card), Some(flank), Some(flank), Some(end), Some(end), None];
            mesh.block(wall, 0.18, sides, move |point| cut(point + middle));
        };
        for side in [-0.5, 0.5] {
            wall(
                &mut self.mesh,
                size.with_y(WALL),
                Vec3::Y * side * (size.y - WALL),
                [card.printed(Print::Marbled), card],
            );
            wall(
                &mut self.mesh,
                size.with_x(WALL),
                Vec3::X * side * (size.x - WALL),
                [card, card.printed(Print::FileBack)],
            );
        }
        for (slot, srgb) in [0x802830, 0xc89838, 0xd0c4ac, 0x2c5880, 0xb86030].into_iter().enumerate() {
            let issue = Vec3::new(
                size.z * self.random.random_range(0.84..1.0),
                size.x - 2.5 - 0.5 * (slot % 3) as f32,
                1.2,
            );
            let middle = Vec3::new(-0.4, (slot as f32 - 2.0) * (size.y - 2.4) / 4.0, issue.x / 2.0);
            let upright = Quat::from_rotation_z(FRAC_PI_2) * Quat::from_rotation_y(FRAC_PI_2);
            let gloss = Material::plain(srgb, 0.15, 0.0);
            let [spine, front] =
                [Print::Spine(slot as u32 + 4), Print::Cover].map(|print| Some(gloss.printed(print)));
            let on_end = place * Affine3A::from_rotation_translation(upright, middle);
            self.mesh.block(
                issue,
                0.3,
                [front, spine, None, None, Some(PAGES), front],
                placed(on_end, Vec3::ZERO),
            );
        }
        self.mesh.charts.occlude(
            Polygon::rectangle(prop.centre, size.truncate() - 2.0 * INSET, prop.turn),
            0.0,
            0.9 * size.z,
        );
    }

    fn pencil_cup(&mut self, prop: &Prop, place: Affine3A, figures: &mut Figures) {
        let radius = 0.46 * prop.size.x;
        let enamel = Material::plain(0x10305c, 0.95, 0.0).printed(Print::Stars);
        let tarnish = Material::plain(0x4a3418, 0.3, 0.6);
        self.vessel(radius, [0.0, CUP_HEIGHT, 3.0], [enamel, tarnish, tarnish], place);
        self.mesh.charts.occlude(Polygon::regular(prop.centre, radius - INSET, 10, 0.0), 0.0, CUP_HEIGHT);
        // From the back to the front, since figures are drawn in order.
        let mut spokes: Vec<_> =
            (0..PENCIL_PAINTS.len()).map(|pencil| Vec2::from_angle(pencil as f32 * TAU * 0.382)).collect();
        spokes.sort_by(|one, other| other.y.total_cmp(&one.y));
        for (spoke, paint) in spokes.into_iter().zip(PENCIL_PAINTS) {
            let foot = (-spoke * 0.2 * radius).extend(0.5);
            let rest = (spoke * radius * self.random.random_range(0.4..0.78)).extend(CUP_HEIGHT);
            let point = foot + (rest - foot).normalize() * prop.size.z * self.random.random_range(0.8..0.97);
            sharpened(
                figures,
                point,
                foot.lerp(rest, 0.5),
                0.4,
                Finish { in_prop: true, ..Finish::of(paint, 0.6, 0.0) },
            );
        }
    }

    fn mug(&mut self, prop: &Prop, place: Affine3A) {
        const COASTER: f32 = 0.6;
        const RADIUS: f32 = 4.1;
        let cork = Material::plain(0xa87c50, 0.05, 0.0).printed(Print::Cloth);
        self.mesh.slab(&prop.footprint().corners, COASTER, 0.15, cork);
        self.mesh.charts.occlude(
            Polygon::regular(prop.centre, prop.size.x / 2.0 - INSET, 6, prop.turn),
            0.0,
            COASTER - 0.05,
        );
        let (glaze, lining) =
            (Material::plain(0x0c4854, 1.0, 0.0).printed(Print::Stars), Material::plain(0xd8ccb4, 0.8, 0.0));
        let coffee = Material::plain(0x3c1e0c, 0.9, 0.0);
        self.vessel(RADIUS, [COASTER, prop.size.z, prop.size.z - 1.7], [glaze, lining, coffee], place);
        // A ring on edge, half sunk in the wall.
        let ring: Vec<_> = (0..=8)
            .map(|step| (Vec2::X * 1.9 + Vec2::from_angle(PI + TAU * step as f32 / 8.0) * 0.48).into())
            .collect();
        let on_edge = Quat::from_rotation_x(FRAC_PI_2);
        let handle = Affine3A::from_scale_rotation_translation(
            Vec3::new(1.1, 1.3, 1.2),
            on_edge,
            Vec3::new(RADIUS + 0.55, 0.0, 5.3),
        );
        self.mesh
            .lathe(&[(&ring, glaze.printed(Print::Blank))], place * Affine3A::from_rotation_z(-0.6) * handle);
        self.mesh.charts.occlude(
            Polygon::regular(prop.centre, RADIUS - 2.0 * INSET, 10, 0.0),
            COASTER,
            prop.size.z,
        );
    }

    /// A round wall with a rounded foot and lip, lined down to the surface of what it holds.
    fn vessel(
        &mut self,
        radius: f32,
        [base, top, level]: [f32; 3],
        [outside, lining, contents]: [Material; 3],
        place: Affine3A,
    ) {
        const LIP: f32 = 0.22;
        let inner = radius - 2.0 * LIP;
        let wall =
            [[radius - 0.45, base], [radius - 0.1, base + 0.2], [radius, base + 0.8], [radius, top - LIP]];
        let lip = [
            wall[3],
            [radius - 0.3 * LIP, top - 0.3 * LIP],
            [radius - LIP, top],
            [inner + 0.3 * LIP, top - 0.3 * LIP],
            [inner, top - LIP],
        ];
        let inside = [lip[4], [inner, level]];
        // A highlight on so tight a curve would be thinner than a pixel, and would sparkle.
        let worn = Material { gloss: 0.25, ..outside }.printed(Print::Blank);
        self.mesh.lathe(
            &[(&wall, outside), (&lip, worn), (&inside, lining), (&[inside[1], [0.0, level]], contents)],
            place,
        );
    }
}
