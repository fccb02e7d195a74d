// Whether a link on screen can be named in an instruction, and exactly where it can be clicked.

const MISS_BY = 6;
const spelling = (text) => text.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
const isOnScreen = (boxes) => boxes.some((box) => overlap(box, screen()));
const textBoxes = (node) => boxesOf(rangeOf(node), node);

// The link's name must be written out in full, and nothing else on screen may read the same.
function hasOneReading({ node: link, name }) {
  const { texts, anchors } = contents();
  const wanted = spelling(name);
  const own = texts.filter((node) => around(node).some((element) => element === link));
  const ends = (box) => [box.left + 1, box.right - 1].map((x) => [x, centreOf(box)[1]]);
  const legible = (node) => textBoxes(node).every((b) => fitsIn(screen(), b) && ends(b).every((p) => shows(node, p)));
  if (bare(own.map((node) => node.data).join("")) !== bare(name) || !own.every(legible)) return false;
  const reads = (text) => spelling(text) === wanted;
  const isTwin = ({ element, name }) =>
    element !== link && (reads(name) || reads(element.textContent)) && isOnScreen(areasOf(element));
  const isEcho = (node) => !own.includes(node) && reads(node.data) && isOnScreen(textBoxes(node));
  return !anchors.some(isTwin) && !texts.some(isEcho);
}

// A rounded corner cannot be clicked, so it is cut off.
function polygonOf(box, radius) {
  const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map(Math.round);
  const cut = Math.ceil(0.6 * Math.min(radius, box.width / 2, box.height / 2));
  if (!cut) return [[left, top], [right, top], [right, bottom], [left, bottom]];
  return [
    [left + cut, top], [right - cut, top], [right, top + cut], [right, bottom - cut],
    [right - cut, bottom], [left + cut, bottom], [left, bottom - cut], [left, top + cut],
  ];
}

// The link's outline, if the mouse meets the link all over it, and a point just outside.
function labelOf(target) {
  if (!hasOneReading(target)) return null;
  const link = target.node;
  const boxes = areasOf(link).map((box) => overlap(box, screen())).filter(Boolean);
  const radius = getComputedStyle(link).borderTopLeftRadius;
  const outline = boxes.map((box) => polygonOf(box, parseFloat(radius) * (radius.endsWith("%") ? 1e3 : 1)));
  const probes = boxes.flatMap((box, index) => {
    const middle = centreOf(box);
    const inwards = (corner) => corner.map((value, axis) => value + 2 * Math.sign(middle[axis] - value));
    return [...outline[index].map(inwards), ...pointsIn(box, 3)];
  });
  const beside = boxes.flatMap((box) => {
    const [x, y] = centreOf(box);
    return [[x, box.bottom + MISS_BY], [box.right + MISS_BY, y], [x, box.top - MISS_BY], [box.left - MISS_BY, y]];
  });
  const misses = beside.map((point) => point.map(Math.round))
    .filter((point) => holds(screen(), point) && !boxes.some((box) => holds(box, point)));
  const isTrue = probes.every((point) => hits(link, point)) && !misses.some((point) => hits(link, point));
  return isTrue && misses.length ? { outline, miss: misses[0] } : null;
}
