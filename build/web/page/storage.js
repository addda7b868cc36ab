// Keeps the game's data folder in IndexedDB. Each change is one transaction, so it is stored whole or not at all.
export const DATA = "/data";
const NAME = "pocket-aces";
const RETRY = 2000; // milliseconds
const LETTING_GO = 1000; // milliseconds; after a reload, the page before may still hold the lock

const result = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
const ended = (transaction) => new Promise((resolve, reject) => {
  transaction.oncomplete = resolve;
  transaction.onabort = () => reject(transaction.error);
});

// Resolves once this tab is the one that plays. `ask` is called if another is, and resolves when the player
// wants this one. `lost` is called when a later tab takes over.
export function becomeTheOnlyTab(ask, lost) {
  return new Promise((resolve) => {
    let held = false;
    const hold = () => { held = true; resolve(); return new Promise(() => {}); };
    const ifFree = async (lock) => {
      if (lock) return hold();
      const waiting = new AbortController();
      const steal = () => { waiting.abort(); request({ steal: true }, hold); };
      setTimeout(() => held || ask().then(steal), LETTING_GO);
      navigator.locks.request(NAME, { signal: waiting.signal }, hold).catch(() => held && lost());
    };
    // Where there are no locks, as over plain http, the mark that `Storage` leaves still guards the save.
    const request = (options, granted) =>
      navigator.locks.request(NAME, options, granted).catch(() => (held ? lost() : resolve()));
    if (navigator.locks) request({ ifAvailable: true }, ifFree);
    else resolve();
  });
}

export class Storage {
  #database = null;
  #mark = crypto.getRandomValues(new Uint32Array(4)).join(); // only the tab whose mark is stored may write
  #stored = new Map(); // the stamp of each file, as it is in the database
  #glance = "";
  #hasRead = false;
  #writing = 0;
  #asked = false;
  #retry;
  trouble = ""; // "full" or "refused"
  onTrouble = () => {};
  onTakenOver = () => {};

  async open(FS) {
    this.FS = FS;
    FS.mkdirTree(DATA);
    try {
      await this.#connect();
      // The mark goes in first, so that no earlier tab can write after the files are read.
      const marking = this.#database.transaction(["files", "owner"], "readwrite");
      marking.objectStore("owner").put(this.#mark, "mark");
      const marked = await ended(marking).then(() => true, () => false);
      // Full storage takes no mark, and its save must still be read.
      if (!marked) this.#mark = await result(this.#database.transaction("owner").objectStore("owner").get("mark"));
      const files = this.#database.transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
      paths.forEach((path, place) => {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, contents[place]);
      });
      this.#stored = this.#stamps(DATA, true);
      this.#hasRead = true;
    } catch {
      this.trouble = "refused"; // and nothing is written later, over a save that could not be read
    }
  }

  // Cheap enough for every pass: a save, or a new file one folder down, shows in the top folder.
  keepIfChanged() {
    const glance = [...this.#stamps(DATA, false)].join();
    if (glance !== this.#glance) {
      this.#glance = glance;
      this.keep();
    }
  }

  async keep() {
    if (!this.#hasRead) return;
    const stamps = this.#stamps(DATA, true);
    const changed = [...stamps.keys()].filter((path) => stamps.get(path) !== this.#stored.get(path));
    const gone = [...this.#stored.keys()].filter((path) => !stamps.has(path));
    if (!changed.length && !gone.length) return;
    const contents = changed.map((path) => this.FS.readFile(path));
    // Until the transaction ends these files are in doubt, so any later one writes or deletes them too.
    for (const path of [...changed, ...gone]) this.#stored.set(path, null);
    const turn = ++this.#writing;
    try {
      if (!this.#database) await this.#connect();
      await this.#write(changed, contents, gone);
      if (turn === this.#writing) this.#stored = stamps;
      this.#report("");
      this.#askToPersist();
    } catch (error) {
      this.#report(error?.name === "QuotaExceededError" ? "full" : "refused");
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.keep(), RETRY);
    }
  }

  stop() {
    this.#hasRead = false;
  }

  #write(changed, contents, gone) {
    const transaction = this.#database.transaction(["files", "owner"], "readwrite");
    transaction.objectStore("owner").get("mark").onsuccess = ({ target }) => {
      if (target.result !== undefined && target.result !== this.#mark) {
        this.stop();
        this.onTakenOver();
        return;
      }
      const files = transaction.objectStore("files");
      for (const path of gone) files.delete(path);
      changed.forEach((path, place) => files.put(contents[place], path));
      transaction.commit?.();
    };
    return ended(transaction);
  }

  async #connect() {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => ["files", "owner"].forEach((name) => opening.result.createObjectStore(name));
    this.#database = await result(opening);
    this.#database.onclose = () => { // the player has cleared the site's data, or the browser has
      this.#database = null;
      for (const path of this.#stored.keys()) this.#stored.set(path, null);
    };
  }

  #stamps(folder, deep, stamps = new Map()) {
    for (const name of this.FS.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      const { ino, size, mtime, mode } = this.FS.stat(path);
      if (deep && this.FS.isDir(mode)) this.#stamps(path, deep, stamps);
      else stamps.set(path, `${ino} ${size} ${+mtime}`);
    }
    return stamps;
  }

  #report(trouble) {
    if (trouble !== this.trouble) this.onTrouble(this.trouble = trouble);
  }

  #askToPersist() {
    if (!this.#asked) navigator.storage?.persist?.().catch(() => {});
    this.#asked = true;
  }
}
