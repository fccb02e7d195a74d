// The quotes and links of a page, as targets to reach. What is visible is the crawler's to say.

const MOST_PLACES = 4;
const bare = (text) => text.replace(/\s+/g, "");
let known = null;

function contents() {
  if (!known) {
    const { texts, anchors } = parts();
    const pieces = texts.map((node) => bare(node.data));
    let end = 0;
    const ends = pieces.map((piece) => (end += piece.length));
    known = { texts, anchors, ends, text: pieces.join(""), byHref: Map.groupBy(anchors, (a) => a.href) };
  }
  return known;
}

function wholeText(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (/^(?:script|style)$/.test(node.localName)) return "";
  const inner = [node.shadowRoot, node.contentDocument, ...node.childNodes];
  return inner.filter(Boolean).map(wholeText).join("");
}

function rangeOf(node, from = 0, to = node.length) {
  const range = node.ownerDocument.createRange();
  range.setStart(node, from);
  range.setEnd(node, to);
  return range;
}

// One character of the visible text, counted without white space.
function letterAt(place) {
  const { texts, ends } = contents();
  const index = ends.findIndex((end) => end > place);
  const node = texts[index];
  const offset = [...node.data.matchAll(/\S/g)][place - (ends[index - 1] ?? 0)].index;
  const box = () => boxesOf(rangeOf(node, offset, offset + 1), node)[0] ?? boxesOf(rangeOf(node), node)[0];
  const point = () => {
    const letter = box();
    return letter && fitsIn(screen(), letter) && shows(node, centreOf(letter)) ? centreOf(letter) : null;
  };
  return { node, box, point };
}

// The targets that need least scrolling come first, and then those nearest to a point.
function nearest(targets, [x, y]) {
  const cost = (target) => {
    const box = target.box();
    if (!box) return Number.MAX_VALUE;
    const [left, top] = centreOf(box);
    return Math.hypot(left - x, top - y) + (target.point() ? 0 : 1e9);
  };
  const costed = targets.map((target) => [cost(target), target]);
  return costed.sort((a, b) => a[0] - b[0]).slice(0, MOST_PLACES).map(([, target]) => target);
}

// Each place where the quote stands, as its first letter, which knows its `last`.
function placesOf(quote) {
  const [{ text }, wanted, places] = [contents(), bare(quote), []];
  for (let at = text.indexOf(wanted); wanted && at >= 0 && places.length < 50; at = text.indexOf(wanted, at + 1)) {
    places.push({ ...letterAt(at), last: letterAt(at + wanted.length - 1) });
  }
  return places;
}

function hits(element, point) {
  const met = [...around(elementAt(point))];
  return met.find((e) => e === element || e.matches("a[href], area[href]")) === element;
}

// An inline link's own boxes leave out a picture or block inside it.
function areasOf(element) {
  if (element.localName === "area") {
    const name = CSS.escape(element.closest("map").name);
    return boxesOf(element.getRootNode().querySelector(`img[usemap="#${name}"]`), element);
  }
  const own = boxesOf(element, element);
  const inner = [...element.children].flatMap((child) => boxesOf(child, child));
  return [...own, ...inner.filter((box) => !own.some((outer) => fitsIn(outer, box)))];
}

function clickable(element) {
  function point() {
    for (const box of areasOf(element)) {
      const shown = overlap(box, screen());
      // A sliver at the edge of the screen can be clicked, but nobody would.
      if (!shown || shown.height < Math.min(box.height, innerHeight / 2) - 1) continue;
      const found = pointsIn(shown, element.localName === "area" ? 24 : 4).find((p) => hits(element, p));
      if (found) return found;
    }
    return null;
  }
  return { node: element, box: () => areasOf(element)[0], point };
}

function linksTo(href) {
  const anchors = (contents().byHref.get(href) ?? []).filter((a) => !a.element.hasAttribute("download"));
  return anchors.slice(0, 50).map(({ element, name }) => ({ ...clickable(element), name }));
}

// A plain click on such a link changes only its frame, so a visitor opens it in a new tab.
function staysInFrame(element) {
  const base = element.ownerDocument.querySelector("base[target]");
  const target = (element.getAttribute("target") ?? base?.target ?? "").toLowerCase();
  if (target === "_top" || target === "_blank") return false;
  if (target === "_parent") return viewOf(element).parent !== window;
  if (target === "" || target === "_self") return viewOf(element) !== window;
  return [...document.querySelectorAll("iframe, frame")].some((f) => f.name.toLowerCase() === target);
}
