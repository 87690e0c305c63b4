// A double tap is one tap. Its second half neither repeats the first, nor reaches whatever the
// first has put under the finger.

const REPEAT_MS = 200;
const FALL_THROUGH_MS = 400;
const FINGER_PX = 40;
const TAPPABLE = "button, [role=button], a, dialog, [type=checkbox], label.tick";

/** @type {{target: Element, x: number, y: number, at: number} | null} */
let last = null;

/** @param {MouseEvent} event */
export function guardTap(event) {
  const { target: tapped, clientX: x, clientY: y, timeStamp: at } = event;
  const target = tapped instanceof Element && tapped.closest(TAPPABLE);
  // A keyboard's click has no count.
  if (!target || event.detail === 0) return;
  const isSecondHalf =
    last &&
    (target === last.target
      ? at - last.at < REPEAT_MS && target.tagName !== "DIALOG"
      : at - last.at < FALL_THROUGH_MS &&
        Math.hypot(x - last.x, y - last.y) < FINGER_PX &&
        !last.target.contains(document.elementFromPoint(last.x, last.y)));
  if (isSecondHalf) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { target, x, y, at };
  }
}
