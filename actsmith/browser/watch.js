// Runs before a page's own scripts. It counts the work that the page has started, so that a
// reader waits for exactly that, and a page with none costs no wait.
(() => {
  if (window.__actsmith) return;
  const LONGEST_TIMER = 1500; // A longer one drives a carousel or a session, not the content.
  const LONGEST_CHAIN = 3; // A timer that keeps setting itself is a clock or a poll.
  const MOST_DIALOGS = 20;
  const later = setTimeout.bind(window);
  const now = performance.now.bind(performance);
  const pause = (ms) => new Promise((done) => later(done, ms));

  const state = { pending: 0, events: 0, dialogs: 0, quietAt: 0, settled };
  Object.defineProperty(window, "__actsmith", { value: state });

  function begin() {
    let open = true;
    state.pending++;
    state.events++;
    return () => {
      if (open) state.pending--;
      open = false;
    };
  }

  function wrap(owner, name, around) {
    owner[name] = new Proxy(owner[name], {
      apply: (original, self, args) => around((...given) => original.apply(self, given), args, self),
    });
  }

  const counted = (call, args) => call(...args).finally(begin());
  wrap(window, "fetch", counted);
  for (const name of ["json", "text", "blob", "arrayBuffer"]) wrap(Response.prototype, name, counted);
  wrap(XMLHttpRequest.prototype, "send", (call, args, request) => {
    call(...args);
    if (request.readyState !== request.DONE) request.addEventListener("loadend", begin());
  });

  let chain = 0;
  function countCallbacks(start, cancel, isBrief) {
    const ends = new Map();
    wrap(window, start, (call, [callback, ...rest]) => {
      if (typeof callback !== "function") return call(callback, ...rest);
      const link = chain + 1;
      const id = call(function (...args) {
        finish(id);
        chain = link;
        try {
          return callback.apply(this, args);
        } finally {
          chain = 0;
        }
      }, ...rest);
      if (link <= LONGEST_CHAIN && isBrief(rest[0])) ends.set(id, begin());
      return id;
    });
    wrap(window, cancel, (call, [id]) => (finish(id), call(id)));
    function finish(id) {
      ends.get(id)?.();
      ends.delete(id);
    }
  }
  countCallbacks("setTimeout", "clearTimeout", (delay) => !(delay > LONGEST_TIMER));
  countCallbacks("setInterval", "clearInterval", (delay) => !(delay > 100));
  countCallbacks("requestAnimationFrame", "cancelAnimationFrame", () => true);

  // Frameworks such as React render in slices that they post to themselves.
  wrap(MessagePort.prototype, "postMessage", (call, args) => (state.events++, call(...args)));
  wrap(Element.prototype, "attachShadow", (call, [init]) => call({ ...init, mode: "open" }));

  for (const [name, answer] of [["alert"], ["confirm", false], ["prompt", null]]) {
    window[name] = () => {
      if (++state.dialogs > MOST_DIALOGS) throw new Error("endless dialogs");
      state.quietAt = now() + 150;
      return answer;
    };
  }

  function* watched(view) {
    try {
      if (view.__actsmith) yield { state: view.__actsmith, document: view.document };
    } catch {
      return; // A frame of another origin.
    }
    for (let index = 0; index < view.length; index++) yield* watched(view[index]);
  }

  async function settled(limit) {
    const deadline = now() + limit;
    if (document.readyState !== "complete") {
      await new Promise((done) => (addEventListener("load", done), later(done, limit)));
    }
    let seen = 0;
    while (now() < deadline) {
      await pause(0);
      if (state.dialogs > MOST_DIALOGS) throw new Error("endless dialogs");
      let events = 0;
      let busy = now() < state.quietAt;
      for (const frame of watched(window)) {
        events += frame.state.events;
        busy ||= frame.state.pending > 0 || frame.document.readyState !== "complete";
      }
      if (!busy && events === seen) return true;
      seen = events;
      await pause(5);
    }
    return false;
  }
})();
