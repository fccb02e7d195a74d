// Keeps a page where it is: it opens no window and sends no form. If it tries to move on by
// itself, the address is noted, and the crawler decides whether to go there.
(() => {
  window.open = () => null;
  window.print = () => {};
  HTMLFormElement.prototype.submit = () => {};
  addEventListener("submit", (event) => event.preventDefault(), true);
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) delete window[name];
  performance.setResourceTimingBufferSize(2000);
  if (window !== top) return;
  navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    if (event.navigationType !== "reload" && event.downloadRequest === null) {
      window.__actsmith.leaving ??= event.destination.url;
    }
  });
})();
