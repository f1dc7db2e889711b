"""The sites that the generator is timed on."""

import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from measure import RELEASE, Cost, run

ALMANAC = RELEASE / "almanac"
START = date(2026, 1, 1)
AHEAD = 7
GAMES = ("word", "palavra", "reverse", "gender", "verbs")


@dataclass(frozen=True)
class Site:
    """Some games for a number of days: by default, the five that have no solver to speak of."""

    folder: Path
    days: int

    @classmethod
    def make(
        cls,
        folder: Path,
        days: int,
        copies: int = 1,
        questions: int = 0,
        games: Sequence[str] = GAMES,
    ) -> "Site":
        """A locked site with `copies` of each game, and `questions` more rows in one quiz."""
        run(
            [
                ALMANAC,
                "init",
                folder,
                "--start",
                str(START),
                "--seed",
                "bench",
                "--games",
                ",".join(games),
            ]
        )
        content = folder / "content"
        for game in games:
            for copy in range(1, copies):
                shutil.copytree(content / game, content / f"{game}{copy}")
        if questions:
            rows = "".join(
                f"question {number},answer {number}\n" for number in range(questions)
            )
            more = content / f"verbs/questions/{START + timedelta(1)}.csv"
            more.write_text("prompt,answer\n" + rows)
        site = cls(folder, days)
        site.lock()
        return site

    def with_templates(self, templates: Mapping[str, str]) -> "Site":
        """Gives it templates of its own, by their names."""
        for name, text in templates.items():
            path = self.folder / "templates" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return self

    @property
    def out(self) -> Path:
        """Where it is built."""
        return self.folder / "public"

    @property
    def cache(self) -> Path:
        """Where builds keep the puzzles that they searched for."""
        return self.folder / ".almanac/deals"

    def today(self, later: int = 0) -> str:
        """The day on which a build has all the site's days, or one `later`."""
        return str(START + timedelta(self.days - 1 - AHEAD + later))

    def lock(self, later: int = 0) -> None:
        """Locks it afresh, as of that day. Its warnings about a day so far ahead are not shown."""
        (self.folder / "content/history.lock").unlink(missing_ok=True)
        flags = ["--site", str(self.folder), "--today", self.today(later)]
        locking = subprocess.run(
            [ALMANAC, "lock", *flags], capture_output=True, text=True, check=False
        )
        if locking.returncode:
            raise RuntimeError(locking.stderr)

    def build(self, later: int = 0) -> Cost:
        """Builds over whatever is there. A later day has its own lock, which is not timed."""
        if later:
            self.lock(later)
        cost = run(
            [ALMANAC, "build", "--site", self.folder, "--today", self.today(later)]
        )
        if later:
            self.lock()
        return cost

    def clean_build(self) -> Cost:
        """Builds into an empty folder, with no cache."""
        shutil.rmtree(self.cache, ignore_errors=True)
        shutil.rmtree(self.out, ignore_errors=True)
        return self.build()


def files_written(build: Cost) -> int:
    """What a build said that it wrote."""
    return int(re.findall(r"(\d+) written", build.printed)[0])
