//! From the search's plan to melds.

use super::{Counts, Step};
use crate::rummy::meld::{HIGH_ONE, SHORTEST, last_place, number_at};
use crate::rummy::tile::{COLOURS, Heap, NUMBERS, Tile};

/// A run, and the place of its first tile.
struct Run {
    first: u8,
    tiles: Vec<Tile>,
}

/// The melds that a plan describes, which hold every tile of `laid`.
pub fn melds(counts: &Counts, plan: &[Step], laid: &Heap, wrap: bool) -> Vec<Vec<Tile>> {
    let mut runs: Vec<_> = (0..COLOURS).flat_map(|colour| runs(counts, plan, colour)).collect();
    let mut sets: Vec<_> = (1..=NUMBERS).flat_map(|number| sets(counts, plan, number)).collect();

    let tiles = runs.iter().map(|run| &run.tiles).chain(&sets).flatten();
    let mut spare = usize::from(counts.jokers) - tiles.filter(|&&tile| tile == Tile::JOKER).count();
    for set in sets.iter_mut().filter(|set| set.len() < COLOURS).take(spare) {
        set.push(Tile::JOKER);
        spare -= 1;
    }
    let mut melds = Vec::new();
    for run in &mut runs {
        run.tiles.extend(std::iter::repeat_n(Tile::JOKER, std::mem::take(&mut spare)));
        melds.extend(run.fitted(last_place(wrap)));
    }
    melds.append(&mut sets);
    keep_laid_jokers(&mut melds, laid);
    melds
}

fn runs(counts: &Counts, plan: &[Step], colour: usize) -> Vec<Run> {
    let (mut open, mut ended) = (Vec::<Run>::new(), Vec::new());
    for place in 1..=HIGH_ONE {
        let width = usize::from(plan[usize::from(place)].runs[colour]);
        // The newest runs come last, and they are the ones that have to go on.
        ended.extend(open.drain(..open.len().saturating_sub(width)));
        open.resize_with(width, || Run { first: place, tiles: Vec::new() });
        let real = usize::from(counts.columns[usize::from(place)].may[colour]);
        let tile = Tile::new(colour, number_at(place));
        for (index, run) in open.iter_mut().enumerate() {
            run.tiles.push(if index < real { tile } else { Tile::JOKER });
        }
    }
    ended.append(&mut open);
    ended.iter_mut().for_each(|run| run.tiles.resize(run.tiles.len().max(SHORTEST), Tile::JOKER));
    ended
}

fn sets(counts: &Counts, plan: &[Step], number: u8) -> Vec<Vec<Tile>> {
    let (step, column) = (plan[usize::from(number)], counts.columns[usize::from(number)]);
    let mut sets = vec![Vec::new(); step.sets.into()];
    let tiles = (0..COLOURS).flat_map(|colour| {
        let copies = column.may[colour].saturating_sub(step.runs[colour]).min(step.sets);
        std::iter::repeat_n(Tile::new(colour, number), copies.into())
    });
    // Dealing them round keeps twins apart and the sets even.
    for (tile, set) in tiles.zip((0..sets.len()).cycle()) {
        sets[set].push(tile);
    }
    sets.iter_mut().for_each(|set| set.resize(set.len().max(SHORTEST), Tile::JOKER));
    sets
}

impl Run {
    /// The run as one or two melds, although jokers may have been added past `top` and it may be too long.
    fn fitted(&self, top: u8) -> Vec<Vec<Tile>> {
        let (mut tiles, mut first, mut melds) = (self.tiles.clone(), usize::from(self.first), Vec::new());
        if tiles.len() > NUMBERS.into() {
            // The upper part is cut short enough to slide down by as many jokers as there are.
            let upper = tiles.split_off(tiles.len() / 2);
            first += tiles.len();
            melds.push(std::mem::replace(&mut tiles, upper));
        }
        let overhang = (first + tiles.len() - 1).saturating_sub(top.into());
        tiles.rotate_right(overhang);
        melds.push(tiles);
        melds
    }
}

/// When every meld is a full set, a joker from the table may have found no room. It displaces a rack tile.
fn keep_laid_jokers(melds: &mut [Vec<Tile>], laid: &Heap) {
    let used: Heap = melds.iter().flatten().collect();
    let mut from_rack = used.without(laid);
    let stranded = laid.count(Tile::JOKER).saturating_sub(used.count(Tile::JOKER));
    for tile in melds.iter_mut().flatten().filter(|tile| from_rack.take(**tile)).take(stranded.into()) {
        *tile = Tile::JOKER;
    }
}
