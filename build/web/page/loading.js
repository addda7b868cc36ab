// Fetches Python and the game, and moves the progress bar meanwhile.
const APP = "/app";
const DOWNLOAD_SHARE = 0.9;

export async function loadPython(packUrls) {
  const plainFetch = window.fetch;
  const progress = document.getElementById("progress");
  let bytes = 0;
  let fail;
  const failed = new Promise((_, reject) => { fail = reject; });

  async function countedFetch(...request) {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.clone().body.getReader();
    (async () => {
      for (let chunk; !(chunk = await reader.read()).done;) {
        progress.value = DOWNLOAD_SHARE * (bytes += chunk.value.length) / SITE.bytes;
      }
    })().catch(fail);
    if (response.url.endsWith(".pack")) return unzipped(response);
    // Not every server knows the type, and a browser insists on it.
    const type = "application/wasm";
    const mistyped = response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== type;
    return mistyped ? new Response(response.body, { headers: { "Content-Type": type } }) : response;
  }

  // Pyodide fetches its own files, tells of no progress, and waits for ever for one that fails.
  window.fetch = (...request) => countedFetch(...request).catch((error) => { fail(error); throw error; });
  try {
    const runtime = new URL(SITE.runtime, location.href).href;
    const starting = import(runtime + "pyodide.js").then(({ loadPyodide }) => loadPyodide({
      indexURL: runtime,
      stdLibURL: runtime + "python.pack",
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", LANGUAGE: navigator.languages.join(":").replaceAll("-", "_") },
    }));
    const packs = packUrls.map((url) => fetch(url).then(bytesOf));
    const [python, ...tars] = await Promise.race([Promise.all([starting, ...packs]), failed]);
    for (const tar of tars) unpack(python.FS, tar);
    python.FS.mkdirTree(`${APP}/assets/music`);
    python.runPython(`import sys; sys.path.insert(0, "${APP}")`);
    progress.value = 1;
    return python;
  } finally {
    window.fetch = plainFetch;
  }
}

// Fetches one of the packs that the title does not wait for.
export async function loadLater(python, name) {
  unpack(python.FS, await fetch(`${SITE.game}later-${name}.pack`).then(unzipped).then(bytesOf));
}

// A pack is gzipped, under a name that no server takes upon itself to unzip.
function unzipped(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

async function bytesOf(response) {
  return new Uint8Array(await response.arrayBuffer());
}

function unpack(FS, tar) {
  const decoder = new TextDecoder();
  const field = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0")[0];
  const made = new Set();
  for (let at = 0; tar[at];) {
    const path = `${APP}/${field(at, 100)}`;
    const size = parseInt(field(at + 124, 12), 8);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) FS.mkdirTree(folder);
    made.add(folder);
    FS.writeFile(path, tar.subarray(at + 512, at + 512 + size), { canOwn: true });
    at += 512 + Math.ceil(size / 512) * 512;
  }
}
