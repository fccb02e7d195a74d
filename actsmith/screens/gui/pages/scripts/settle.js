// Lets the page finish, scrolls it, and then stops it, so that its picture and its layout agree.
async (depth) => {
  const PATIENCE = 3000;
  const pause = (ms) => new Promise((done) => __page.later(done, ms));
  const frame = () => Promise.race([new Promise(requestAnimationFrame), pause(100)]);
  const rest = async () => {
    const pictures = [...document.images].map((image) => image.decode().catch(() => {}));
    await Promise.race([Promise.all([document.fonts.ready, ...pictures]), pause(PATIENCE)]);
    await __actsmith.settled(PATIENCE);
  };
  for (const image of document.images) image.loading = "eager";
  await rest();

  // The archive holds the size of a picture that its own screen chose, and perhaps no other.
  for (const image of document.querySelectorAll("img[srcset], picture > img")) {
    if (image.naturalWidth) continue;
    image.closest("picture")?.querySelectorAll("source").forEach((source) => source.remove());
    image.removeAttribute("srcset");
  }
  // Text in these cannot be read, and so could repeat a label unnoticed.
  for (const other of document.querySelectorAll("iframe, object, embed")) {
    const isSvg = other.contentDocument?.contentType === "image/svg+xml";
    const isRead = other.localName === "iframe" && other.contentDocument;
    if (!isSvg && !isRead) other.style.setProperty("visibility", "hidden", "important");
  }

  const reach = (element) => element.scrollHeight - element.clientHeight;
  const isPane = (element) =>
    element.clientWidth * element.clientHeight > (innerWidth * innerHeight) / 3 &&
    reach(element) > 0 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  const root = document.scrollingElement ?? document.documentElement;
  const pane = reach(root) > 0 ? root : [...document.querySelectorAll("*")].find(isPane);
  pane?.scrollTo({ top: Math.round(depth * reach(pane)), behavior: "instant" });
  await frame();
  await rest();

  const [timer, drawing] = [__page.later(() => {}), requestAnimationFrame(() => {})];
  for (let id = Math.max(0, timer - 10000); id <= timer; id++) clearTimeout(id);
  cancelAnimationFrame(drawing - 1);
  window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
  document.activeElement?.blur?.();
  for (const marquee of document.querySelectorAll("marquee")) marquee.stop();
  for (const animation of document.getAnimations()) {
    const ends = animation.playbackRate && isFinite(animation.effect.getComputedTiming().endTime);
    if (ends) animation.finish();
    else animation.cancel();
  }
};
