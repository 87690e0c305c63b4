// The book in the origin-private file system, as a folder of Emscripten's. SQLite reads and writes
// its pages in place. A handle opens asynchronously, so those of the book, its journal and its log
// are opened beforehand, and an empty file stands for one that does not exist.

/**
 * @typedef {{read: (into: Uint8Array, where: {at: number}) => number, getSize: () => number,
 *   write: (from: Uint8Array, where: {at: number}) => number, truncate: (size: number) => void,
 *   flush: () => void, close: () => void}} Handle
 */

/** Emscripten's numbers. */
const [EIO, REGULAR_FILE] = [29, 0o100600];
const FOLDER = "/scorebook";

async function storedFolder() {
  return (await navigator.storage.getDirectory()).getDirectoryHandle("scorebook", { create: true });
}

/**
 * A tab that has just been closed may hold the file a moment longer.
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} name
 * @returns {Promise<Handle>}
 */
async function openHandle(folder, name) {
  /** @type {any} */
  const file = await folder.getFileHandle(name, { create: true });
  for (let tries = 0; ; tries++) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (tries === 100 || /** @type {Error} */ (error).name === "QuotaExceededError") throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/**
 * Some browsers report a full disk by the count alone.
 * @param {Handle} handle
 * @param {Uint8Array} bytes
 * @param {number} at
 */
function writeAll(handle, bytes, at) {
  if (handle.write(bytes, { at }) !== bytes.length)
    throw new DOMException("", "QuotaExceededError");
  return bytes.length;
}

/**
 * Each call on a handle is slow, and SQLite makes many. So writes that follow on from one another
 * are made as one, before anything else is done with the file. Nobody else can change its size.
 * @param {Handle} handle
 * @returns {Handle}
 */
function gathering(handle) {
  const gathered = new Uint8Array(1 << 17);
  let [start, size, end] = [0, 0, handle.getSize()];
  const settled = () => {
    const bytes = gathered.subarray(0, size);
    size = 0;
    if (bytes.length > 0) writeAll(handle, bytes, start);
    return handle;
  };
  return {
    write(bytes, { at }) {
      if (at !== start + size || size + bytes.length > gathered.length) settled();
      if (size === 0) start = at;
      gathered.set(bytes, size);
      size += bytes.length;
      end = Math.max(end, start + size);
      return bytes.length;
    },
    read: (into, where) => settled().read(into, where),
    getSize: () => end,
    truncate: (length) => settled().truncate((end = length)),
    flush: () => settled().flush(),
    close: () => handle.close(),
  };
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function keepFile(name, bytes) {
  const handle = await openHandle(await storedFolder(), name);
  try {
    writeAll(handle, bytes, 0);
    handle.flush();
  } finally {
    handle.close();
  }
}

export class BookFolder {
  /** @type {Map<string, Handle>} */
  handles = new Map();
  /** @type {unknown} Set once a handle has failed, as when it is closed or the disk is full. */
  loss = null;
  /** Whether a file has been made in memory since the last look for copies. */
  mayHaveCopies = false;

  /** @param {any} FS */
  constructor(FS) {
    this.FS = FS;
    const folder = FS.mkdir(FOLDER);
    FS.chdir(FOLDER);
    const inMemory = folder.node_ops;
    folder.node_ops = {
      ...inMemory,
      mknod: (/** @type {any[]} */ ...args) => this.attach(inMemory.mknod(...args)),
      // Removing the journal is what commits a change.
      unlink: (/** @type {any} */ parent, /** @type {string} */ name) => {
        const handle = this.handles.get(name);
        if (handle) this.attempt(() => [handle.truncate(0), handle.flush()]);
        inMemory.unlink(parent, name);
      },
    };
  }

  /**
   * @template T
   * @param {() => T} work
   */
  attempt(work) {
    try {
      return work();
    } catch (error) {
      this.loss = error;
      throw new this.FS.ErrnoError(EIO);
    }
  }

  /** @param {any} node Any other file stays in memory. */
  attach(node) {
    const handle = this.handles.get(node.name);
    this.mayHaveCopies ||= !handle;
    if (!handle) return node;
    const { getattr } = node.node_ops;
    /** @type {(act: "read" | "write") => (_: unknown, heap: Int8Array, start: number, length: number, at: number) => number} */
    const transfer = (act) => (_, heap, start, length, at) =>
      this.attempt(() => {
        const bytes = new Uint8Array(heap.buffer, start, length);
        return act === "read" ? handle.read(bytes, { at }) : writeAll(handle, bytes, at);
      });
    node.node_ops = {
      getattr: () => ({ ...getattr(node), size: handle.getSize() }),
      setattr: (/** @type {unknown} */ _, /** @type {{size?: number}} */ { size }) =>
        size === undefined || this.attempt(() => handle.truncate(size)),
    };
    node.stream_ops = {
      llseek: node.stream_ops.llseek,
      read: transfer("read"),
      write: transfer("write"),
      fsync: () => this.attempt(() => handle.flush()) ?? 0,
    };
    return node;
  }

  /** @param {string} name It is then in the working folder. */
  async open(name) {
    const folder = await storedFolder();
    await Promise.all(
      [name, `${name}-journal`, `${name}-wal`].map(async (each) => {
        const handle = await openHandle(folder, each);
        this.handles.set(each, gathering(handle));
        if (handle.getSize() > 0) this.FS.mknod(each, REGULAR_FILE);
      }),
    );
  }

  /** Stores any copy that was made beside the book. */
  async keepCopies() {
    if (!this.mayHaveCopies) return;
    this.mayHaveCopies = false;
    for (const name of this.FS.readdir(FOLDER).slice(2)) {
      if (this.handles.has(name) || name.endsWith("-shm")) continue;
      // The change is committed by now, so it must not be reported as failed for want of a copy.
      await keepFile(`${name}.${Date.now()}`, this.FS.readFile(name)).catch(() => {});
      this.FS.unlink(name);
    }
  }

  close() {
    for (const handle of this.handles.values()) handle.close();
    this.handles.clear();
    this.loss = null;
    for (const name of this.FS.readdir(FOLDER).slice(2)) this.FS.unlink(name);
  }

  /**
   * Empties a book that cannot be opened, once a copy is kept, and gives its bytes.
   * @param {string} name
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async setAside(name) {
    const bytes = this.FS.readFile(name);
    const copy = `${name}.set-aside.${Date.now()}`;
    for (const [each, handle] of this.handles) {
      if (handle.getSize() > 0) await keepFile(each.replace(name, copy), this.FS.readFile(each));
    }
    for (const handle of this.handles.values()) handle.truncate(0);
    return bytes;
  }
}
