// What lies where on the screen, through shadow roots and frames of the page's own origin.
// Boxes and points are in pixels of the top viewport.

const viewOf = (node) => node.ownerDocument.defaultView;
const centreOf = (box) => [Math.floor(box.x + box.width / 2), Math.floor(box.y + box.height / 2)];
const screen = () => new DOMRect(0, 0, innerWidth, innerHeight);
const holds = (box, [x, y]) => x >= box.left && x < box.right && y >= box.top && y < box.bottom;
const fitsIn = (outer, box) =>
  box.left > outer.left - 1 && box.right < outer.right + 1 &&
  box.top > outer.top - 1 && box.bottom < outer.bottom + 1;

function overlap(one, other) {
  const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  const width = Math.min(one.right, other.right) - left;
  const height = Math.min(one.bottom, other.bottom) - top;
  return width >= 1 && height >= 1 ? new DOMRect(left, top, width, height) : null;
}

// The elements that hold a node as it is drawn, innermost first, and the node if it is one.
function* around(node) {
  for (let at = node; at; ) {
    if (at.nodeType === Node.ELEMENT_NODE) yield at;
    const frame = at.parentNode?.defaultView === window ? null : at.parentNode?.defaultView?.frameElement;
    at = at.assignedSlot ?? at.parentElement ?? at.parentNode?.host ?? frame;
  }
}

function originOf(view) {
  if (view === window) return [0, 0];
  const frame = view.frameElement;
  const box = placed(frame.getBoundingClientRect(), frame);
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return [box.x + frame.clientLeft + parseFloat(paddingLeft), box.y + frame.clientTop + parseFloat(paddingTop)];
}

function placed(box, node) {
  const [x, y] = originOf(viewOf(node));
  return new DOMRect(box.x + x, box.y + y, box.width, box.height);
}

function boxesOf(shape, node) {
  return [...shape.getClientRects()].filter((b) => b.width >= 1 && b.height >= 1).map((b) => placed(b, node));
}

// The element that the mouse would meet.
function elementAt([x, y]) {
  let found = null;
  for (let root = document; root; root = found.shadowRoot ?? found.contentDocument) {
    const [left, top] = originOf(root.defaultView ?? viewOf(root));
    let hit = root.elementFromPoint(x - left, y - top);
    // Slotted text answers with its host, not with the element that it is drawn in.
    if (hit === found) hit = root.elementsFromPoint(x - left, y - top).find((e) => root.contains(e));
    if (!hit) break;
    found = hit;
  }
  return found;
}

// The centre of a box, then a grid over it from the middle outwards.
function pointsIn(box, across) {
  const [cx, cy] = centreOf(box);
  const along = (from, size) => Array.from({ length: across }, (_, i) => Math.floor(from + (size * (i + 0.5)) / across));
  const grid = along(box.x, box.width).flatMap((x) => along(box.y, box.height).map((y) => [x, y]));
  const far = ([x, y]) => Math.hypot(x - cx, y - cy);
  return [[cx, cy], ...grid.sort((a, b) => far(a) - far(b))];
}

function paints(element) {
  const style = getComputedStyle(element);
  const clear = /^rgba\(.*, 0(?:\.[0-2]\d*)?\)$/.test(style.backgroundColor);
  const filled = !clear || style.backgroundImage !== "none" || style.backdropFilter !== "none";
  return style.opacity !== "0" && (filled || /^(?:img|video|canvas|iframe)$/.test(element.localName));
}

// True if the node is drawn at this point, and nothing is painted over it.
function shows(node, [x, y]) {
  const view = viewOf(node);
  const [left, top] = originOf(view);
  const own = [...around(node)].filter((element) => viewOf(element) === view);
  const style = (element) => getComputedStyle(element);
  const holder = own.find((e) => style(e).display !== "contents" && style(e).pointerEvents !== "none");
  const stack = (holder ?? node).getRootNode().elementsFromPoint(x - left, y - top);
  const depth = stack.indexOf(holder);
  if (depth < 0 || stack.slice(0, depth).some((e) => !own.includes(e) && paints(e))) return false;
  return view === window || shows(view.frameElement, [x, y]);
}
