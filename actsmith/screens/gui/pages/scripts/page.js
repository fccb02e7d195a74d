// Lists the controls and all other text in the viewport, and says which control a click reached.
(settings, { hit }) => {
  const sight = __page.sight();
  const { area, closest, edgesOf, holds, inView, isUncovered, linesOf, parentOf, probesOf, union } = sight;
  const ROLES = new Map(Object.entries({
    button: "button", checkbox: "checkbox", combobox: "dropdown", link: "link", menuitem: "item",
    option: "option", radio: "radio", searchbox: "field", switch: "switch", tab: "tab", textbox: "field",
  }));
  const INPUTS = [
    [/^(?:button|submit|reset|image)$/, "button"], [/^checkbox$/, "checkbox"], [/^radio$/, "radio"],
    [/^(?:text|search|email|url|tel|number|password)$/, "field"],
  ];
  const TAGS = { button: "button", select: "dropdown", summary: "item", textarea: "field" };
  // These fonts draw a picture for a word or a private character.
  const ICON_FONT = /icon|material symbols|awesome|glyph/i;
  const LARGEST_ICON = 96;
  // The browser rounds a point, and then tests the pixel to its right and below.
  const RIM = [1, 1, -1.6, -1.6];
  const style = (element, pseudo) => getComputedStyle(element, pseudo);
  const squeeze = (text) => text.replace(/[\u00ad\u200b\ue000-\uf8ff]/g, "").replace(/\s+/g, " ").trim().toWellFormed();
  const boxOf = (element) => edgesOf(element.getBoundingClientRect(), element.ownerDocument);
  const isDrawn = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const blockOf = (node) => closest(node, (element) => !/^(?:inline|contents)/.test(style(element).display));

  function roleOf(element) {
    const tag = element.localName;
    if (tag === "input") return INPUTS.find(([types]) => types.test(element.type))?.[1];
    if (tag === "select" && (element.multiple || element.size > 1)) return undefined;
    const isLink = tag === "a" && element.hasAttribute("href");
    return ROLES.get(element.getAttribute("role")) ?? (isLink ? "link" : TAGS[tag]);
  }

  function cased(text, element) {
    const transform = style(element).textTransform;
    if (transform === "capitalize") return text.replace(/(?<=^|\s)\p{Ll}/gu, (first) => first.toUpperCase());
    return transform === "uppercase" ? text.toUpperCase() : transform === "lowercase" ? text.toLowerCase() : text;
  }

  // What a form control draws by itself.
  function faceOf(element) {
    if (element.localName === "select") return element.selectedOptions[0]?.label ?? "";
    if (!element.matches("input, textarea") || /^(?:checkbox|radio|image|hidden|range|color|file)$/.test(element.type)) return "";
    return (element.type !== "password" && element.value) || element.placeholder;
  }

  const everything = [];
  (function list(root) {
    for (const element of root?.querySelectorAll("*") ?? []) {
      everything.push(element);
      list(element.shadowRoot ?? element.contentDocument);
    }
  })(document);

  // A control and its caption both lead to the control, as a click on either does.
  const reached = new Map();
  const controls = [];
  for (const element of everything) {
    const role = roleOf(element);
    if (!role || !isDrawn(element) || ![element, ...element.children].map(boxOf).some(inView)) continue;
    const captions = role === "button" ? [] : [...(element.labels ?? [])].filter(isDrawn);
    const control = { id: `control${controls.length}`, element, role, captions, nodes: [] };
    controls.push(control);
    for (const part of [element, ...captions]) reached.set(part, control);
  }
  const controlAt = (node) => reached.get(closest(node, (element) => reached.has(element)));

  const runs = [];
  for (const node of __page.parts().texts) {
    const parent = parentOf(node);
    if (!linesOf(node).some(inView) || ICON_FONT.test(style(parent).fontFamily.split(",")[0])) continue;
    const [control, block, last] = [controlAt(node), blockOf(node), runs.at(-1)];
    if (control) {
      if (!control.nodes.length) runs.push(control);
      control.nodes.push(node);
    } else if (last?.block === block) last.nodes.push(node);
    else runs.push({ block, nodes: [node] });
  }

  // Pieces that touch on the screen are one word, whatever the markup between them.
  function textOf(nodes) {
    const pieces = nodes.map((node, at) => {
      const [before, line] = [at && linesOf(nodes[at - 1]).at(-1), linesOf(node)[0]];
      const touches = before && Math.abs(line[0] - before[2]) < 1.5 && line[1] < before[3];
      return (touches ? "" : " ") + cased(node.data, parentOf(node));
    });
    return squeeze(pieces.join(""));
  }

  function readText(run) {
    run.text = textOf(run.nodes);
    run.ink = union(run.nodes.flatMap(linesOf));
    run.size = Math.min(...run.nodes.slice(0, 100).map((node) => parseFloat(style(parentOf(node)).fontSize)));
    run.marks = run.nodes.flatMap((node) => linesOf(node).map((line) => [parentOf(node), line]));
  }

  function readFace(run, element) {
    const own = style(element);
    const [left, top, right, bottom] = boxOf(element);
    run.text = squeeze(cased(faceOf(element), element));
    run.size = run.text ? parseFloat(own.fontSize) : 0;
    run.ink = [left + 3, top + 3, right - 3, bottom - 3];
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${own.fontWeight} ${own.fontSize} ${own.fontFamily}`;
    const room = element.clientWidth - parseFloat(own.paddingLeft) - parseFloat(own.paddingRight);
    run.marks = pen.measureText(run.text).width <= room + 1 ? [[element, run.ink]] : [];
    return run;
  }

  function readIcon(control) {
    const { element } = control;
    const parts = [element, ...element.querySelectorAll("*")];
    const picture = parts.find((part) => part.matches("img, svg, input") && isDrawn(part)) ?? element;
    const layers = parts.slice(0, 4).flatMap((part) => [undefined, "::before", "::after"].map((at) => style(part, at)));
    const names = [element.ariaLabel, element.title, picture.alt, picture.ariaLabel, picture.querySelector("title")?.textContent];
    const [left, top, right, bottom] = (control.ink = control.text ? control.ink : boxOf(picture));
    const lostFont = [...document.fonts].some(
      (face) => face.status === "error" && layers.some((layer) => layer.fontFamily.includes(face.family)),
    );
    const isLost = (picture.localName === "img" && !picture.naturalWidth) || (picture === element && lostFont);
    const isGlyph = layers.some((layer) => /^"./.test(layer.content) || layer.backgroundImage !== "none" || layer.maskImage !== "none");
    const isPicture = picture !== element || element.type === "image" || isGlyph || element.innerText?.trim();
    control.name = squeeze(names.find(Boolean) ?? element.textContent);
    control.look = picture.currentSrc || (picture.localName === "svg" && picture.innerHTML) ||
      element.textContent + layers.map((layer) => layer.content + layer.backgroundImage + layer.backgroundPosition + layer.maskImage).join();
    control.marks = isLost || !isPicture || Math.max(right - left, bottom - top) > LARGEST_ICON ? [] : [[element, control.ink]];
    Object.assign(control, { role: "icon", text: "", size: 0 });
  }

  function patchesOf(control) {
    const { element, captions } = control;
    const shown = [element, ...captions, ...element.querySelectorAll(":scope > *")].flatMap((part) =>
      [...part.getClientRects()].map((rect) => {
        const given = ["TopLeft", "TopRight", "BottomLeft", "BottomRight"].map((at) => style(part)[`border${at}Radius`]);
        const radii = given.map((each) => parseFloat(each) * (each.includes("%") ? Math.max(rect.width, rect.height) / 100 : 1));
        return { edges: edgesOf(rect), radius: Math.min(Math.max(...radii), rect.width / 2, rect.height / 2) };
      }));
    const within = ({ edges: a }, { edges: b }) => a[0] > b[0] - 3 && a[1] > b[1] - 3 && a[2] < b[2] + 3 && a[3] < b[3] + 3;
    const patches = shown
      .filter(({ edges: [left, top, right, bottom] }) => Math.min(right - left, bottom - top) > 4)
      .sort((a, b) => area(b.edges) - area(a.edges))
      .filter((patch, at, all) => !all.slice(0, at).some((larger) => within(patch, larger)))
      .map(({ edges, radius }) => ({ edges: edges.map((edge, side) => edge + RIM[side]), radius }));
    const takesClicks = ({ edges, radius }) =>
      probesOf(edges, 0.3 * radius, 0.3 * radius).every((point) => controlAt(hit(...point)) === control);
    control.patches = patches.slice(0, 4);
    return patches.length > 0 && patches.length <= 4 && patches.every(takesClicks);
  }

  const labels = runs.filter((run) => !run.element);
  runs.forEach(readText);
  for (const control of controls) {
    const { element, nodes, captions } = control;
    control.captioned = captions.length > 0 && nodes.length > 0;
    if (!nodes.length) readFace(control, element);
    else if (faceOf(element)) labels.push(readFace({}, element));
    const isWordless = !/[\p{L}\p{N}]/u.test(control.text) && control.text.length < 3;
    if (isWordless && /^(?:link|button|item|tab)$/.test(control.role)) readIcon(control);
    const isOneLabel = nodes.every((node) => blockOf(node) === blockOf(nodes[0]));
    const isLive = !element.matches(":disabled, [aria-disabled=true]") && element.ownerDocument === document;
    control.usable = isOneLabel && isLive && patchesOf(control);
  }
  __page.owners(controls, runs, sight);
  sight.seeingEveryLayer(() => {
    for (const run of [...controls, ...labels]) {
      const mayBeNamed = run.text.length < 200 && run.marks.length > 0;
      run.clear = mayBeNamed && run.marks.every(([element, edges]) => area(edges) > 0 && isUncovered(element, edges));
    }
  });

  const failed = [...document.images].filter((image) => !image.naturalWidth && image.currentSrc && isDrawn(image));
  for (const image of failed.filter((each) => inView(boxOf(each)))) {
    labels.push({ text: squeeze(image.alt), ink: boxOf(image), size: 0, clear: false });
  }
  const brief = ({ text, ink, size, clear }) => ({ text, ink, size, clear });
  const full = (control) => {
    const { id, role, patches = [], name = "", look = "", usable, captioned, of = "" } = control;
    return { ...brief(control), id, role, patches, name, look: look.toWellFormed(), usable, captioned, of };
  };
  let pressed = null;
  __page.onClick = (path) => (pressed = controlAt(path[0])?.id ?? null);
  return {
    layout: {
      controls: controls.map(full),
      labels: labels.filter((label) => label.text).map(brief),
      broken: failed.reduce((sum, image) => sum + inView(boxOf(image)), 0) / (innerWidth * innerHeight),
    },
    state: () => ({ pressed }),
    reset: () => (pressed = null),
  };
};
