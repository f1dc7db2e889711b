"""Running a command, and what it cost."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    """Seconds of CPU and of the clock, peak megabytes, and what was printed."""

    cpu: float
    wall: float
    memory: float
    printed: str


def run(command: Command) -> Cost:
    """Runs a command to its end, and fails if it does."""
    begun = time.perf_counter()
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, text=True
    ) as child:
        printed = child.stdout.read() if child.stdout else ""
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command, printed)
    wall = time.perf_counter() - begun
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, printed)


def side_by_side(rounds: int, *measures: Callable[[], Cost]) -> list[Cost]:
    """The median cost of each. They take turns, so that a machine whose speed drifts is fair to all."""
    turns = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(costs) for costs in zip(*turns, strict=True)]


def median(costs: Sequence[Cost]) -> Cost:
    """The median times, and the highest peak."""
    return Cost(
        statistics.median(cost.cpu for cost in costs),
        statistics.median(cost.wall for cost in costs),
        max(cost.memory for cost in costs),
        costs[-1].printed,
    )


def tool(name: str) -> str:
    """The path of a program that tests/tools/ installs."""
    return run([ROOT / "tests/tools" / name]).printed.strip()
