// Starts the app, or says why this browser cannot keep a book. It must run in the oldest of them,
// so it is no module and keeps to ES5.
/* global DOOR_WORDS, Reflect */

(function () {
  var isKakao = /KAKAOTALK/i.test(navigator.userAgent);
  /** @type {Record<string, string>} */
  // @ts-expect-error: app/pack.js writes it, from the catalogues.
  var words = DOOR_WORDS[/^ko/.test(navigator.language) ? "ko" : "en"];

  function canStore() {
    try {
      localStorage.setItem("door", "");
      localStorage.removeItem("door");
      return true;
    } catch (error) {
      return !error;
    }
  }

  function obstacle() {
    if (
      isKakao ||
      /; wv\)|NAVER\(inapp|BAND\/|\bLine\/|Instagram|FBA[NV]/.test(navigator.userAgent)
    )
      return "in_app";
    if (location.protocol === "file:" || window.isSecureContext === false) return "insecure";
    var isRecent =
      window.WebAssembly &&
      "Tag" in WebAssembly &&
      window.CSS &&
      CSS.supports("container-type: inline-size") &&
      navigator.locks &&
      navigator.storage;
    if (!isRecent) return "too_old";
    return canStore() && "getDirectory" in navigator.storage ? "" : "blocked";
  }

  /**
   * @param {string} tag
   * @param {Record<string, string | boolean>} properties
   */
  function add(tag, properties) {
    var element = document.createElement(tag);
    for (var name in properties) /** @type {any} */ (element)[name] = properties[name];
    return /** @type {HTMLElement} */ (document.getElementById("door")).appendChild(element);
  }

  var reason = obstacle();
  if (!reason) {
    var worker = new Worker("device/worker.js", { type: "module" });
    Reflect.set(window, "firstWorker", worker);
    worker.onerror = function () {
      Reflect.set(window, "firstWorker", null);
    };
    add("script", { type: "module", src: "app.js" }).onerror = function () {
      add("p", { textContent: words.not_loaded });
    };
    return;
  }
  add("p", { textContent: words[reason] });
  if (isKakao) {
    var href = "kakaotalk://web/openExternal?url=" + encodeURIComponent(location.href);
    add("a", { className: "button primary", href: href, textContent: words.open_browser });
  }
  if (reason === "in_app")
    add("input", { value: location.href, readOnly: true, title: words.address });
})();
