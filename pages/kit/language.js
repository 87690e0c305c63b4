// The pages' words, from the program's own catalogues.

function chosenLanguage() {
  try {
    return localStorage.getItem("language");
  } catch {
    return null; // A shared link opens even where storage is blocked.
  }
}

// Another site on the origin may keep a language of its own under the same name.
export const language =
  [chosenLanguage(), ...navigator.languages.map((tag) => tag.slice(0, 2))].find(
    (tag) => tag === "ko" || tag === "en",
  ) ?? "en";

/** @type {Record<string, string>} */
const patterns = await (await fetch(`messages-${language}.json`)).json();

/**
 * @param {string} key
 * @param {...(string | number)} values
 */
export function say(key, ...values) {
  return (patterns[key] ?? key).replace(
    /\{(\d)(?::([^|}]*)\|([^}]*))?\}/g,
    (_, index, one, many) => {
      const value = String(values[Number(index)]);
      if (one === undefined) return value;
      return value === "1" ? one : many;
    },
  );
}

/** @param {string} key */
export function has(key) {
  return Object.hasOwn(patterns, key);
}

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/** @param {string} date As in 2026-03-05. Any other text is given back. */
export function sayDate(date) {
  const noon = Date.parse(`${date}T12:00`);
  return Number.isNaN(noon) ? date : dates.format(noon);
}

/** @param {string} date It is said without its year, if that is this one. */
export function sayDay(date) {
  const day = new Date(`${date}T12:00`);
  return day.getFullYear() === new Date().getFullYear()
    ? day.toLocaleDateString(language, { month: "short", day: "numeric" })
    : sayDate(date);
}

/** @param {string | number} moment */
export function sayMoment(moment) {
  return new Date(moment).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} rules */
export function sayRules(rules) {
  return patterns[`web.rules.${rules}`] ?? rules;
}

/** @param {string} squad Its name may say that it is one already. */
export function saySquad(squad) {
  return /조$|^squad/i.test(squad) ? squad : say("web.event.in_squad", squad);
}

/** @param {string} text A message of the server's, which begins in lower case. */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function switchLanguage() {
  localStorage.setItem("language", language === "ko" ? "en" : "ko");
  location.reload();
}
