// Passes the keys, the pointers, the wheel and the page's comings and goings on to the game.
const stage = document.getElementById("stage");
const NOTCH = 100; // the pixels by which a browser scrolls for one notch, roughly
const BUTTON_BITS = [1, 4, 2]; // by `event.button`, its bit in `event.buttons`

// `tell(name, ...values)` calls a method of game.web.session.Session.
export function listen(tell, left) {
  const held = new Set();

  function keyUp(code) {
    if (held.delete(code)) tell("key", false, code, "", "");
  }

  addEventListener("keydown", (event) => {
    if (!document.getElementById("cover").hidden || event.target.id === "speech") return;
    const { code, key, ctrlKey, metaKey, altKey, shiftKey } = event;
    const isTheBrowsers = (ctrlKey || metaKey) ? key !== "z" : altKey ? key !== "Enter" : /^F(?!11)\d/.test(key);
    if (!isTheBrowsers) event.preventDefault();
    if (event.repeat) return;
    keyUp(code); // a Mac reports no release while its Command key is down
    held.add(code);
    const modifiers = [shiftKey && "shift", (ctrlKey || metaKey) && "ctrl", altKey && "alt"];
    tell("key", true, code, key, modifiers.filter(Boolean).join(" "));
  });
  addEventListener("keyup", (event) => keyUp(event.code));

  for (const step of ["down", "move", "up"]) {
    stage.addEventListener(`pointer${step}`, (event) => {
      const [x, y] = [event.clientX, event.clientY].map((css) => Math.floor(css * devicePixelRatio));
      if (step === "down" && event.isTrusted) stage.setPointerCapture(event.pointerId);
      if (event.pointerType === "touch") tell("finger", step, x, y, event.pointerId);
      else if (step !== "move" || !BUTTON_BITS[event.button]) tell("mouse", step, x, y, event.button);
      // While one button is held, a change of any button comes as a move.
      else tell("mouse", event.buttons & BUTTON_BITS[event.button] ? "down" : "up", x, y, event.button);
    });
  }
  stage.addEventListener("pointercancel", () => tell("let_go"));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  stage.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false }); // for iOS
  stage.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const delta = Math.abs(event.deltaX) > Math.abs(event.deltaY) ? event.deltaX : event.deltaY;
    const size = Math.abs(delta) / NOTCH;
    const notches = !inPixels ? 1 : size < 0.4 ? 2 * size : Math.max(1, Math.round(size / 1.2));
    tell("wheel", Math.sign(delta) * notches);
  }, { passive: false });

  function leave() {
    [...held].forEach(keyUp);
    left();
  }
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  addEventListener("focus", () => tell("returned"));
  addEventListener("pageshow", () => tell("returned"));
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : tell("returned")));
  document.getElementById("canvas").addEventListener("contextrestored", () => tell("returned"));
}
