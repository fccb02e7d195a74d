// What the driver calls. A visit is a series of moves, which the driver makes with the mouse.

const PATIENCE = 5000;
const later = setTimeout.bind(window);
const settled = () => window.__actsmith.settled(PATIENCE);
let [moves, click, leaving, changed] = [null, null, false, false];

// With `hold`, the page stays where it is, ready for the next link, and tells where it would go.
window.navigation?.addEventListener("navigate", (event) => {
  if (event.destination.sameDocument) return;
  if (click?.hold && event.cancelable) {
    click.held = event.destination.url;
    event.preventDefault();
  } else leaving = true;
});

const watcher = new MutationObserver(() => {
  known = null;
  changed ||= click !== null;
});

function refreshes() {
  const content = document.querySelector("meta[http-equiv=refresh i]:not(noscript *)")?.content ?? "";
  return /[;,]/.test(content) && parseFloat(content) * 1000 < PATIENCE;
}

async function address() {
  await settled();
  // The next document ends this wait, and the driver asks again there.
  if (leaving || refreshes()) await new Promise((done) => later(done, PATIENCE));
  return location.href;
}

async function arrive() {
  await address();
  watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  [known, click, changed] = [null, null, false];
  contents();
  const status = performance.getEntriesByType("navigation")[0]?.responseStatus ?? 0;
  return { address: location.href, status, dialog: dialogButton() };
}

async function* read(quote) {
  const places = placesOf(quote);
  for (const first of nearest(places, centreOf(screen()))) {
    const point = (yield* reach(first)) && (yield* reach(first.last));
    if (point) return first.point() ?? point;
  }
  const isThere = places.length || (bare(quote) && bare(wholeText(document)).includes(bare(quote)));
  yield { fault: isThere ? "hidden" : "missing", text: quote };
}

function expectClick(link, hold) {
  const view = viewOf(link);
  const state = (click = { hold, from: location.href, held: null, event: null, opened: false });
  const note = (event) => {
    if (event.composedPath().includes(link)) state.event = event;
  };
  for (const kind of ["click", "auxclick"]) view.addEventListener(kind, note, { capture: true, once: true });
  view.open = new Proxy(view.open, { apply: (...call) => ((state.opened = true), Reflect.apply(...call)) });
}

async function* visit({ quotes, href, hold, labelled }) {
  let gaze = centreOf(screen());
  for (const quote of quotes) {
    gaze = yield* read(quote);
    yield { action: "read", point: gaze, text: quote };
  }
  if (!href) return;
  for (const link of nearest(linksTo(href), gaze)) {
    const point = yield* reach(link);
    if (!point) continue;
    const action = staysInFrame(link.node) ? "middle_click" : "click";
    const label = labelled && action === "click" ? labelOf(link) : null;
    expectClick(link.node, hold);
    yield { action, point, text: link.name, label };
  }
  yield { fault: "link" };
}

const next = async () => (await moves.next()).value ?? null;

const calls = {
  address,
  arrive,
  next,
  begin: (plan) => ((moves = visit(plan)), next()),
  floats: (frame) => around(frame).some(floats),
  buttonInFrame: () => buttonIn([document.documentElement]),
  resources: () => performance.getEntriesByType("resource").map((entry) => entry.name),

  async outcome() {
    if (!click) return {}; // This is already the next document.
    await settled();
    const { from, held, event, opened } = click;
    click = null;
    const wentElsewhere = Boolean(event) && !event.defaultPrevented && location.href === from;
    return { held, changed, opens: !held && !leaving && (opened || wentElsewhere) };
  },

  // Back to how the page was on arrival at this address, which may have another fragment.
  async restart(wanted) {
    rewind();
    document.activeElement?.blur();
    getSelection().empty();
    if (wanted === location.href) return;
    scrollTo({ left: 0, top: 0, behavior: "instant" });
    location.replace(wanted);
    await settled();
  },
};
Object.defineProperty(window, "__replay", { value: calls });
