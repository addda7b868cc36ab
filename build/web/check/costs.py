"""The size and the speed of the site, each against its limit."""

import gzip
import statistics
import time
from collections.abc import Callable
from functools import partial

from build.package import tools
from build.web.check.anywhere import next_choice
from build.web.check.chromium import ChromiumTab
from build.web.check.host import Host
from build.web.check.tab import DESKTOP

MOST_MEGABYTES = 9
MOST_START_RATIO = 1.5
SLOW_PASS, MOST_SLOW_SHARE = 16, 0.01  # milliseconds, and the share of passes that may take longer
_STARTS = 3
_MOST_MOVES = 30
_PASSES = ("FireAnimationFrame", "TimerFire")  # the page makes one pass in each
# The same runtime and libraries, with no game.
_EMPTY_PAGE = """<!doctype html><progress id=progress></progress><script type=module>
window.SITE = %s;
const { loadPython } = await import(`./${SITE.game}loading.js`);
const python = await loadPython([SITE.runtime + "libraries.pack"]);
python.runPython(`
import os; os.environ["SDL_VIDEODRIVER"] = "dummy"
import pygame; pygame.display.set_mode((640, 360)); pygame.display.flip()`);
window.pocketAces = { timings: { title: performance.now() } };
</script>"""


def size(tab: ChromiumTab, host: Host) -> None:
    tab.open(host.url)
    early = "performance.getEntriesByType('resource').filter(e => e.startTime < pocketAces.timings.title)"
    names = {"index.html", *(url.removeprefix(host.url) for url in tab.run(f"{early}.map(e => e.name)"))}
    megabytes = sum(len(gzip.compress((host.folder / name).read_bytes(), 6)) for name in names) / 1e6
    _report(f"{megabytes:.2f} MB gzipped before the title", megabytes <= MOST_MEGABYTES)


def start(tab: ChromiumTab, host: Host) -> None:
    tab.open(host.url)
    (host.folder / "empty.html").write_text(_EMPTY_PAGE % tab.run("JSON.stringify(SITE)"))
    tab.go_to("about:blank")
    times: dict[str, list[tuple[float, float]]] = {"": [], "empty.html": []}
    for page in [*times] * _STARTS:
        fresh = tab.chromium.new_tab(DESKTOP)
        fresh.send("Performance.enable")
        fresh.visit(host.url + page)
        metrics = {each["name"]: each["value"] for each in fresh.send("Performance.getMetrics")["metrics"]}
        times[page].append((fresh.run("pocketAces.timings.title") / 1000, metrics["ThreadTime"]))
        fresh.close()
    (game, game_cpu), (empty, empty_cpu) = (
        map(statistics.median, zip(*each, strict=True)) for each in times.values()
    )
    words = (
        f"{game:.2f} s to the title, {game / empty:.2f} times an empty window's {empty:.2f} s; "
        f"the main thread's CPU {game_cpu:.2f} s against {empty_cpu:.2f} s"
    )
    _report(words, game <= MOST_START_RATIO * empty)


def passes(tab: ChromiumTab, host: Host) -> None:
    def play(*last: str) -> None:
        """Play to the end, or for long enough, and then watch what the `last` targets lead to."""
        made: list[str] = []
        while len(made) < _MOST_MOVES and (target := next_choice(tab.state, made)):
            tab.choose(target, "mouse")
            made.append(target)
            time.sleep(0.5)
        watch(*last)

    def watch(*targets: str) -> None:
        time.sleep(3)
        for target in targets:
            tab.choose(target, "mouse")
            time.sleep(10 if target in ("review", "show") else 2)

    parts = {}
    for name, query, act in (
        ("Solitaire", "solitaire", play),
        ("its Review", "", partial(watch, "review")),
        ("Video Poker", "video", partial(play, *("go", "hint", "go") * 3)),
        ("Slider and Show me", "attack&mode=slider", partial(watch, "go", "row-0", "column-1", "go", "show")),
        ("Poker Run", "run", partial(play, "hint")),
    ):
        if query:
            tab.open(f"{host.url}?play={query}&deal=7")
        parts[name] = _timed_passes(tab, act)
    shares = {name: sum(each >= SLOW_PASS for each in part) / len(part) for name, part in parts.items()}
    words = (
        f"{name}: {shares[name]:.1%} of {len(part)} passes over {SLOW_PASS} ms, the worst {max(part):.0f} ms"
        for name, part in parts.items()
    )
    _report("\n  ".join(words), max(shares.values()) <= MOST_SLOW_SHARE)


def _timed_passes(tab: ChromiumTab, act: Callable[[], None]) -> list[float]:
    """Return the milliseconds of CPU that each pass takes during `act`, from the browser's own trace."""
    earlier = len(tab.events("Tracing.dataCollected")), len(tab.events("Tracing.tracingComplete"))
    tab.send("Tracing.start", traceConfig={"includedCategories": ["devtools.timeline"]})
    act()
    tab.send("Tracing.end")
    tab.wait_for(
        lambda: tab.run("1") and tab.events("Tracing.tracingComplete")[earlier[1] :], "no trace came"
    )
    events = [
        event for batch in tab.events("Tracing.dataCollected")[earlier[0] :] for event in batch["value"]
    ]
    times: list[float] = [event.get("tdur", 0) / 1000 for event in events if event["name"] in _PASSES]
    tools.expect(any(times), "the trace has no CPU times")
    return times


def _report(figure: str, within_limit: bool) -> None:
    tools.expect(within_limit, f"over the limit: {figure}")
    tools.say(f"  {figure}")
