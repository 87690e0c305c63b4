// WebKit on Linux has no synchronous access handles. This stands in for them, over IndexedDB.

FileSystemFileHandle.prototype.createSyncAccessHandle = async function () {
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open("handles");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await result(opening);
  const files = () => database.transaction("files", "readwrite").objectStore("files");
  let bytes = (await result(files().get(this.name))) ?? new Uint8Array();
  const truncate = (size) => (bytes = new Uint8Array(bytes.buffer.transfer(size)));
  const flush = () => void files().put(bytes, this.name);
  return {
    getSize: () => bytes.length,
    read(into, { at }) {
      const part = bytes.subarray(at, at + into.length);
      into.set(part);
      return part.length;
    },
    write(from, { at }) {
      if (at + from.length > bytes.length) truncate(at + from.length);
      bytes.set(from, at);
      return from.length;
    },
    truncate,
    flush,
    close: flush,
  };
};
