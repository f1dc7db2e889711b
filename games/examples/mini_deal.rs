//! Deals ten years of minis from a list, and reports the time and how well the words and shapes are spread.
//!
//! Usage: `mini_deal [LIST]`. The list is a file of `answer,clue` rows, by default the shipped one.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Instant;

use almanac_games::crossword::{CrosswordDealer, Options};
use almanac_games::{Dealer, Item, Past, Stock, Stream};
use chrono::NaiveDate;

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../content/mini/clues/2026-01-01.csv");
const DAYS: usize = 3653;

fn main() -> Result<(), Box<dyn Error>> {
    let list = std::fs::read_to_string(std::env::args().nth(1).as_deref().unwrap_or(SHIPPED))?;
    let items =
        Vec::from_iter(list.lines().skip(1).filter_map(|row| row.split_once(',')).map(|(answer, clue)| {
            let mut item = Item::new(CrosswordDealer::COLUMNS);
            item.set("answer", answer);
            item.set("clue", clue);
            item
        }));
    let pool = Vec::from_iter(&items);
    let dealer = CrosswordDealer::new(Options::default()).map_err(|flaws| format!("{flaws:?}"))?;
    let began = Instant::now();
    let composer = dealer.composer(Stock::new(1, &pool)).map_err(|flaw| flaw.cause)?;
    println!("{} rows indexed in {:.1?}", pool.len(), began.elapsed());

    let (mut past, mut times, mut gaps, mut broken) = (Past::default(), Vec::new(), Vec::new(), 0);
    let (mut uses, mut shapes, mut blocks) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for date in "2026-01-01".parse::<NaiveDate>()?.iter_days().take(DAYS) {
        past.turn_to(date);
        let began = Instant::now();
        let day = composer.compose(Stream::seeded(&date.to_string()), &past);
        times.push(began.elapsed());
        for (direction, clue) in day.puzzle.entries() {
            let answer = day.puzzle.answer(direction, clue);
            gaps.extend(past.days_since(&answer));
            *uses.entry(answer).or_insert(0) += 1;
        }
        let shape = Vec::from_iter(day.puzzle.grid.iter().flatten().map(Option::is_none));
        *blocks.entry(shape.iter().filter(|is_block| **is_block).count()).or_insert(0) += 1;
        *shapes.entry(shape).or_insert(0) += 1;
        broken += usize::from(day.traces.iter().any(|trace| past.forbids(trace)));
        past.record(&day.traces);
    }
    times.sort();
    gaps.sort_unstable();
    let mean = times.iter().sum::<std::time::Duration>() / u32::try_from(DAYS)?;
    println!("{DAYS} days: {mean:.2?} on average, {:.2?} at worst", times[DAYS - 1]);
    println!("{broken} days repeat a word or a grid too soon");
    println!("{} shapes; days by number of blocks: {blocks:?}", shapes.len());
    let (least, median) = (gaps[0], gaps[gaps.len() / 2]);
    println!("{} words; one returns after {least} days at least, and {median} at the median", uses.len());
    let mut uses = Vec::from_iter(uses.into_iter().map(|(word, count)| (count, word)));
    uses.sort_by(|a, b| b.cmp(a));
    println!("most dealt: {:?}", &uses[..5]);
    Ok(())
}
