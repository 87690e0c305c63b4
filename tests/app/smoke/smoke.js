// Plays a game in the app, in a frame, and reports to the test. Any browser can run it undriven.

const frame = document.querySelector("iframe");
const text = () => frame.contentDocument.body?.innerText ?? "";

async function until(holds) {
  for (const began = Date.now(); !holds(); await new Promise((resolve) => setTimeout(resolve, 100)))
    if (Date.now() - began > 60_000) throw new Error(`${holds}: ${text()}`);
}

async function tap(name) {
  const find = () =>
    [...frame.contentDocument.querySelectorAll("button:enabled")].find(
      (each) => (each.querySelector("b") ?? each).textContent === name,
    );
  await until(find);
  find().click();
}

/** The stand-in in handles.js flushes in the background, and this queues behind it. */
function flushed() {
  return new Promise((resolve) => {
    indexedDB.open("handles").onsuccess = ({ target: { result: database } }) => {
      if (database.objectStoreNames.length === 0) resolve();
      else
        database.transaction("files", "readwrite").objectStore("files").count().onsuccess = resolve;
    };
  });
}

async function reload() {
  await flushed();
  return new Promise((resolve) => {
    frame.onload = resolve;
    frame.contentWindow.location.reload();
  });
}

async function importScores() {
  frame.contentWindow.location.hash = "#/book";
  await until(() => text().includes("Excel"));
  const input = frame.contentDocument.querySelector("input[type=file]");
  const transfer = new DataTransfer();
  transfer.items.add(new File(["date,name,score\n2026-03-05,Zed,187\n"], "night.csv"));
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
  await tap("Import");
  await until(() => frame.contentDocument.querySelector("#notice p"));
}

async function play() {
  await tap("Score a game");
  await tap("Start");
  for (let ball = 0; ball < 12; ++ball) await tap("X");
  await until(() => text().includes("Final score: 300") && navigator.serviceWorker.controller);
  await reload();
  await until(() => text().includes("Final score: 300"));
  await importScores();
  // From here on the host has none of the app's files.
  await fetch("unplug");
  frame.contentWindow.location.hash = "#/bowlers";
  await reload();
  await until(() => text().includes("Zed") && text().includes("187"));
  return "passed";
}

fetch(`report?${encodeURIComponent(await play().catch(String))}`);
