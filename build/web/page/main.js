// Starts the game, and calls it for each pass of its loop.
import { listen } from "./input.js";
import { loadLater, loadPython } from "./loading.js";
import { page } from "./page.js";
import { DATA, Storage, becomeTheOnlyTab } from "./storage.js";

const FRAME = 0.02; // seconds; a shorter wait lasts until the browser's next frame
const PICKED = "/picked";
const MOST_PICKED_BYTES = 100 * 2 ** 20;
const ELSEWHERE = "The game is open in another tab. Only one can play at a time.";

const storage = new Storage();
let python, session, timer, frame;
let stopped = false;

function stop(message, button) {
  stopped = true;
  cover(message, button);
  try {
    session?.close();
  } catch (error) {
    console.error(error);
  }
}

function giveWay() {
  storage.stop();
  if (!stopped) stop(ELSEWHERE, "Play here");
  document.getElementById("again").onclick = () => {
    history.replaceState("take over", "");
    location.reload();
  };
}

function askToTakeOver() {
  if (history.state === "take over") return Promise.resolve();
  cover(ELSEWHERE, "Play here");
  return new Promise((resolve) => { document.getElementById("again").onclick = resolve; });
}

// Calls a method of game.web.session.Session. After an error the game is saved and the player is told.
function call(name, ...values) {
  if (stopped) return undefined;
  try {
    return session[name](...values);
  } catch (error) {
    console.error(error);
    let message = "Something went wrong.";
    try {
      message = session.report_crash(String(error));
      storage.keep();
    } finally {
      stop(message, "Start again");
    }
  }
}

function tell(name, ...values) {
  call(name, ...values);
  passAfter(0);
}

function pass() {
  if (page.measure()) call("resized");
  const wait = call("run_pass");
  storage.keepIfChanged();
  passAfter(wait);
}

function passAfter(seconds) {
  clearTimeout(timer);
  if (stopped || frame) return;
  if (document.hidden) timer = setTimeout(pass, Math.max(seconds, 0.1) * 1000);
  else if (seconds > FRAME) timer = setTimeout(pass, seconds * 1000);
  else frame = requestAnimationFrame(() => { frame = 0; pass(); });
}

function left() {
  call("left");
  storage.keep();
  cancelAnimationFrame(frame);
  frame = 0;
  passAfter(0);
}

async function takeFiles(purpose, files) {
  const { FS } = python;
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_PICKED_BYTES) return tell("refuse_files");
  const contents = await Promise.all(files.map((file) => file.arrayBuffer())).catch(() => null);
  if (!contents) return tell("refuse_files");
  const paths = files.map((file) => `${PICKED}/${file.name}`);
  FS.mkdirTree(PICKED);
  paths.forEach((path, place) => FS.writeFile(path, new Uint8Array(contents[place])));
  tell("take_files", purpose, PICKED);
  new Set(paths).forEach((path) => FS.unlink(path));
  storage.keep();
}

function fetchLater(names, news) {
  Promise.all(names.map((name) => loadLater(python, name)))
    .then(() => tell(news), () => setTimeout(fetchLater, 30_000, names, news));
}

async function start() {
  const turn = becomeTheOnlyTab(askToTakeOver, giveWay);
  python = await loadPython([SITE.runtime + "libraries.pack", SITE.game + "game.pack"]);
  python.runPython("import gc; gc.disable()"); // start-up makes little garbage
  const { Session } = python.pyimport("game.web.session");
  await turn;
  await storage.open(python.FS);
  if (stopped) return;
  page.measure();
  session = Session(page, location.search, DATA);
  python.runPython("gc.enable()");
  const language = call("awaited_language");
  if (language) await loadLater(python, language).then(() => tell("language_arrived"), () => {});
  if (stopped) return;
  history.replaceState(null, "", location.pathname); // or a reload would deal the link's cards afresh
  storage.onTakenOver = giveWay;
  storage.onTrouble = (trouble) => tell("note_storage", trouble);
  page.onCopied = () => tell("link_copied");
  page.onFiles = takeFiles;
  document.getElementById("again").onclick = () => location.reload();
  document.getElementById("cover").hidden = true;
  document.getElementById("canvas").focus();
  document.getElementById("speech").onclick = () => {
    tell("toggle_speech");
    document.getElementById("canvas").focus();
  };
  listen(tell, left);
  addEventListener("resize", () => passAfter(0));
  tell("note_storage", storage.trouble);
  window.pocketAces = {
    state() {
      if (!stopped) pass();
      return stopped ? null : JSON.parse(call("state"));
    },
    timings: { title: performance.now(), frames: () => page.frames },
  };
  fetchLater(["sounds"], "sounds_arrived");
  fetchLater(SITE.languages, "language_arrived");
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((error) => {
  console.error(error);
  if (!session) stop(NOT_LOADED, "Try again");
});
