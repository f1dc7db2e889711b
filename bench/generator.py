"""The generator beside Hugo and a bare loop of writes, and at ten times the size."""

import shutil
import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import hugo_site
from almanac_site import GAMES, Site, files_written
from measure import RELEASE, Cost, run, side_by_side, tool

TEN_YEARS = 3652
ROUNDS = 9
LONG_ROUNDS = 5
LONGEST_ROUNDS = 3

MASTHEAD = {
    "slots/header.html": '<p><a href="{{ root }}"><img src="{{ root }}icon.svg" alt="">{{ site.title }}</a></p>'
}
DATED = {
    "slots/footer.html": """\
{% if day %}<p>No. {{ day.number }}, {{ day.title | upper }}
{% if day.number % 100 == 0 %}<a href="{{ root }}about/">A prize today</a>{% endif %}</p>{% endif %}
""",
    "kinds/quiz.html": """\
{% extends "play.html" %}
{% block below %}{% if day and day.previous %}<a href="../{{ day.previous }}/">The quiz before</a>{% endif %}{% endblock %}
""",
}

Row = tuple[str, str]


def write_loop(built: Path, copy: Path) -> Cost:
    """Only the writes count, and the loop times those itself. It has one thread and never waits."""
    seconds = float(run([RELEASE / "write_loop", built, copy]).printed)
    shutil.rmtree(copy)
    return Cost(seconds, seconds, 0, "")


def hugo(folder: Path, page_bytes: int) -> Cost:
    """A clean build of as many pages."""
    hugo_site.write(folder, len(GAMES), TEN_YEARS, page_bytes)
    cost = run([tool("hugo"), "--quiet", "--source", folder])
    pages = sum(1 for _ in folder.glob("public/*/*/index.html"))
    if pages != len(GAMES) * TEN_YEARS:
        raise RuntimeError(f"Hugo wrote {pages} pages")
    shutil.rmtree(folder)
    return cost


def against_hugo(site: Site, scratch: Path) -> Iterator[Row]:
    """Clean builds of `site`, and of the same with fewer templates and with more, beside Hugo's."""
    site.clean_build()
    pages = [path.stat().st_size for path in site.out.glob("*/2*/index.html")]
    size = sum(pages) // len(pages)
    yield "Pages of days", f"{len(pages):,}, of {size:,} bytes on average"

    sites = {
        "No template of its own": Site.make(scratch / "bare", TEN_YEARS),
        "A masthead slot": site,
        "Templates that read `day`": Site.make(
            scratch / "dated", TEN_YEARS
        ).with_templates(MASTHEAD | DATED),
    }
    peer, *costs = side_by_side(
        LONG_ROUNDS,
        lambda: hugo(scratch / "hugo", size),
        *(each.clean_build for each in sites.values()),
    )
    yield "Hugo", summary(peer)
    for what, cost in zip(sites, costs, strict=True):
        yield (
            what,
            f"{summary(cost)}; Hugo takes {peer.cpu / cost.cpu:.1f} times the CPU",
        )


def summary(cost: Cost) -> str:
    """A clean build's cost in words."""
    return f"{cost.cpu:.2f} s of CPU, in {cost.wall:.2f} s and {cost.memory:.0f} MB"


def against_writes(site: Site, scratch: Path) -> Iterator[Row]:
    """A clean build beside the loop of writes."""
    clean, floor = side_by_side(
        ROUNDS, site.clean_build, lambda: write_loop(site.out, scratch / "copy")
    )
    value = f"{floor.cpu:.2f} s of CPU; a build takes {clean.cpu / floor.cpu:.2f} times that"
    yield "The loop of writes", value


def next_day(site: Site) -> Iterator[Row]:
    """The build of one more day, over a clean one."""
    clean, daily = side_by_side(ROUNDS, site.clean_build, lambda: site.build(later=1))
    cpu, wall = daily.cpu / clean.cpu, daily.wall / clean.wall
    value = (
        f"{files_written(daily)} files; {cpu:.2f} of the CPU and {wall:.2f} of the time"
    )
    yield "The next day's build", value


def larger(site: Site, scratch: Path) -> Iterator[Row]:
    """Sites that are ten times as large, each in one way."""
    for what, days, copies, questions in [
        ("A century", 10 * TEN_YEARS, 1, 0),
        ("100,000 more entries", TEN_YEARS, 1, 100_000),
        ("50 games", TEN_YEARS, 10, 0),
    ]:
        large = Site.make(scratch / "large", days, copies, questions)
        large.with_templates(MASTHEAD)
        clean, cost = side_by_side(LONGEST_ROUNDS, site.clean_build, large.clean_build)
        shutil.rmtree(large.folder)
        cpu, memory = cost.cpu / clean.cpu, cost.memory / clean.memory
        yield what, f"{cpu:.1f} times the CPU, {memory:.1f} times the memory"


def main() -> None:
    """Prints the table."""
    print("| What | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        scratch = Path(folder)
        site = Site.make(scratch / "ten", TEN_YEARS).with_templates(MASTHEAD)
        for what, value in chain(
            against_hugo(site, scratch),
            against_writes(site, scratch),
            next_day(site),
            larger(site, scratch),
        ):
            print(f"| {what} | {value} |", flush=True)


if __name__ == "__main__":
    main()
