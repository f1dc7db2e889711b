"""The studio's answers about a quiz of 100,000 questions that has run for a year."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

from measure import RELEASE
from scale import TODAY, game, write

ROWS = 100_000
RETIREMENT = {"action": "retire", "game": "g", "entries": ["Questão número 7?"]}
CASES: list[tuple[str, str, object]] = [
    ("The last page", f"games/g/entries?offset={ROWS - 50}", None),
    ("A search", "games/g/entries?search=questao+4242", None),
    ("A month", f"calendar?from={TODAY}&to={TODAY.replace(day=31)}", None),
    ("The days that a retirement changes", "drafts", {"edit": RETIREMENT}),
]


def main(rounds: int = 5) -> None:
    """Prints a table."""
    with tempfile.TemporaryDirectory() as site:
        folder, start = game(Path(site), 365, 'kind = "quiz"\n')
        rows = "".join(f"Questão número {n}?,Resposta {n}\n" for n in range(ROWS))
        write(folder / f"questions/{start}.csv", f"prompt,answer\n{rows}")
        flags = ["--no-open", "--port", "0", "--today", str(TODAY)]
        command = [str(RELEASE / "almanac"), "studio", site, *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
            try:
                link = next(line for line in studio.stdout or [] if "#" in line)
                measure(link.split()[-1], rounds)
            finally:
                studio.terminate()


def measure(link: str, rounds: int) -> None:
    """Signs in by the link, and times each case."""
    origin, secret = link.split("/.studio/")[0], link.split("#")[1]
    browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())

    def ask(path: str, body: object = None) -> float:
        headers = {"Origin": origin, "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{origin}/.studio/{path}", data, headers)
        began = time.perf_counter()
        browser.open(request).read()
        return time.perf_counter() - began

    ask("session", {"secret": secret})
    print("| Request | Time |\n|---|--:|")
    print(f"| The first, which reads the site | {ask('api/site') * 1000:,.0f} ms |")
    for name, path, body in CASES:
        times = [ask(f"api/{path}", body) for _ in range(rounds)]
        print(f"| {name} | {statistics.median(times) * 1000:,.0f} ms |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
