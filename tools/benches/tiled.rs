//! Times `asciimapper --tiled` on a world of 1,200 maps: `cargo bench -p almanac-tools`.
//!
//! Prints the median of five runs for each format.

#[path = "../tests/asciimapper/large_world.rs"]
mod large_world;

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};

const RUNS: usize = 5;
/// Five layers of 30 by 30 tiles, as CSV, which is the bulkiest form that Tiled writes by default.
const TILES: usize = 5 * 30 * 30;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let bytes = large_world::write(folder.path(), TILES);
    println!("{} maps and their lists, {:.1} MB", large_world::AREAS, bytes as f64 / 1e6);
    for format in ["ifm", "svg"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_asciimapper"));
        command.current_dir(&folder).args(["--tiled", ".", "-o", &format!("world.{format}")]);
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let start = Instant::now();
            ensure!(command.stderr(Stdio::null()).status()?.success(), "asciimapper failed");
            times.push(start.elapsed());
        }
        times.sort();
        println!("{format}: {:.3} s", times[RUNS / 2].as_secs_f64());
    }
    Ok(())
}
