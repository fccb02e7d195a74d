// Bringing a target on screen with the mouse wheel.

const MOST_TURNS = 6;
const LONGEST_TURN = 30; // Frames. A wheel that has moved nothing by then is being ignored.
const nextFrame = () => new Promise(requestAnimationFrame);
const firstOffsets = new Map();
const turned = new WeakMap();

const offsetOf = (pane) => [pane.scrollLeft, pane.scrollTop];
const isViewport = (pane) => pane === pane.ownerDocument.scrollingElement;

// The panes that scroll a node, innermost first.
function* panesOf(node) {
  for (const element of around(node)) {
    const page = element.ownerDocument;
    const overflows = element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
    const lendsOverflow = element === page.body && getComputedStyle(page.documentElement).overflow === "visible";
    if (element === page.documentElement) yield page.scrollingElement ?? element;
    else if (overflows && !lendsOverflow && /auto|scroll/.test(getComputedStyle(element).overflow)) yield element;
  }
}

function portOf(pane) {
  const { x, y } = isViewport(pane) ? { x: 0, y: 0 } : pane.getBoundingClientRect();
  return placed(new DOMRect(x, y, pane.clientWidth, pane.clientHeight), pane);
}

// How far a pane can go of a wanted distance. Asking the pane holds for any writing direction.
function reachOf(pane, [left, top]) {
  const [x, y] = offsetOf(pane);
  pane.scrollBy({ left, top, behavior: "instant" });
  const reach = [Math.round(pane.scrollLeft - x), Math.round(pane.scrollTop - y)];
  pane.scrollTo({ left: x, top: y, behavior: "instant" });
  return reach;
}

// Whole half-panes, as a visitor scrolls, so that paths share their scrolls and screenshots.
function distanceTo(box, port) {
  const [from, to] = [centreOf(port), centreOf(box)];
  const halves = (axis, size) => Math.round((to[axis] - from[axis]) / (size / 2)) * Math.floor(size / 2);
  const beside = box.left < port.left - 1 || box.right > port.right + 1;
  return [beside ? halves(0, port.width) : 0, halves(1, port.height)];
}

// A point at which the wheel turns this pane, and none that lies within it.
function gripOf(pane) {
  const area = overlap(portOf(pane), screen());
  return area && pointsIn(area, 9).concat([[Math.ceil(area.x) + 1, centreOf(area)[1]]]).find((point) => {
    const element = elementAt(point);
    const isForeign = element?.localName === "iframe";
    const hasRoom = (p) => p === pane || p.scrollHeight > p.clientHeight + 1;
    return element && !isForeign && panesOf(element).find(hasRoom) === pane;
  });
}

// The next turn of the wheel towards a box, which may be off screen or under a fixed bar.
function turnTowards(box, panes) {
  const hiding = panes.findIndex((pane) => !fitsIn(portOf(pane), box));
  for (let index = Math.max(hiding, 0); index < panes.length; index++) {
    const pane = panes[index];
    const by = reachOf(pane, distanceTo(box, portOf(pane)));
    if (!by[0] && !by[1]) continue;
    const point = gripOf(pane);
    return point ? { pane, point, by } : turnTowards(portOf(pane), panes.slice(index + 1));
  }
  return null;
}

// Yields a scroll step for the driver to carry out, unless it has already done so on this page.
async function* turn({ pane, point, by }) {
  const before = offsetOf(pane);
  const name = `${before} ${by}`;
  if (!firstOffsets.has(pane)) firstOffsets.set(pane, before);
  if (!turned.has(pane)) turned.set(pane, new Set());
  const repeated = turned.get(pane).has(name);
  // The wheel acts on the last frame that was drawn.
  if (!repeated) await nextFrame().then(nextFrame);
  yield { action: "scroll", point, scroll: by, repeated };
  const moved = () => `${offsetOf(pane)}` !== `${before}`;
  if (repeated) pane.scrollBy({ left: by[0], top: by[1], behavior: "instant" });
  for (let frames = 0; !moved() && frames < LONGEST_TURN; frames++) await nextFrame();
  if (!moved()) return false;
  turned.get(pane).add(name);
  await settled();
  return true;
}

// A target has a `node`, a `box()` and a `point()`, which is null while it cannot be reached.
async function* reach(target) {
  for (let turns = 0; turns < MOST_TURNS && !target.point(); turns++) {
    const box = target.box();
    const next = box && turnTowards(box, [...panesOf(target.node)]);
    if (!next || !(yield* turn(next))) break;
  }
  return target.point();
}

function rewind() {
  for (const [pane, [left, top]] of firstOffsets) pane.scrollTo({ left, top, behavior: "instant" });
  firstOffsets.clear();
}
