// Runs before a page's own scripts, in every frame. No mouse event then reaches the page, so
// a replay changes nothing, and the page's random numbers are the same on every visit.
() => {
  const page = { onClick() {}, later: setTimeout.bind(window) };
  Object.defineProperty(window, "__page", { value: page });
  const phases = ["down", "up", "move", "over", "out", "enter", "leave"];
  const moves = phases.flatMap((phase) => [`mouse${phase}`, `pointer${phase}`]);
  for (const type of [...moves, "click", "dblclick", "auxclick", "contextmenu", "dragstart"]) {
    const swallow = (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (type === "click") page.onClick(event.composedPath());
    };
    addEventListener(type, swallow, true);
  }

  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  try {
    sessionStorage.clear();
  } catch {
    // A sandboxed frame has none.
  }
};
