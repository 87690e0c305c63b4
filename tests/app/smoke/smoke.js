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
      (each) => each.textContent === name,
    );
  await until(find);
  find().click();
}

async function play() {
  await tap("Start");
  for (let ball = 0; ball < 12; ++ball) await tap("X");
  await until(() => text().includes("Final score: 300") && navigator.serviceWorker.controller);
  await new Promise((resolve) => {
    frame.onload = resolve;
    frame.contentWindow.location.reload();
  });
  await until(() => text().includes("Final score: 300"));
  return "passed";
}

fetch(`report?${encodeURIComponent(await play().catch(String))}`);
