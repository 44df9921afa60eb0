// Says that the page is loading, or why it cannot. Any browser must run this, so it is old JavaScript.
/* eslint-disable no-var */

(function () {
  var SLOW_MS = 10000;
  var STALLED_MS = 30000;
  var card = /** @type {HTMLElement} */ (document.getElementById("loading"));
  /** @type {number[]} */
  var timers = [];

  function stopWaiting() {
    while (timers.length) clearTimeout(timers.pop());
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
    card.hidden = false;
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
      timers = [setTimeout(show, SLOW_MS, "slow"), setTimeout(show, STALLED_MS, "stalled")];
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
