//! Wa-Tor's fast kernel against the rules written plainly.

use fearless_simd::Level;
use glam::{IVec2, UVec2};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use render::{Quality, scene_named};
use sim_core::random::Seed;
use sim_core::wator::{Cell, Dice, Direction, Rules, Sea, Settings, Wator};
use sim_core::{Simulation, Workers};

use crate::support::{self, NO_INPUT};

/// One animal at a time, on a plain array.
struct PlainSea {
    size: UVec2,
    cells: Vec<Cell>,
    rules: Rules,
}

fn is_fish(cell: Cell) -> bool {
    matches!(cell, Cell::Fish { .. })
}

fn is_shark(cell: Cell) -> bool {
    matches!(cell, Cell::Shark { .. })
}

impl PlainSea {
    fn place(&self, index: usize) -> UVec2 {
        UVec2::new(index as u32 % self.size.x, index as u32 / self.size.x)
    }

    fn beside(&self, index: usize, direction: Direction) -> usize {
        let IVec2 { x, y } =
            (self.place(index).as_ivec2() + direction.offset()).rem_euclid(self.size.as_ivec2());
        (y * self.size.x as i32 + x) as usize
    }

    fn all(&self, is_kind: fn(Cell) -> bool) -> Vec<usize> {
        (0..self.cells.len()).filter(|&index| is_kind(self.cells[index])).collect()
    }

    /// The animal at `from` tries for `to`, which it sees as `there`. Returns whether it moved.
    fn act(&mut self, from: usize, to: usize, there: Cell) -> bool {
        let rules = self.rules;
        let (after, moves, breeds) = match self.cells[from] {
            Cell::Fish { age } => {
                let (age, moves) = (u32::from(age) + 1, there == Cell::Water);
                let breeds = moves && age > rules.fish_breed_time.into();
                (
                    Cell::Fish { age: if breeds { 0 } else { age.min(rules.fish_breed_time.into()) as u8 } },
                    moves,
                    breeds,
                )
            }
            Cell::Shark { energy } => {
                let energy =
                    i32::from(energy) - 1 + if is_fish(there) { rules.energy_per_fish.into() } else { 0 };
                let breeds = !is_shark(there) && energy > rules.shark_breed_energy.into();
                let kept = if breeds { energy / 2 } else { energy };
                let after =
                    if kept < 0 { Cell::Water } else { Cell::Shark { energy: kept.try_into().unwrap() } };
                (after, !is_shark(there), breeds)
            }
            Cell::Water => unreachable!("only animals act"),
        };
        self.cells[from] = if breeds || !moves { after } else { Cell::Water };
        if moves {
            self.cells[to] = after;
        }
        moves
    }

    /// The kernel's order: a pass for each direction. Returns the sum of all moves.
    fn step_in_passes(&mut self, dice: &Dice) -> IVec2 {
        let mut moves = IVec2::ZERO;
        for (is_kind, passes) in [(is_fish as fn(_) -> _, dice.fish_passes), (is_shark, dice.shark_passes)] {
            let heading = |index: usize| {
                let blind = dice.direction(self.size, self.place(index));
                let mut glances =
                    [0].into_iter().chain(dice.glances).map(|glance| Direction::ALL[blind as usize ^ glance]);
                let prey = glances.find(|&direction| is_fish(self.cells[self.beside(index, direction)]));
                prey.filter(|_| self.rules.hunt && is_shark(self.cells[index])).unwrap_or(blind)
            };
            let animals: Vec<_> =
                self.all(is_kind).into_iter().map(|index| (index, heading(index))).collect();
            for pass in passes {
                let before = self.cells.clone();
                for &(from, _) in animals.iter().filter(|(_, heading)| *heading == pass) {
                    let to = self.beside(from, pass);
                    moves += pass.offset() * i32::from(self.act(from, to, before[to]));
                }
            }
        }
        moves
    }

    /// The article's order, with chance of its own: everyone in turn, each seeing all earlier moves.
    fn step_in_turn(&mut self, random: &mut sim_core::random::Generator) {
        for is_kind in [is_fish, is_shark] {
            let mut animals = self.all(is_kind);
            animals.shuffle(random);
            for from in animals {
                let to = self.beside(from, *Direction::ALL.choose(random).unwrap());
                self.act(from, to, self.cells[to]);
            }
        }
    }
}

fn seas(size: UVec2, rules: Rules, seed: u64, workers: &Workers) -> (Sea, PlainSea) {
    let mut random = Seed(seed).generator();
    let cells: Vec<_> = (0..size.element_product())
        .map(|_| match random.random_range(0..10) {
            0..4 => Cell::Fish { age: random.random_range(0..=rules.fish_breed_time) },
            4..6 => Cell::Shark { energy: random.random_range(0..=rules.shark_breed_energy) },
            _ => Cell::Water,
        })
        .collect();
    (
        Sea::new(size, workers, |place| cells[(place.y * size.x + place.x) as usize]),
        PlainSea { size, cells, rules },
    )
}

fn rules(fish_breed_time: u8, energy_per_fish: u8, shark_breed_energy: u8) -> Rules {
    Rules { fish_breed_time, energy_per_fish, shark_breed_energy, hunt: false }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let number = || prop_oneof![Just(1), Just(255), 1..=15_u8, 1..=63_u8, 1..=255_u8];
    let numbers =
        prop_oneof![4 => (number(), number(), number()), 1 => Just((255, 255, 255)), 1 => Just((3, 5, 15))];
    (numbers, any::<bool>())
        .prop_map(|((time, meal, energy), hunt)| Rules { hunt, ..rules(time, meal, energy) })
}

fn any_size() -> impl Strategy<Value = UVec2> {
    // The last two make several bands.
    prop_oneof![
        Just((1, 1)),
        (1..12_u32, 1..12_u32),
        (1..300_u32, 1..40_u32),
        Just((2003, 127)),
        Just((31, 3511))
    ]
    .prop_map(UVec2::from)
}

proptest! {
    #![proptest_config(support::seeded(120))]

    #[test]
    fn the_kernel_equals_the_plain_rules(
        size in any_size(), rules in any_rules(), seed: u64, threads in 1..4_usize, best_simd: bool,
    ) {
        let workers = Workers::eager(threads);
        let (sea, mut plain) = seas(size, rules, seed, &workers);
        let mut sea = sea.with_simd(if best_simd { Level::new() } else { Level::baseline() });
        for step in 0..(300_000 / u64::from(size.element_product())).clamp(3, 40) {
            let dice = Dice::new(Seed(seed).at(step));
            sea.step(rules, &dice, &workers);
            plain.step_in_passes(&dice);
            let wrong = (0..plain.cells.len()).find(|&index| sea.get(plain.place(index)) != plain.cells[index]);
            prop_assert_eq!(wrong.map(|index| plain.place(index)), None, "at step {}", step);
            let counts = [sea.population().fish as usize, sea.population().sharks as usize];
            prop_assert_eq!(counts, [plain.all(is_fish).len(), plain.all(is_shark).len()]);
        }
    }
}

#[test]
fn populations_settle_where_the_one_at_a_time_rule_does() {
    const SETTLING: u64 = 200;
    let (size, workers) = (UVec2::splat(200), Workers::new(1));
    for rules in [rules(3, 5, 15), rules(2, 3, 20)] {
        let (mut sea, mut plain) = seas(size, rules, 1, &workers);
        let mut random = Seed(2).generator();
        let (mut fast, mut slow) = ([0.0; 2], [0.0; 2]);
        for step in 0..SETTLING + 600 {
            sea.step(rules, &Dice::new(Seed(step).at(0)), &workers);
            plain.step_in_turn(&mut random);
            if step >= SETTLING {
                fast = [
                    fast[0] + f64::from(sea.population().fish),
                    fast[1] + f64::from(sea.population().sharks),
                ];
                slow =
                    [slow[0] + plain.all(is_fish).len() as f64, slow[1] + plain.all(is_shark).len() as f64];
            }
        }
        for (fast, slow) in fast.into_iter().zip(slow) {
            assert!((fast / slow - 1.0).abs() < 0.05, "{rules:?}: {fast} against {slow}");
        }
    }
}

/// The plain passes stand in for the kernel, which equals them, because they can follow individuals.
#[test]
fn the_sea_does_not_drift() {
    for hunt in [false, true] {
        let (_, mut plain) = seas(UVec2::splat(96), Rules { hunt, ..rules(3, 2, 15) }, 1, &Workers::new(1));
        let (mut moves, mut turns) = (IVec2::ZERO, 0);
        for step in 0..1500 {
            turns += plain.cells.iter().filter(|&&cell| cell != Cell::Water).count();
            moves += plain.step_in_passes(&Dice::new(Seed(7).at(step)));
        }
        // A fixed order of passes drifts by 0.006 cells a step or more.
        let drift = moves.as_dvec2().length() / turns as f64;
        assert!(drift < 0.002, "{drift} cells a step");
    }
}

#[test]
fn a_hunter_picks_each_of_three_fish_equally() {
    let (centre, workers) = (UVec2::splat(3), Workers::new(1));
    let mut picks = [0; 4];
    for trial in 0..3000 {
        // The fish fill the sea, so none can move away; a second shark stands to the north.
        let is_shark = |place: UVec2| place == centre || place == centre - UVec2::Y;
        let cell = |place| {
            if is_shark(place) { Cell::Shark { energy: 2 * place.y as u8 } } else { Cell::Fish { age: 0 } }
        };
        let mut sea = Sea::new(UVec2::splat(7), &workers, cell);
        sea.step(Rules { hunt: true, ..rules(3, 10, 60) }, &Dice::new(Seed(3).at(trial)), &workers);
        for (picked, direction) in picks.iter_mut().zip(Direction::ALL) {
            *picked += u32::from(
                sea.get((centre.as_ivec2() + direction.offset()).as_uvec2()) == Cell::Shark { energy: 15 },
            );
        }
    }
    assert!(picks[..3].iter().all(|picked| (920..1080).contains(picked)) && picks[3] == 0, "{picks:?}");
}

#[test]
fn restocking_revives_an_empty_sea_and_only_when_asked() {
    for restock in [true, false] {
        let settings = Settings { start_fish: 0.0, start_sharks: 0.0, restock, ..Settings::default() };
        let mut world = Wator::new(&settings, &support::setup(1, 1920, 1080)).unwrap();
        (0..1500).for_each(|_| world.step(&NO_INPUT));
        assert!(world.measure().iter().all(|&count| if restock { count > 1000.0 } else { count == 0.0 }));
    }
}

#[test]
fn cell_size_decides_the_grid() {
    for (cell_size, screen, cells) in [
        (0, [1920, 1080], [480, 270]),
        (0, [3840, 2160], [480, 270]),
        (0, [1366, 768], [683, 384]),
        (0, [152, 112], [366, 270]),
        (7, [100, 5], [14, 1]),
    ] {
        let world = Wator::new(
            &Settings { cell_size, ..Settings::default() },
            &support::setup(1, screen[0], screen[1]),
        );
        assert_eq!(world.unwrap().sea.size().to_array(), cells);
    }
}

#[test]
fn the_glowing_sea_is_half_dark_and_moves_in_waves_without_flicker() {
    let (kind, size) = (scene_named("wator").unwrap(), UVec2::new(480, 270));
    let stage = support::stage(Quality::Low);
    for name in ["spirals", "embers"] {
        let values = &kind.preset(name).unwrap().values;
        let mut scene = kind.open(&stage, values, &support::setup(1, size.x, size.y), &NO_INPUT).unwrap();
        let [now, next, later] = [0, 1, 29].map(|steps| {
            (0..steps).for_each(|_| scene.step(&NO_INPUT));
            support::picture(&stage, &mut *scene, size)
        });
        // Static differs from the next generation as much as from any other.
        let (hop, journey) = (support::difference(&now, &next), support::difference(&now, &later));
        assert!(journey > 3.0 && hop < journey / 6.0, "{name}: {hop}, {journey}");
        let dark = now.pixels.iter().filter(|pixel| pixel[..3].iter().all(|&level| level < 64)).count();
        assert!(2 * dark > now.pixels.len(), "{name}: {dark}");
    }
}

/// The glow changes by a few levels from one pixel to the next, so only sparks and dust make such edges.
#[test]
fn the_shoal_fills_the_near_water_with_crisp_edges_in_both_views() {
    let (kind, size) = (scene_named("wator").unwrap(), UVec2::new(1920, 1080));
    let stage = support::stage(Quality::Low);
    for name in ["spirals", "planet"] {
        let values = &kind.preset(name).unwrap().values;
        let mut scene = kind.open(&stage, values, &support::setup(1, size.x, size.y), &NO_INPUT).unwrap();
        let pixels = support::picture(&stage, &mut *scene, size).pixels;
        let edges = pixels[pixels.len() / 2..].windows(2).filter(|pair| pair[0][1].abs_diff(pair[1][1]) > 48);
        let count = edges.count();
        assert!(count > 3000, "{name}: {count}");
    }
}

#[test]
fn low_quality_shows_the_same_sea_as_high() {
    let (kind, size) = (scene_named("wator").unwrap(), UVec2::new(480, 270));
    let [[low, _], [high, high_later]] = [Quality::Low, Quality::High].map(|quality| {
        let (stage, setup) = (support::stage(quality), support::setup(1, size.x, size.y));
        let mut scene = kind.open(&stage, &Default::default(), &setup, &NO_INPUT).unwrap();
        [0, 30].map(|steps| {
            (0..steps).for_each(|_| scene.step(&NO_INPUT));
            support::picture(&stage, &mut *scene, size)
        })
    });
    let (gap, journey) = (support::difference(&low, &high), support::difference(&high, &high_later));
    assert!(gap < 0.6 * journey, "{gap} against {journey}");
    let share = support::brightness(&low) / support::brightness(&high);
    assert!((0.8..1.2).contains(&share), "{share}");
}
