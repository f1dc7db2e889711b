"""Ten years of every shipped game: a clean build, and the next day's with the cache of deals."""

import tempfile
from pathlib import Path

from almanac_site import Site, files_written
from measure import ROOT, side_by_side

TEN_YEARS = 3652
ROUNDS = 3


def main() -> None:
    """Prints a table."""
    games = sorted(path.parent.name for path in ROOT.glob("content/*/game.toml"))
    with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch:
        site = Site.make(Path(scratch) / "site", TEN_YEARS, games=games)
        clean, daily = side_by_side(
            ROUNDS, site.clean_build, lambda: site.build(later=1)
        )
        size = sum(path.stat().st_size for path in site.cache.iterdir())
    print(f"| {len(games)} games | Time | CPU | Peak memory | Files written |")
    print("|---|--:|--:|--:|--:|")
    for name, cost in [("Clean build", clean), ("The next day's", daily)]:
        figures = f"{cost.wall:.2f} s | {cost.cpu:.2f} s | {cost.memory:.0f} MB"
        print(f"| {name} | {figures} | {files_written(cost):,} |")
    print(f"\nThe next day takes {daily.wall / clean.wall:.2f} of the time.")
    print(f"The cache is {size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
