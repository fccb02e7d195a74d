// A content security policy stops what a page loads, but not where it goes. This sends links and
// navigations that scripts make up back to the server, which answers from the archive or says no.
(home) => {
  function local(address) {
    const url = URL.parse(address, document.baseURI);
    if (!url || !/^https?:$/.test(url.protocol) || url.origin === origin) return address;
    const root = url.origin === home ? "" : `/.archive/${url.protocol.slice(0, -1)}/${url.host}`;
    return origin + root + url.pathname + url.search + url.hash;
  }

  function mendLink(event) {
    const link = event.composedPath().find((node) => node.matches?.("a[href], area[href]"));
    const written = link?.getAttribute("href");
    if (link && local(written) !== written) link.setAttribute("href", local(written));
  }
  for (const kind of ["click", "auxclick", "contextmenu", "pointerover"]) addEventListener(kind, mendLink, true);

  const open = window.open.bind(window);
  window.open = (address, ...rest) => open(address && local(address), ...rest);
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) delete window[name];

  window.navigation?.addEventListener("navigate", (event) => {
    const address = local(event.destination.url);
    if (address === event.destination.url) return;
    event.preventDefault();
    setTimeout(() => location.assign(address));
  });
};
