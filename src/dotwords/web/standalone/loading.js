// Says that the page is loading, or why it cannot. Any browser must run this, so it is old JavaScript.
/* eslint-disable no-var */

(function () {
  var SLOW_MS = 10000;
  var STALLED_MS = 30000;
  var card = /** @type {HTMLElement} */ (document.getElementById("loading"));
  var meter = /** @type {HTMLElement} */ (document.getElementById("meter"));
  var slow = 0;
  var stalled = 0;
  var shown = "";

  function stopWaiting() {
    clearTimeout(slow);
    clearTimeout(stalled);
    slow = stalled = 0;
    meter.hidden = true;
  }

  /** @param {number} bytes */
  function megabytes(bytes) {
    return (bytes / 1e6).toFixed(1);
  }

  /**
   * Shows one sentence, and gives it the focus, which speaks it and puts it on a display.
   * @param {string} id
   */
  function show(id) {
    var sentence = /** @type {HTMLElement} */ (document.getElementById(id));
    var said = /** @type {HTMLElement} */ (sentence.cloneNode(true));
    said.removeAttribute("id");
    said.tabIndex = -1;
    card.textContent = "";
    card.appendChild(said);
    card.appendChild(meter);
    card.hidden = false;
    shown = id;
    said.focus();
  }

  var loading = {
    /** @param {string} id */
    say: function (id) {
      stopWaiting();
      show(id);
    },
    wait: function () {
      loading.say("starting");
      slow = setTimeout(show, SLOW_MS, "slow");
      stalled = setTimeout(show, STALLED_MS, "stalled");
    },
    /**
     * For the eye alone: speech or a display would be interrupted by every change.
     * @param {number} got
     * @param {number} total
     */
    progress: function (got, total) {
      if (!stalled) return;
      clearTimeout(stalled); // A slow network has not stalled.
      stalled = setTimeout(show, STALLED_MS, "stalled");
      if (shown === "stalled") show("slow");
      meter.hidden = false;
      meter.children[0].setAttribute("value", String(got / total));
      meter.children[1].textContent = megabytes(got) + " of " + megabytes(total) + " MB";
    },
    end: function () {
      stopWaiting();
      card.hidden = true;
    },
  };
  /** @type {any} */ (window).loading = loading;

  var isNewEnough = "WebAssembly" in window && "DecompressionStream" in window && "Worker" in window;
  function fail() {
    if (!card.hidden) loading.say(isNewEnough ? "failed" : "too-old");
  }
  window.addEventListener("error", fail, true);
  window.addEventListener("unhandledrejection", fail);
  /** @type {any} */ (window).canRun = isNewEnough;
  if (isNewEnough) loading.wait();
  else loading.say("too-old");
})();
