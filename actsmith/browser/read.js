// Waits for the page, then reads it, in one round trip. Null means that it is still busy.
async (walk, patience, anyway) => {
  const state = window.__actsmith;
  let settled = await state.settled(patience);
  // Screenshots from the archive scroll, so they need the images below the fold.
  const lazy = document.querySelectorAll('img[loading="lazy"], iframe[loading="lazy"]');
  for (const element of lazy) element.loading = "eager";
  if (lazy.length) settled = false;

  const refresh = document.querySelector('meta[http-equiv="refresh" i]')?.content ?? "";
  const target = /^\s*[01](?:\.\d*)?\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(refresh)?.[1];
  const leaving = state.leaving ?? (target && URL.parse(target, document.baseURI)?.href) ?? null;
  if (!settled && !anyway) return null;

  const [{ loadEventStart }] = performance.getEntriesByType("navigation");
  return JSON.stringify({
    view: walk(),
    leaving,
    loaded_at: (performance.timeOrigin + loadEventStart) / 1000,
    resources: performance.getEntriesByType("resource").map((entry) => entry.name),
  });
};
