// Where things are drawn in the viewport, and whether anything lies over them.
() => {
  const CLEAR = /^rgba\(.*, 0\)$/;
  const DRAWN = /^(?:img|svg|canvas|video|iframe|input|select|textarea|button)$/;
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const closest = (node, fits) => {
    while (node && !(node.nodeType === 1 && fits(node))) node = parentOf(node);
    return node;
  };
  const holds = (outer, node) => Boolean(closest(node, (element) => element === outer));

  function edgesOf({ left, top, right, bottom }, page = document) {
    for (let frame; page !== document && (frame = page.defaultView.frameElement); ) {
      const { x, y } = frame.getBoundingClientRect();
      [left, top, right, bottom] = [left + x, top + y, right + x, bottom + y];
      page = frame.ownerDocument;
    }
    return [left, top, right, bottom];
  }
  const area = ([left, top, right, bottom]) => Math.max(0, right - left) * Math.max(0, bottom - top);
  const inView = ([left, top, right, bottom]) =>
    area([Math.max(left, 0), Math.max(top, 0), Math.min(right, innerWidth), Math.min(bottom, innerHeight)]);
  const union = (all) => [0, 1, 2, 3].map((side) =>
    all.map((edges) => edges[side]).reduce((a, b) => (side < 2 ? Math.min : Math.max)(a, b)));

  function linesOf(text) {
    const range = text.ownerDocument.createRange();
    range.selectNodeContents(text);
    return [...range.getClientRects()].map((rect) => edgesOf(rect, text.ownerDocument)).filter(area);
  }

  // Points along the top, middle and bottom, near enough to each other to meet a small badge.
  function probesOf([left, top, right, bottom], dx, dy) {
    const steps = Math.min(12, Math.ceil((right - left) / 20));
    const xs = Array.from({ length: steps + 1 }, (_, n) => left + dx + ((right - left - 2 * dx) * n) / steps);
    return xs.flatMap((x) => [top + dy, (top + bottom) / 2, bottom - dy].map((y) => [x, y]));
  }

  const isFilled = (style) =>
    !CLEAR.test(style.backgroundColor) || style.backgroundImage !== "none" || style.backdropFilter !== "none";

  function paints(element, [x, y]) {
    if (!element.checkVisibility({ opacityProperty: true })) return false;
    const extras = ["::before", "::after"].map((at) => getComputedStyle(element, at));
    const layers = [getComputedStyle(element), ...extras.filter((style) => style.content !== "none")];
    if (DRAWN.test(element.localName) || layers.some(isFilled)) return true;
    const lines = [...element.childNodes].filter((child) => child.nodeType === 3).flatMap(linesOf);
    return lines.some(([left, top, right, bottom]) => left <= x && x < right && top <= y && y < bottom);
  }

  function isUncovered(element, edges) {
    if (element.ownerDocument !== document || inView(edges) < area(edges) - 1) return false;
    return probesOf(edges, 2, (edges[3] - edges[1]) / 4).every((point) => {
      const stack = element.getRootNode().elementsFromPoint(...point);
      const depth = stack.findIndex((layer) => holds(element, layer));
      return depth >= 0 && !stack.slice(0, depth).some((layer) => paints(layer, point));
    });
  }

  // A veil that lets clicks through still hides what is under it.
  function seeingEveryLayer(look) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("*, ::before, ::after { pointer-events: auto !important }");
    document.adoptedStyleSheets.push(sheet);
    look();
    document.adoptedStyleSheets.pop();
  }

  return { area, closest, edgesOf, holds, inView, isUncovered, linesOf, parentOf, probesOf, seeingEveryLayer, union };
};
