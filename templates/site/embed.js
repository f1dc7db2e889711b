// Puts a game in a frame that fits it: <script src=".../embed.js" data-game="word" async></script>
(() => {
  // In pixels: the heights of screen for which a board is laid out, and the least room for a dialog.
  const [SHORTEST, TALLEST, LEAST_ROOM] = [560, 720, 320];
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { game = "", date = "", title } = script.dataset;
  const path = [game, game && date].filter(Boolean).map((part) => encodeURIComponent(part) + "/");
  const address = new URL("./" + path.join(""), script.src);
  /** @param {number} least @param {number} value @param {number} most */
  const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

  // A phone's address bar changes the window's height on every scroll, so the board follows only its width.
  let [width, screen] = [innerWidth, clamp(SHORTEST, innerHeight, TALLEST)];

  const frame = document.createElement("iframe");
  frame.src = address.href;
  frame.title = title || game || address.host;
  frame.className = "almanac";
  // Not every browser tells a page who frames it, and a name outlasts the links followed inside.
  frame.name = location.origin;
  frame.allow = "clipboard-write; web-share";
  frame.referrerPolicy = "strict-origin";
  frame.style.cssText = `display: block; box-sizing: content-box; width: 100%; height: ${screen}px; border: 0`;

  // Until the site's page has spoken, the frame may hold another origin's, for which a message is an error.
  let isListening = false;

  function tellView() {
    if (!isListening) return;
    if (innerWidth !== width) [width, screen] = [innerWidth, clamp(SHORTEST, innerHeight, TALLEST)];
    const { top, bottom, height } = frame.getBoundingClientRect();
    const above = clamp(0, -top, height - LEAST_ROOM);
    const below = clamp(0, bottom - innerHeight, height - LEAST_ROOM - above);
    frame.contentWindow?.postMessage(
      { type: "almanac:view", detail: { screen, above, below } },
      address.origin,
    );
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== address.origin || !/^almanac:/.test(data?.type)) return;
    if (data.type === "almanac:height") frame.style.height = Number(data.detail.height) + "px";
    isListening = true;
    tellView();
    frame.dispatchEvent(new CustomEvent(data.type, { detail: data.detail, bubbles: true }));
  });
  // Capturing hears any scrolling box that holds the frame too.
  addEventListener("scroll", tellView, { capture: true, passive: true });
  addEventListener("resize", tellView);

  script.after(frame);
})();
