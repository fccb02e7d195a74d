// One pass over what a visitor can see, through shadow roots and frames of the page's own origin.
// Returns the tree, HTML, text and links; or, if asked for parts, the visible nodes themselves.
(parts) => {
  const words = (text) => new Set(text.split(" "));
  const SKIPPED = words("script style noscript template head title desc defs datalist audio video");
  const KEPT = words(
    "a abbr address article aside b blockquote button caption cite code dd del details dfn " +
      "dialog div dl dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header i ins " +
      "kbd label legend li main mark nav ol p pre q s samp section small strong sub summary sup " +
      "table tbody td tfoot th thead time tr u ul var",
  );
  const ATTRIBUTES = words("id role lang colspan rowspan scope datetime");
  const ROLES = new Map(
    Object.entries({
      article: "article", aside: "complementary", blockquote: "blockquote", button: "button",
      caption: "caption", dd: "definition", details: "group", dialog: "dialog", dt: "term",
      fieldset: "group", figure: "figure", footer: "contentinfo", form: "form", h1: "heading",
      h2: "heading", h3: "heading", h4: "heading", h5: "heading", h6: "heading", header: "banner",
      hr: "separator", iframe: "iframe", img: "img", li: "listitem", main: "main", menu: "list",
      nav: "navigation", ol: "list", p: "paragraph", pre: "code", search: "search",
      select: "combobox", summary: "button", table: "table", td: "cell", textarea: "textbox",
      th: "columnheader", tr: "row", ul: "list",
    }),
  );
  const INPUT_ROLES = {
    button: "button", checkbox: "checkbox", image: "button", number: "spinbutton", radio: "radio",
    range: "slider", reset: "button", search: "searchbox", submit: "button",
  };
  const NAMED_BY_CONTENT = words("button cell columnheader heading link menuitem rowheader tab");
  const NO_ROLE = words("none presentation generic");
  const STATES = words("aria-checked aria-expanded aria-pressed aria-selected aria-disabled");
  const CLEAR = "rgba(0, 0, 0, 0)";
  const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

  const escape = (text) => text.replace(/[&<>"]/g, (sign) => ESCAPES[sign]);
  const squeeze = (text) => text.replace(/\s+/g, " ").trim();

  const html = [];
  const text = [];
  const links = new Map();
  const texts = [];
  const anchors = [];

  // What an element hands down to its children: `clip` is the area in which they can show,
  // `outer` that area for positioned ones, and `ground` the colour behind them, if it is known.
  function scopeOf(element, style, above) {
    if (style.opacity === "0") return null;
    const position = style.position;
    const floats = position === "absolute" || position === "fixed";
    let clip = position === "fixed" ? above.page : floats ? above.outer : above.clip;
    const overflow = style.overflow;
    const isRoot = element.localName === "html" || element.localName === "body";
    const inline = style.display === "inline";
    if (!isRoot && (!inline || position !== "static")) {
      const box = element.getBoundingClientRect();
      if (floats && /^rect\((?:[01]px,? ?){4}\)$/.test(style.clip)) return null;
      if (/^(?:inset\((?:[5-9]\d|100)%|circle\(0(?:px|%))/.test(style.clipPath)) return null;
      if (!box.width && !box.height && style.transform !== "none") return null;
      if (position === "fixed" && isPastScreen(box, element.ownerDocument.defaultView)) return null;
      const exposed = !isOutside(box, clip) && !(parseFloat(style.textIndent) < -500);
      if (!exposed || overflow !== "visible") clip = narrowed(clip, box, overflow);
      if (!exposed || clip.exact) clip = { ...clip, exact: true };
    }
    let ground = floats ? null : above.ground;
    const background = style.backgroundColor;
    if (background !== CLEAR) ground = background;
    return { page: above.page, clip, outer: position === "static" ? above.outer : clip, ground };
  }

  const isPastScreen = (box, view) => box.left >= view.innerWidth || box.top >= view.innerHeight;

  const isOutside = (box, clip) =>
    Math.min(box.right, clip.right) - Math.max(box.left, clip.left) < 1.5 ||
    Math.min(box.bottom, clip.bottom) - Math.max(box.top, clip.top) < 1.5;

  // Text that a visitor can scroll to counts as visible, unless its window has no size.
  function narrowed(clip, box, overflow) {
    const [x, y = x] = overflow.split(" ");
    const next = { ...clip, exact: true };
    const shut = isOutside(box, clip);
    for (const [mode, from, to] of [[x, "left", "right"], [y, "top", "bottom"]]) {
      if (mode === "visible") continue;
      const scrolls = !shut && (mode === "auto" || mode === "scroll");
      next[from] = scrolls ? -Infinity : Math.max(clip[from], box[from]);
      next[to] = scrolls ? Infinity : Math.min(clip[to], box[to]);
    }
    return next;
  }

  function showsText(element, style, scope) {
    if (style.visibility !== "visible" || parseFloat(style.fontSize) < 2) return false;
    const colour = style.color;
    if (colour !== scope.ground && !/^rgba\(.*, 0\)$/.test(colour)) return true;
    return hasBackdrop(element, style);
  }

  // White on white is hidden, but white on a picture, or on a layer that lies beneath it, is not.
  function hasBackdrop(element, own) {
    if (own.textShadow !== "none") return true;
    for (let at = element; at; at = at.parentElement) {
      const style = getComputedStyle(at);
      if (style.backgroundImage !== "none") return true;
      if (style.backgroundColor !== CLEAR) return false;
      if (style.position !== "static" && own.color.startsWith("rgb(")) return true;
    }
    return false;
  }

  function isCutOff(node, clip) {
    const range = node.ownerDocument.createRange();
    range.selectNodeContents(node);
    return isOutside(range.getBoundingClientRect(), clip);
  }

  function childrenOf(element, tag) {
    if (element.shadowRoot) return element.shadowRoot.childNodes;
    if (tag === "details" && !element.open) return element.querySelectorAll(":scope > summary");
    const assigned = tag === "slot" ? element.assignedNodes() : null;
    return assigned?.length ? assigned : element.childNodes;
  }

  function write(shown, parent, keepsLines) {
    const flowed = keepsLines ? shown : shown.replace(/\s+/g, " ");
    html.push(escape(flowed));
    text.push(flowed);
    addText(parent, flowed);
  }

  function addText({ children }, shown) {
    const last = children.length - 1;
    if (typeof children[last] === "string") children[last] += shown;
    else children.push(shown);
  }

  function visitChildren(element, tag, style, scope, parent) {
    let shows, keepsLines;
    for (const child of childrenOf(element, tag)) {
      if (child.nodeType === 1) visit(child, scope, parent);
      else if (child.nodeType !== 3) continue;
      else if (/\S/.test(child.data)) {
        shows ??= showsText(element, style, scope);
        keepsLines ??= child.data.includes("\n") ? style.whiteSpaceCollapse !== "collapse" : null;
        if (shows && !(scope.clip.exact && isCutOff(child, scope.clip))) {
          write(child.data, parent, keepsLines);
          texts.push(child);
        }
      } else write(child.data, parent, scope.pre);
    }
  }

  function visitDocument(page, parent) {
    if (!page?.documentElement) return;
    for (const animation of page.getAnimations()) {
      if (animation.playbackRate && isFinite(animation.effect.getComputedTiming().endTime)) {
        animation.finish(); // Text that is fading in is about to be visible.
      }
    }
    const view = page.defaultView;
    const rightToLeft = getComputedStyle(page.body ?? page.documentElement).direction === "rtl";
    const left = rightToLeft ? -page.documentElement.scrollWidth : -view.scrollX;
    const clip = { left, top: -view.scrollY, right: Infinity, bottom: Infinity };
    const scope = { page: clip, clip, outer: clip, ground: "rgb(255, 255, 255)" };
    visit(page.documentElement, scope, parent);
  }

  function roleOf(element, tag, href) {
    const given = element.getAttribute("role")?.trim().split(" ")[0];
    if (given) return NO_ROLE.has(given) ? null : given;
    if (href) return "link";
    if (tag === "input") return INPUT_ROLES[element.type] ?? "textbox";
    if (tag === "th" && element.parentElement?.querySelector(":scope > td")) return "rowheader";
    if (tag === "img" && element.getAttribute("alt") === "") return null;
    if (tag === "header" || tag === "footer") {
      if (element.closest("article, aside, main, nav, section")) return null;
    }
    return ROLES.get(tag);
  }

  function labelOf(element, tag) {
    const ids = element.getAttribute("aria-labelledby")?.split(" ") ?? [];
    const labels = ids.map((id) => element.getRootNode().getElementById(id)?.textContent ?? "");
    let label = labels.join(" ").trim() || element.getAttribute("aria-label");
    if (tag === "img") label ||= element.alt || element.title;
    if (element.labels && tag !== "button") {
      if (INPUT_ROLES[element.type] === "button") label ||= element.value || element.alt;
      label ||= element.labels[0]?.innerText || element.placeholder || element.title;
    }
    return squeeze(label ?? "");
  }

  function nodeOf(element, tag, role) {
    const node = { role, name: labelOf(element, tag), marks: "", children: [] };
    if (role === "heading") node.marks += ` [level=${element.ariaLevel ?? tag[1]}]`;
    if (element.checked === true) node.marks += " [checked]";
    if (element.disabled === true) node.marks += " [disabled]";
    for (const name of element.getAttributeNames()) {
      if (STATES.has(name) && element.getAttribute(name) === "true") {
        node.marks += ` [${name.slice(5)}]`;
      }
    }
    return node;
  }

  function addressOf(element) {
    const written = element.getAttribute("href");
    if (written === null) return null;
    return typeof element.href === "string" ? element.href : URL.parse(written, element.baseURI)?.href;
  }

  function attributesOf(element, tag, href) {
    let written = href ? ` href="${escape(href)}"` : "";
    if (tag === "a" && element.name && !element.id) written += ` id="${escape(element.name)}"`;
    for (const name of element.getAttributeNames()) {
      if (ATTRIBUTES.has(name)) written += ` ${name}="${escape(element.getAttribute(name))}"`;
    }
    return written;
  }

  function visitContent(element, tag, style, scope, node) {
    const visible = () => style.visibility === "visible";
    if (tag === "iframe" || tag === "frame") {
      const box = element.getBoundingClientRect();
      if (visible() && !isOutside(box, scope.clip)) visitDocument(element.contentDocument, node);
    } else if (tag === "img") {
      if (element.alt && visible()) html.push(`<img alt="${escape(element.alt)}">`);
      if (element.useMap) visitMap(element, node);
    } else if (tag === "select") {
      if (visible()) write(element.selectedOptions[0]?.label ?? "", node);
    } else if (tag === "input" || tag === "textarea") {
      if (/^(?:text|search|number|textarea)$/.test(element.type)) addText(node, element.value);
    } else if (tag !== "canvas" && tag !== "object" && style.contentVisibility !== "hidden") {
      visitChildren(element, tag, style, scope, node);
    }
  }

  function visitMap(image, parent) {
    const map = image.getRootNode().querySelector(`map[name="${CSS.escape(image.useMap.slice(1))}"]`);
    for (const area of map?.querySelectorAll("area[href]") ?? []) {
      parent.children.push({ role: "link", name: squeeze(area.alt), marks: "", children: [] });
      addLink(area, area.href, squeeze(area.alt));
    }
  }

  function addLink(element, href, name) {
    anchors.push({ element, href, name });
    const nofollow = /\bnofollow\b/i.test(element.getAttribute("rel") ?? "");
    const known = links.get(href);
    if (known) links.set(href, [href, known[1] || name, known[2] && nofollow]);
    else links.set(href, [href, name, nofollow]);
  }

  // A link with no text of its own, such as an icon, is visible if something of it takes up room.
  function takesRoom(element, style, clip) {
    if (style.visibility !== "visible") return false;
    const hasRoom = (part) => !isOutside(part.getBoundingClientRect(), clip);
    return hasRoom(element) || [...element.children].some(hasRoom);
  }

  function visit(element, above, parent) {
    const tag = element.localName;
    if (SKIPPED.has(tag)) return;
    const style = getComputedStyle(element);
    const display = style.display;
    if (display === "none") return;
    const scope = display === "contents" ? { ...above } : scopeOf(element, style, above);
    if (!scope) return;
    scope.pre = above.pre || tag === "pre";
    if (tag === "br") return void (html.push("<br>"), text.push("\n"), addText(parent, " "));

    const flows = /^(?:inline|contents|ruby|math)/.test(display) && !/frame$|^text$/.test(tag);
    const gap = !flows ? "\n" : display.startsWith("inline-") ? " " : "";
    const href = tag === "a" ? addressOf(element) : null;
    const role = roleOf(element, tag, href);
    const node = role ? nodeOf(element, tag, role) : parent;
    const attributes = element.hasAttributes() ? attributesOf(element, tag, href) : "";
    const written = KEPT.has(tag) ? tag : !flows ? "div" : attributes ? "span" : null;
    const spaced = gap && (flows || written !== "div" && /^(?:a|b|i|em|strong|label|code)$/.test(tag));
    const separate = () => {
      if (spaced) html.push(flows ? " " : "<br>");
      if (gap) (text.push(gap), addText(parent, " "));
    };

    separate();
    const start = text.length;
    const opening = written && html.push(`<${written}${attributes}>`) - 1;
    visitContent(element, tag, style, scope, node);
    if (written) html.push(`</${written}>`);
    if (role || href) {
      const leaf = href || !node.children.length;
      const hasText = leaf && text.slice(start).some((piece) => /\S/.test(piece));
      const shows = !leaf || hasText || takesRoom(element, style, scope.clip);
      if (shows && href) addLink(element, href, nameOf(element, role ? node : null, start));
      else if (href) html[opening] = `<a${attributesOf(element, tag, null)}>`;
      const decorative = element.ariaHidden === "true" && !element.querySelector("a, p");
      if (shows && role && !decorative) parent.children.push(node);
    }
    separate();
  }

  const contentOf = (node) =>
    typeof node === "string" ? node : node.name ? ` ${node.name} ` : node.children.map(contentOf).join("");

  function nameOf(element, node, start) {
    const content = squeeze(node ? contentOf(node) : text.slice(start).join(""));
    const name = content || squeeze(element.getAttribute("title") ?? "");
    if (node && !content) node.name = name;
    return name;
  }

  function print(node, indent, lines) {
    const children = [];
    for (const child of node.children) {
      const tidy = typeof child === "string" ? squeeze(child) : child;
      if (tidy) children.push(tidy);
    }
    let name = node.name;
    let only = children.length === 1 && typeof children[0] === "string" ? children.pop() : "";
    if (NAMED_BY_CONTENT.has(node.role)) {
      name ||= only || (node.role.length < 8 && node.role !== "cell" ? squeeze(contentOf(node)) : "");
      if (only === name) only = "";
    }
    const head = `${indent}- ${node.role}${name && ` ${JSON.stringify(name)}`}${node.marks}`;
    lines.push(head + (only ? `: ${only}` : children.length ? ":" : ""));
    for (const child of children) {
      if (typeof child === "string") lines.push(`${indent}  - text: ${child}`);
      else print(child, `${indent}  `, lines);
    }
    return lines;
  }

  const root = { role: "document", name: squeeze(document.title), marks: "", children: [] };
  visitDocument(document, root);
  if (parts) return { texts, anchors };

  const declared = document.querySelector('meta[http-equiv="content-language" i]')?.content;
  const top = document.documentElement;
  const lang = top?.lang || top?.getAttribute("xml:lang") || document.body?.lang || declared || "";
  return {
    lang: lang.trim(),
    title: root.name.toWellFormed(),
    tree: print(root, "", []).join("\n").toWellFormed(),
    html: html.join("").toWellFormed(),
    text: text.join("").split("\n").map(squeeze).filter(Boolean).join("\n").toWellFormed(),
    links: [...links.values()].map(([href, name, nofollow]) => [href, name.toWellFormed(), nofollow]),
  };
};
