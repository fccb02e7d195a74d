// The button that closes a consent banner or another dialog that lies over the page.

const LONGEST_NOTICE = 4000; // Characters. A fixed layer with more is the page itself.
const BUTTONS = "button, a, [role=button], [onclick], input[type=button], input[type=submit]";
const pressed = new WeakSet();
const phrase = (choices) => new RegExp(choices.join("|"), "iu");
const isDialog = (element) => element.matches("dialog, [role$=dialog], [aria-modal=true]");
const floats = (element) => isDialog(element) || getComputedStyle(element).position === "fixed";

function* within(root) {
  for (const element of [root, ...root.querySelectorAll("*")]) {
    if (element.nodeType === Node.ELEMENT_NODE) yield element;
    if (element.shadowRoot) yield* within(element.shadowRoot);
  }
}

function isNotice(layer) {
  const text = wholeText(layer).replace(/\s+/g, " ");
  return within(layer).some(isDialog) || (text.length < LONGEST_NOTICE && phrase(words.subjects).test(text));
}

// The archive holds no answer to a submitted form, or to a link that records a choice.
function leavesPage(button) {
  const submits = button.type === "submit" && button.form?.getAttribute("action");
  return submits || (button.localName === "a" && /^(?!#|javascript:)./.test(button.getAttribute("href") ?? ""));
}

function buttonIn(layers) {
  const buttons = layers.filter(isNotice).flatMap((layer) => [...within(layer)])
    .filter((element) => element.matches(BUTTONS) && !pressed.has(element) && !leavesPage(element));
  for (const choices of words.buttons) {
    for (const button of buttons) {
      const text = (button.ariaLabel || button.innerText || button.value || "").replace(/\s+/g, " ").trim();
      const point = text.length < 60 && phrase(choices).test(text) && clickable(button).point();
      if (point) return pressed.add(button), { action: "dismiss", point, text };
    }
  }
  return null;
}

function dialogButton() {
  const edges = [0.1, 0.5, 0.9].flatMap((x) => [[innerWidth * x, 12], [innerWidth * x, innerHeight - 30]]);
  const layerAt = (point) => [...around(elementAt(point))].findLast(floats);
  return buttonIn([...new Set([...pointsIn(screen(), 4), ...edges].map(layerAt))].filter(Boolean));
}
