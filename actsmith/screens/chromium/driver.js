// Replays mouse traces inside a page, by the browser's own hit test.
// `install` sets a scene up, and returns its `layout`, `state()` and `reset()`.
(install, settings) => {
  const MOVES = 4;

  const hit = (x, y) => {
    let found = document.elementFromPoint(x, y);
    for (let inner; (inner = found?.shadowRoot?.elementFromPoint(x, y)) && inner !== found; ) {
      found = inner;
    }
    return found;
  };

  const fire = (target, type, [clientX, clientY], more = {}) => {
    const Kind = type.startsWith("pointer") ? PointerEvent : MouseEvent;
    const common = { bubbles: true, cancelable: true, composed: true, view: window };
    const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true };
    return target.dispatchEvent(new Kind(type, { ...common, ...pointer, clientX, clientY, ...more }));
  };

  // Once a button is down, the page gets the mouse's events even from outside the viewport.
  const mouse = (phase, point, more) => {
    const target = hit(...point) ?? document.documentElement;
    fire(target, `pointer${phase}`, point, more);
    fire(target, `mouse${phase}`, point, more);
    return target;
  };

  const stroke = (points, button, detail) => {
    const buttons = button === 2 ? 2 : 1;
    const pressed = mouse("down", points[0], { button, buttons, detail });
    points.slice(1).forEach(([x, y], leg) => {
      const [x0, y0] = points[leg];
      for (let step = 1; step <= MOVES; step++) {
        mouse("move", [x0 + ((x - x0) * step) / MOVES, y0 + ((y - y0) * step) / MOVES], { buttons });
      }
    });
    let both = mouse("up", points.at(-1), { button, detail });
    while (both && !both.contains(pressed)) both = both.parentNode ?? both.host;
    if (both) fire(both, button === 2 ? "contextmenu" : "click", points.at(-1), { button, detail });
    return both;
  };

  const gesture = ({ kind, points }) => {
    if (!hit(...points[0])) return;
    mouse("move", points[0]);
    stroke(points, kind === "right_click" ? 2 : 0, 1);
    const twice = kind === "double_click" && stroke(points, 0, 2);
    if (twice) fire(twice, "dblclick", points[0], { detail: 2 });
  };

  const scene = install(settings, { hit });
  const finish = () => {
    const state = JSON.stringify(scene.state());
    scene.reset();
    return state;
  };
  window.__scene = { finish, replay: (trace) => (trace.forEach(gesture), finish()) };
  return JSON.stringify({ layout: scene.layout, state: scene.state() });
};
