"""The proofs that need Chromium's own controls: screens, pads, sound, storage and files."""

import io
import json
import time
from pathlib import Path

import pygame

from build.package.tools import expect
from build.player import playing
from build.protocol import Json, middle_of
from build.web.check.anywhere import STORED_WITHIN
from build.web.check.chromium import ChromiumTab
from build.web.check.host import Host
from build.web.check.tab import PHONE, Screen

_SCREENS = (
    PHONE,
    Screen(844, 390, 3, touch=True),
    Screen(1000, 700, 1.25),
    Screen(412, 915, 2.625, touch=True),
)
_PAD = """
window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0],
               buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
navigator.getGamepads = () => [pad];
window.hold = (index, down) => { pad.buttons[index] = { pressed: down, value: +down }; pad.timestamp++; };
"""
# Notes the loudest sample that has gone to the speakers.
_EAR = """
window.loudest = 0;
const make = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...values) {
  const node = make.apply(this, values);
  queueMicrotask(() => node.addEventListener("audioprocess", (event) => {
    loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
  }));
  return node;
};
"""
_FULL_STORAGE = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...values) {
  const request = put.apply(this, values);
  if (window.isFull) {
    Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
    this.transaction.abort();
  }
  return request;
};
"""
_NO_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"


def screens(tab: ChromiumTab, host: Host) -> None:
    tab.open(host.url)
    for screen in _SCREENS:
        tab.set_screen(screen)
        pixels = [round(side * screen.pixel_ratio) for side in screen[:2]]
        tab.wait_for(lambda: tab.state["window"] == pixels, f"it does not fill {screen}")  # noqa: B023
        _wait_until_still(tab)
        tab.keep_picture(f"title-{screen.width}x{screen.height}")
        state, picture = tab.state, pygame.image.load(io.BytesIO(tab.png()))
        scale, cells = state["scale"], state["canvas"]
        shown = picture.subsurface(0, 0, cells[0] * scale, cells[1] * scale)
        redrawn = pygame.transform.scale_by(pygame.transform.scale(shown, cells), scale)
        same = pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(redrawn, "RGB")
        expect(same, f"the picture is not sharp on {screen}")
    tab.stroke([(200, 700), (200, 500), (200, 100)], finger=True)
    view = tab.run("[scrollX, scrollY, visualViewport.pageTop, visualViewport.scale]")
    expect(view == [0, 0, 0, 1], f"a drag moved the page: {view}")


def devices_and_sound(tab: ChromiumTab, host: Host) -> None:
    tab.before_each_page(_PAD + _EAR)
    tab.open(f"{host.url}?play=solitaire&deal=7")
    tab.choose("cell-0", "mouse")
    tab.wait_for(lambda: tab.run("loudest") > 0.01, "the first press makes no sound")
    focus = tab.state["focus"]
    tab.send("Input.dispatchMouseEvent", type="mouseWheel", x=5, y=5, deltaX=0, deltaY=120)
    tab.wait_for(lambda: tab.state["focus"] != focus, "the wheel does nothing")
    tab.run("hold(0, true); pocketAces.state(); hold(0, false)")
    tab.wait_for(lambda: sum(map(bool, tab.state["game"]["grid"])) == 2, "the pad does nothing")
    _wait_until_still(tab)
    frames = tab.run("pocketAces.timings.frames()")
    time.sleep(3)
    expect(tab.run("pocketAces.timings.frames()") == frames, "frames are drawn while the player thinks")
    tab.choose("menu", "mouse")
    expect("quit" not in tab.state["targets"], "the menu has Quit")
    for target in ("settings", "screen", "fullscreen"):
        tab.choose(target, "mouse")
    tab.wait_for(lambda: tab.run("!!document.fullscreenElement"), "it does not go full screen")


def attack_drags_and_pauses(tab: ChromiumTab, host: Host) -> None:
    tab.open(f"{host.url}?play=attack&deal=7")
    while tab.state["game"]["phase"] != "playing":
        tab.choose("go", "touch")
    start, end = (middle_of(tab.state, cell) for cell in ("cell-0", "cell-6"))
    tab.stroke([start, (end[0], start[1]), end], finger=True)
    tab.wait_for(lambda: tab.state["game"]["switches"] == 1, "a finger's drag switches nothing", 20)
    other = tab.chromium.new_tab(PHONE, tab.profile)
    other.bring_to_front()
    tab.wait_for(lambda: tab.run("document.hidden"), "the tab cannot be hidden")
    expect(tab.state["game"]["phase"] == "paused", "a hidden tab does not pause Attack")
    other.close()


def storage_trouble(tab: ChromiumTab, host: Host) -> None:
    tab.before_each_page(_FULL_STORAGE)
    tab.open(f"{host.url}?play=solitaire&deal=7")
    tab.run("window.isFull = true")
    tab.choose("cell-0", "mouse")
    tab.wait_for_text("storage is full")
    tab.keep_picture("storage-full")
    tab.choose("cell-1", "mouse")
    tab.run("window.isFull = false")
    tab.wait_for_text("Saving works again")
    grid = tab.open(f"{host.url}?play=solitaire")["game"]["grid"]
    expect(grid[0] and grid[1], "moves made while the storage was full are lost")
    tab.before_each_page(_NO_STORAGE)
    tab.open(f"{host.url}?play=solitaire&deal=8")
    tab.wait_for_text("refuses storage")
    tab.choose("cell-0", "mouse")
    expect(tab.state["game"]["grid"][0], "it does not play on without storage")


def languages(tab: ChromiumTab, host: Host) -> None:
    tab.send("Emulation.setUserAgentOverride", userAgent="", acceptLanguage="ko,ja-JP,en")
    state = tab.open(f"{host.url}?play=solitaire&deal=7")
    expect(state["language"] == tab.run("document.documentElement.lang") == "ja", "it is not in Japanese")
    tab.choose("cell-0", "touch")
    tab.keep_picture("japanese")
    for target in ("menu", "settings", "language", "language-ru"):
        tab.choose(target, "touch")
    tab.wait_for(lambda: tab.state["language"] == "ru", "the picker changes nothing")
    time.sleep(STORED_WITHIN)
    state = tab.open(f"{host.url}?play=solitaire")
    expect(state["language"] == "ru" and state["game"]["grid"][0], "the choice or the move is not kept")


def live_region(tab: ChromiumTab, host: Host) -> None:
    def heard() -> str:
        nodes = {node["nodeId"]: node for node in tab.send("Accessibility.getFullAXTree")["nodes"]}

        def words(node: Json) -> str:
            own = node.get("name", {}).get("value", "")
            return own or " ".join(words(nodes[child]) for child in node["childIds"] if child in nodes)

        live = (
            node for node in nodes.values() for each in node.get("properties", ()) if each["name"] == "live"
        )
        return " ".join(map(words, live))

    tab.open(f"{host.url}?play=solitaire&deal=7")
    expect(not heard().strip(), "something is said with speech off")
    tab.run("document.getElementById('speech').click()")
    tab.wait_for(lambda: "Attack" in heard(), "the button turns no speech on")
    tab.press("Escape")
    tab.choose("cell-7")
    tab.press("Tab")
    tab.wait_for(lambda: "empty" in heard() and "Attack" not in heard(), f"the focus is not said: {heard()}")


def failures(tab: ChromiumTab, host: Host) -> None:
    wasm = next(host.folder.glob("runtime-*/*.wasm"))
    aside = wasm.rename(wasm.with_suffix(".aside"))
    try:
        tab.visit(host.url)
    finally:
        aside.rename(wasm)
    expect("could not be loaded" in tab.message, "a missing file gets no message")
    tab.keep_picture("not-loaded")
    tab.before_each_page("delete window.WebAssembly")
    tab.visit(host.url)
    expect("cannot run the game" in tab.message, "a browser without WebAssembly gets no message")


def link_and_files(tab: ChromiumTab, host: Host) -> None:
    folder = host.folder.parent / "files"
    downloads = {"behavior": "allow", "downloadPath": str(folder), "browserContextId": tab.profile}
    tab.chromium.send("Browser.setDownloadBehavior", **downloads)
    tab.send("Page.setInterceptFileChooserDialog", enabled=True)
    tab.before_each_page("navigator.clipboard.writeText = async (text) => { window.copied = text; };")
    tab.open(f"{host.url}?play=solitaire&mode=english&deal=9")
    for cell in range(25):
        tab.choose(f"cell-{cell}", "mouse")
    _wait_until_still(tab)
    tab.choose("link", "mouse")
    tab.wait_for_text("The link is copied")
    expect(
        tab.run("copied") == f"{host.url}?play=solitaire&mode=english&deal=9", "the link is to other cards"
    )
    score = tab.state["game"]["score"]
    for target in ("menu", "settings", "files", "download-save"):
        tab.choose(target, "mouse")
    tab.keep_picture("files")
    tab.wait_for((folder / "save.json").exists, "nothing is downloaded")
    with playing(folder, "--mute", "--play=solitaire", "--mode=english") as player:
        expect(player.game["high"] == score > 0, "the downloaded save does not open outside a browser")
        player.context.go.play("solitaire", player.application.options.start._replace(deal=11))
        player.choose_by_id("cell-4")
        grid = player.game["grid"]
    (folder / "bad.json").write_text(json.dumps({"version": "?"})[:-3])
    _pick(tab, "load-save", folder / "bad.json")
    tab.wait_for_text("bad.json is cut short")
    pygame.image.save(pygame.Surface((50, 70)), folder / "As.png")
    _pick(tab, "add-deck", folder / "As.png")
    tab.wait_for(lambda: "/data/decks/mine/As.png" in _stored_paths(tab), "a deck is not stored")
    _pick(tab, "load-save", folder / "save.json")
    tab.choose("yes", "mouse")
    tab.wait_for(lambda: tab.state["scene"] == "title", "a save does not load")
    time.sleep(STORED_WITHIN)
    expect(tab.open(f"{host.url}?play=solitaire")["game"]["grid"] == grid, "a loaded save is not kept")


def _pick(tab: ChromiumTab, row: str, file: Path) -> None:
    before = len(tab.events("Page.fileChooserOpened"))
    tab.choose(row, "mouse")
    tab.wait_for(
        lambda: tab.state and tab.events("Page.fileChooserOpened")[before:], f"{row} asks for no file"
    )
    node = tab.events("Page.fileChooserOpened")[-1]["backendNodeId"]
    tab.send("DOM.setFileInputFiles", files=[str(file)], backendNodeId=node)


def _stored_paths(tab: ChromiumTab) -> list[str]:
    keys = "e.target.result.transaction('files').objectStore('files').getAllKeys()"
    script = f"indexedDB.open('pocket-aces').onsuccess = e => {keys}.onsuccess = e => done(e.target.result)"
    return list(tab.run(f"new Promise(done => {{ {script} }})"))


def _wait_until_still(tab: ChromiumTab) -> None:
    def is_still() -> bool:
        frames = tab.run("pocketAces.timings.frames()")
        time.sleep(1.5)
        return bool(tab.state and tab.run("pocketAces.timings.frames()") == frames)

    tab.wait_for(is_still, "the picture never rests")
