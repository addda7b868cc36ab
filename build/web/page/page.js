// What the game asks of the page: the picture, full screen, links and files. game/web/page.py describes it.
const stage = document.getElementById("stage");
const canvas = document.getElementById("canvas");
const picker = document.getElementById("files");
const spoken = document.getElementById("spoken");
const pen = canvas.getContext("2d", { alpha: false });
const byFinger = matchMedia("(pointer: coarse)");
const PHONE_SIDE = 600; // CSS pixels
const MOST_PADDING = 64; // cells
let cells;

// Returns a larger count of cells that is also a whole number of CSS pixels, so that no browser rounds it.
function padded(count, cellSize) {
  for (let more = count + 1; more <= count + MOST_PADDING; more++) {
    const css = more * cellSize / page.pixel_ratio;
    if (Math.abs(css - Math.round(css)) < 0.001) return more;
  }
  return count + 1;
}

// Runs `use` on the bytes of a Python object, which are good only until it returns.
function withBytes(object, use) {
  const buffer = object.getBuffer("u8clamped");
  try {
    use(buffer.data);
  } finally {
    buffer.release();
  }
}

export const page = {
  can_fill_screen: Boolean(document.fullscreenEnabled),
  frames: 0,
  onCopied() {},
  onFiles() {},

  // Returns whether anything has changed.
  measure() {
    const box = stage.getBoundingClientRect();
    const now = {
      width: Math.max(1, Math.round(box.width * devicePixelRatio)),
      height: Math.max(1, Math.round(box.height * devicePixelRatio)),
      pixel_ratio: devicePixelRatio,
      is_phone: byFinger.matches && Math.min(box.width, box.height) < PHONE_SIDE,
      fullscreen: Boolean(document.fullscreenElement),
    };
    const changed = Object.keys(now).some((name) => now[name] !== page[name]);
    Object.assign(page, now);
    return changed;
  },

  shape(columns, rows, cellWidth, cellHeight) {
    const size = [padded(columns, cellWidth), padded(rows, cellHeight)];
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    cells = { columns, rows };
    canvas.style.width = `${canvas.width * cellWidth / page.pixel_ratio}px`;
    canvas.style.height = `${canvas.height * cellHeight / page.pixel_ratio}px`;
    canvas.style.imageRendering = cellWidth < 1 ? "auto" : "pixelated";
  },

  paint(rgba, x, y, width, height) {
    withBytes(rgba, (bytes) => {
      const image = new ImageData(bytes, width, height);
      const right = x + width === cells.columns;
      const bottom = y + height === cells.rows;
      // The last column and row are carried on to the window's edge.
      if (right && bottom) pen.putImageData(image, x + 1, y + 1, width - 1, height - 1, 1, 1);
      if (right) pen.putImageData(image, x + 1, y, width - 1, 0, 1, height);
      if (bottom) pen.putImageData(image, x, y + 1, 0, height - 1, width, 1);
      pen.putImageData(image, x, y);
    });
    page.frames += 1;
  },

  show_pointer(shown) {
    stage.style.cursor = shown ? "" : "none";
  },

  fill_screen(wanted) {
    const asking = wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
    // After a refusal, such as of a pad's press, the next `measure` tells the game how things stand.
    Promise.resolve(asking).catch(() => {}).then(() => { page.fullscreen = null; });
  },

  speak(phrase) {
    spoken.append(Object.assign(document.createElement("p"), { textContent: phrase }));
  },

  hush() {
    spoken.replaceChildren();
  },

  set_language(code) {
    document.documentElement.lang = code;
    try {
      localStorage.setItem(LANGUAGE_KEY, code);
    } catch {} // the page's own words then follow the browser
    translatePage();
  },

  async share(query) {
    const url = new URL(`?${query}`, location.href).href;
    try {
      if (byFinger.matches && navigator.share) return await navigator.share({ title: document.title, url });
      await navigator.clipboard.writeText(url);
      page.onCopied();
    } catch (error) {
      if (error.name !== "AbortError") prompt(document.title, url);
    }
  },

  download(name, raw) {
    withBytes(raw, (bytes) => {
      const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  },

  pick_files(suffixes, several, purpose) {
    Object.assign(picker, { accept: suffixes, multiple: several, value: "" });
    picker.onchange = () => picker.files.length && page.onFiles(purpose, [...picker.files]);
    picker.click();
  },
};
