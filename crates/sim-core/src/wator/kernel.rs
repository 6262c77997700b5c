//! One step of one band, a vector of cells at a time.
//!
//! The eight passes move only masks of who is where. Ages and energies are bit-sliced: they are
//! compared before the passes, then summed and moved once after them. Every function is inlined
//! into `step`, so that it is compiled for the instructions chosen at run time.

use std::array::from_fn;

use fearless_simd::prelude::*;

use super::band::{Band, Edges, FED, FISH, Plane, SHARKS, VALUE};
use super::shape::HALO;
use super::vector::{Cells, Threshold};
use super::{Dice, Direction, Rules};

/// Planes that last for one band's step.
#[derive(Default)]
pub(super) struct Scratch {
    /// The two bits of each cell's direction.
    backward: Plane,
    vertical: Plane,
    /// Who leaves a child if it moves, and who does if it also eats.
    breeds: Plane,
    breeds_if_fed: Plane,
    starving: Plane,
    /// All animals during the fish's passes; the fish alone after them.
    occupied: Plane,
    sharks: Plane,
    vacated: Plane,
    /// Who moved in each direction and lived, at the cell that they left.
    fish_moves: [Plane; 4],
    shark_moves: [Plane; 4],
    /// New ages and energies, before they move.
    values: [Plane; 8],
}

impl Scratch {
    fn fit(&mut self, words: usize) {
        let Self { backward, vertical, breeds, breeds_if_fed, starving, occupied, sharks, vacated, .. } =
            self;
        let single = [backward, vertical, breeds, breeds_if_fed, starving, occupied, sharks, vacated];
        for plane in single
            .into_iter()
            .chain(&mut self.fish_moves)
            .chain(&mut self.shark_moves)
            .chain(&mut self.values)
        {
            plane.resize(plane.len().max(words), 0);
        }
    }
}

/// Calls `$pass` with `$direction` as a constant, so that each direction gets a loop of its own.
macro_rules! in_direction {
    ($direction:expr, $pass:ident($($argument:expr),*)) => {
        match $direction {
            Direction::East => $pass($($argument,)* Direction::East),
            Direction::West => $pass($($argument,)* Direction::West),
            Direction::South => $pass($($argument,)* Direction::South),
            Direction::North => $pass($($argument,)* Direction::North),
        }
    };
}

/// Steps a band whose halos are filled, and whose values have at most `BITS` bits.
#[inline(always)]
pub(super) fn step<S: Simd, const BITS: usize>(
    simd: S,
    band: &mut Band,
    scratch: &mut Scratch,
    rules: Rules,
    dice: &Dice,
    edges: &mut Edges,
) {
    let cells = Cells { simd, stride: band.shape.stride };
    scratch.fit(band.plane_words());
    roll(band, scratch, dice);
    compare::<S, BITS>(cells, band, scratch, rules);
    for direction in dice.fish_passes {
        in_direction!(direction, move_fish(cells, band, scratch));
    }
    begin_sharks(cells, band, scratch);
    if rules.hunt {
        hunt(cells, band, scratch, dice);
    }
    for direction in dice.shark_passes {
        in_direction!(direction, move_sharks(cells, band, scratch));
    }
    sum_values::<S, BITS>(cells, band, scratch, rules);
    move_values::<S, BITS>(cells, band, scratch);
    band.settle(VALUE + BITS, edges);
}

#[inline(always)]
fn roll(band: &Band, scratch: &mut Scratch, dice: &Dice) {
    let (shape, all) = (band.shape, band.words(HALO));
    let mut row = (band.rows.start + shape.height * HALO - HALO) % shape.height;
    let mut at = all.start;
    // A run of rows ends where the halo wraps round to the top of the sea.
    while at < all.end {
        let run = at..all.end.min(at + (shape.height - row) * shape.stride);
        let first = (row * shape.stride) as u32;
        let words = scratch.backward[run.clone()].iter_mut().zip(&mut scratch.vertical[run.clone()]);
        for (offset, (backward, vertical)) in words.enumerate() {
            [*backward, *vertical] = dice.roll(first.wrapping_add(offset as u32));
        }
        (at, row) = (run.end, 0);
    }
    shape.wrap(&mut scratch.backward[all.clone()]);
    shape.wrap(&mut scratch.vertical[all]);
}

#[inline(always)]
fn compare<S: Simd, const BITS: usize>(cells: Cells<S>, band: &Band, scratch: &mut Scratch, rules: Rules) {
    // All are tested before the step's own ageing or loss of energy.
    let ripe = Threshold::<S, BITS>::new(cells, rules.fish_breed_time.into());
    let to_breed = i32::from(rules.shark_breed_energy) + 2;
    let rich = Threshold::<S, BITS>::new(cells, to_breed);
    let rich_if_fed = Threshold::<S, BITS>::new(cells, to_breed - i32::from(rules.energy_per_fish));
    let words = band.plane_words();
    let (fish, sharks) = (&band.planes[FISH][..words], &band.planes[SHARKS][..words]);
    let values: [_; BITS] = from_fn(|bit| &band.planes[VALUE + bit][..words]);
    let (breeds, breeds_if_fed) = (&mut scratch.breeds[..words], &mut scratch.breeds_if_fed[..words]);
    let (starving, occupied) = (&mut scratch.starving[..words], &mut scratch.occupied[..words]);
    for at in cells.over(band.words(HALO)) {
        let (fish, sharks) = (cells.load(fish, at), cells.load(sharks, at));
        let (mut value, mut above_zero) = ([cells.all(false); BITS], cells.all(false));
        for bit in 0..BITS {
            value[bit] = cells.load(values[bit], at);
            above_zero |= value[bit];
        }
        cells.store(breeds, at, fish & ripe.reached_by(&value) | sharks & rich.reached_by(&value));
        cells.store(breeds_if_fed, at, rich_if_fed.reached_by(&value));
        cells.store(starving, at, !above_zero);
        cells.store(occupied, at, fish | sharks);
    }
}

#[inline(always)]
fn move_fish<S: Simd>(cells: Cells<S>, band: &Band, scratch: &mut Scratch, direction: Direction) {
    let words = band.plane_words();
    let (backward, vertical) = (&scratch.backward[..words], &scratch.vertical[..words]);
    let (fish, breeds) = (&band.planes[FISH][..words], &scratch.breeds[..words]);
    let (moves, occupied) =
        (&mut scratch.fish_moves[direction as usize][..words], &mut scratch.occupied[..words]);
    for at in cells.over(band.words(HALO)) {
        let acting = cells.load(fish, at) & cells.heading(backward, vertical, at, direction);
        cells.store(moves, at, acting & !cells.ahead(occupied, at, direction));
    }
    for at in cells.over(band.words(HALO)) {
        let vacated = cells.load(moves, at) & !cells.load(breeds, at);
        let now = cells.load(occupied, at) & !vacated | cells.moved(moves, at, direction);
        cells.store(occupied, at, now);
    }
}

#[inline(always)]
fn begin_sharks<S: Simd>(cells: Cells<S>, band: &mut Band, scratch: &mut Scratch) {
    let all = band.words(HALO);
    for at in cells.over(all.clone()) {
        let sharks = cells.load(&band.planes[SHARKS], at);
        let fish = cells.load(&scratch.occupied, at) & !sharks;
        cells.store(&mut scratch.occupied, at, fish);
        cells.store(&mut scratch.sharks, at, sharks);
    }
    band.planes[FED][all].fill(0);
}

/// Turns each shark that has fish beside it toward one of them.
#[inline(always)]
fn hunt<S: Simd>(cells: Cells<S>, band: &Band, scratch: &mut Scratch, dice: &Dice) {
    let fish = &scratch.occupied[..];
    for at in cells.over(band.words(HALO)) {
        let (east, west) = (cells.ahead(fish, at, Direction::East), cells.ahead(fish, at, Direction::West));
        let (south, north) =
            (cells.ahead(fish, at, Direction::South), cells.ahead(fish, at, Direction::North));
        let blind = [cells.load(&scratch.backward, at), cells.load(&scratch.vertical, at)];
        let mut chosen = blind;
        // From the last glance to the first, so that the first fish seen is the one that remains.
        for glance in [dice.glances[2], dice.glances[1], dice.glances[0], 0] {
            let (backward, vertical) =
                (blind[0] ^ cells.all(glance & 1 != 0), blind[1] ^ cells.all(glance & 2 != 0));
            let seen = cells.choose(
                vertical,
                cells.choose(backward, north, south),
                cells.choose(backward, west, east),
            );
            chosen = [cells.choose(seen, backward, chosen[0]), cells.choose(seen, vertical, chosen[1])];
        }
        cells.store(&mut scratch.backward, at, chosen[0]);
        cells.store(&mut scratch.vertical, at, chosen[1]);
    }
}

#[inline(always)]
fn move_sharks<S: Simd>(cells: Cells<S>, band: &mut Band, scratch: &mut Scratch, direction: Direction) {
    let (words, all) = (band.plane_words(), band.words(HALO));
    let (state, fed) = band.planes.split_at_mut(FED);
    let (unmoved, fed) = (&state[SHARKS][..words], &mut fed[0][..words]);
    let (backward, vertical) = (&scratch.backward[..words], &scratch.vertical[..words]);
    let (breeds, breeds_if_fed) = (&scratch.breeds[..words], &scratch.breeds_if_fed[..words]);
    // Eaten fish stay in their plane: the shark that ate one now guards its cell.
    let (fish, starving) = (&scratch.occupied[..words], &scratch.starving[..words]);
    let (sharks, vacated) = (&mut scratch.sharks[..words], &mut scratch.vacated[..words]);
    let moves = &mut scratch.shark_moves[direction as usize][..words];
    for at in cells.over(all.clone()) {
        let acting = cells.load(unmoved, at) & cells.heading(backward, vertical, at, direction);
        let moving = acting & !cells.ahead(sharks, at, direction);
        let eating = moving & cells.ahead(fish, at, direction);
        let dying = acting & cells.load(starving, at) & !eating;
        let breeding = cells.load(breeds, at) | eating & cells.load(breeds_if_fed, at);
        cells.store(moves, at, moving & !dying);
        cells.store(vacated, at, moving & !breeding | dying);
        let have_fed = cells.load(fed, at) | eating;
        cells.store(fed, at, have_fed);
    }
    for at in cells.over(all) {
        let now = cells.load(sharks, at) & !cells.load(vacated, at) | cells.moved(moves, at, direction);
        cells.store(sharks, at, now);
    }
}

/// Works out each animal's new age or energy, which its child shares, at the cell where it began.
#[inline(always)]
fn sum_values<S: Simd, const BITS: usize>(cells: Cells<S>, band: &Band, scratch: &mut Scratch, rules: Rules) {
    let meal = cells.spread::<BITS>(i32::from(rules.energy_per_fish) - 1);
    let words = band.plane_words();
    let [fish, sharks, fed] = [FISH, SHARKS, FED].map(|plane| &band.planes[plane][..words]);
    let old: [_; BITS] = from_fn(|bit| &band.planes[VALUE + bit][..words]);
    let new = scratch.values.each_mut().map(|plane| &mut plane[..words]);
    let fish_moves = scratch.fish_moves.each_ref().map(|plane| &plane[..words]);
    let shark_moves = scratch.shark_moves.each_ref().map(|plane| &plane[..words]);
    let (breeds, breeds_if_fed) = (&scratch.breeds[..words], &scratch.breeds_if_fed[..words]);
    for at in cells.over(band.words(1)) {
        let (fish, sharks, fed) = (cells.load(fish, at), cells.load(sharks, at), cells.load(fed, at));
        let breeds = cells.load(breeds, at);
        let mut moved = cells.all(false);
        for direction in 0..4 {
            moved |= cells.load(fish_moves[direction], at) | cells.load(shark_moves[direction], at);
        }
        let bred = moved & (breeds | fed & cells.load(breeds_if_fed, at));

        // One adder serves all: a young fish adds 1, a fed shark its meal less 1, a hungry one all ones.
        let hungry = sharks & !fed;
        let mut carry = fish & !breeds;
        let mut sum = [cells.all(false); 9];
        for bit in 0..BITS {
            let (value, addend) = (cells.load(old[bit], at), hungry | fed & meal[bit]);
            sum[bit] = value ^ addend ^ carry;
            carry = value & addend | (value ^ addend) & carry;
        }
        // A meal can overflow into one more bit, but then the shark breeds and halves it.
        sum[BITS] = carry & fed;
        let halved = bred & sharks;
        for bit in 0..BITS {
            cells.store(new[bit], at, sum[bit] & !bred | sum[bit + 1] & halved);
        }
    }
}

#[inline(always)]
fn move_values<S: Simd, const BITS: usize>(cells: Cells<S>, band: &mut Band, scratch: &Scratch) {
    let (words, own) = (band.plane_words(), band.words(0));
    let state = band.planes.each_mut().map(|plane| &mut plane[..words]);
    let values: [_; BITS] = from_fn(|bit| &scratch.values[bit][..words]);
    let fish_moves = scratch.fish_moves.each_ref().map(|plane| &plane[..words]);
    let shark_moves = scratch.shark_moves.each_ref().map(|plane| &plane[..words]);
    let (sharks, fish) = (&scratch.sharks[..words], &scratch.occupied[..words]);
    for at in cells.over(own) {
        let sharks = cells.load(sharks, at);
        let prey = cells.load(fish, at);
        let fish = prey & !sharks;
        let mut arrived = [cells.all(false); 4];
        for direction in Direction::ALL {
            let index = direction as usize;
            arrived[index] = cells.moved(shark_moves[index], at, direction)
                | cells.moved(fish_moves[index], at, direction) & fish;
        }
        let stayed = (fish | sharks) & !(arrived[0] | arrived[1] | arrived[2] | arrived[3]);
        for bit in 0..BITS {
            let mut value = cells.load(values[bit], at) & stayed;
            for direction in Direction::ALL {
                value |= cells.moved(values[bit], at, direction) & arrived[direction as usize];
            }
            cells.store(state[VALUE + bit], at, value);
        }
        cells.store(state[FISH], at, fish);
        cells.store(state[SHARKS], at, sharks);
        cells.store(state[FED], at, prey & sharks);
    }
}
