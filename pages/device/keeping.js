// Where the book lives, its backups, the sample club and new versions: what the pages say of them
// when there is no server.

import { download, get, request, upload } from "../kit/api.js";
import { openDialog, openMenu } from "../kit/dialog.js";
import { h, redraw } from "../kit/dom.js";
import { handOver } from "../kit/hand-over.js";
import { randomId } from "../kit/keys.js";
import { language, say, sayMoment } from "../kit/language.js";
import { button, card, hint } from "../kit/parts.js";
import { isOnDevice, otherBook, switchBook } from "./book.js";

const isSample = otherBook === "sample";
const isRealBook = isOnDevice && !otherBook;
const isInstalled = matchMedia("(display-mode: standalone)").matches;
/** Safari deletes a tab's storage after some weeks without a visit, and spares only an installed app's. */
export const isBookAtRisk = isRealBook && !isInstalled && /^Apple/.test(navigator.vendor);
let isPersistent = true;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {string} name */
const momentOf = (name) => Number(localStorage.getItem(name));

async function keepOffline() {
  const own = (registration = await navigator.serviceWorker.register("offline.js"));
  const watch = () => own.installing?.addEventListener("statechange", redraw);
  own.addEventListener("updatefound", watch);
  watch();
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || own.update().catch(() => {}),
  );
  redraw();
}

export async function prepareDevice() {
  if (isSample && (await get("history", { limit: 1 })).changes.length === 0)
    await upload(
      "restore",
      await (await fetch(`sample-${language}.json`)).blob(),
      randomId(),
      () => {},
    );
  isPersistent = await navigator.storage.persisted();
  // Without it the book still works, and the Book tab says that the app needs a connection.
  keepOffline().catch(() => {});
}

/** Some browsers ask the person, so this waits until there is something to keep. */
export function noteWrite() {
  if (!isRealBook) return;
  localStorage.setItem("written", String(Date.now()));
  if (!isPersistent && !sessionStorage.getItem("asked to persist")) {
    sessionStorage.setItem("asked to persist", "yes");
    navigator.storage.persist().then((answer) => (isPersistent = answer));
  }
}

export async function backUp() {
  const began = Date.now();
  const today = new Date().toLocaleDateString("sv");
  if ((await download("export?format=json", `scorebook-${today}.json`)) && isRealBook)
    localStorage.setItem("backed-up", String(began));
}

/** @param {File} backup The book has just become what this holds. */
export function noteRestore(backup) {
  if (!isRealBook) return;
  localStorage.setItem("backed-up", String(Math.min(backup.lastModified, Date.now())));
  localStorage.removeItem("written");
}

function lastBackup() {
  const at = momentOf("backed-up");
  return at ? say("web.device.backed_up", sayMoment(at)) : say("web.device.never_backed_up");
}

/** Shows only while there is something that no backup has. */
export function drawBackupOffer() {
  return (
    isRealBook &&
    momentOf("written") > momentOf("backed-up") &&
    h(
      "div",
      { class: "card offer" },
      hint(`${say("web.device.only_here")} ${lastBackup()}`),
      button(say("web.device.back_up"), backUp),
    )
  );
}

export function drawWhereItLives() {
  if (isBookAtRisk)
    return [h("p", {}, say("web.device.safari")), hint(say("web.device.install_iphone"))];
  return (
    isRealBook && [
      hint(say("web.device.lives_here")),
      !isPersistent && hint(say("web.device.may_be_cleared")),
      !isInstalled && hint(say("web.device.install")),
    ]
  );
}

function openMoving() {
  openDialog(say("web.device.move"), () => [
    h("p", {}, say("web.device.safari")),
    h(
      "ol",
      { class: "stack" },
      h("li", {}, button(say("web.device.back_up"), backUp, { class: "primary" })),
      h("li", {}, say("web.device.install_iphone")),
      h("li", {}, say("web.device.then_restore")),
    ),
  ]);
}

export function drawDeviceCard() {
  return (
    isRealBook &&
    card(
      say("web.device.title"),
      drawWhereItLives(),
      hint(say(registration?.active ? "web.device.works_offline" : "web.device.needs_connection")),
      h("p", {}, lastBackup()),
      button(say("web.device.back_up"), backUp, { class: "primary" }),
      hint(say("web.device.no_server")),
      sampleButton(),
    )
  );
}

export function sampleButton() {
  return isRealBook && button(say("web.device.sample"), () => switchBook("sample"));
}

/** For a book that cannot be opened. */
export function setAsideButton() {
  const setAside = async () => {
    await handOver((await request("set-aside")).value, "scorebook-damaged.db");
    location.reload();
  };
  const confirm = () =>
    openMenu(say("web.device.set_aside_ask"), [[say("web.device.set_aside"), setAside]]);
  return isOnDevice && button(say("web.device.set_aside"), confirm);
}

/**
 * @param {boolean} isInGame A new version waits until the game's page is left.
 * @param {boolean} hasClub
 */
export function drawDeviceBar(isInGame, hasClub) {
  const update = () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration?.waiting?.postMessage("take over");
  };
  return [
    isSample &&
      h(
        "aside",
        { class: "bar", "aria-label": say("web.device.in_sample") },
        say("web.device.in_sample"),
        button(say("web.device.leave_sample"), () => switchBook("")),
      ),
    isBookAtRisk &&
      hasClub &&
      !isInGame &&
      h(
        "aside",
        { class: "bar", "aria-label": say("web.device.move") },
        say("web.device.at_risk"),
        button(say("web.device.move"), openMoving),
      ),
    !isInGame &&
      registration?.active &&
      registration.waiting &&
      h(
        "aside",
        { class: "bar", "aria-label": say("web.device.new_version") },
        say("web.device.new_version"),
        button(say("web.device.update"), update),
      ),
  ];
}
