// Text that has too little room. Pages break a word anywhere rather than scroll, so a width alone doesn't show it.

/** Each word on show that is broken across lines, or sticks out of its button, the screen or a box that clips it. */
export const crampedWords = (page) =>
  page.evaluate(() => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

    /** The boxes that hold an element's text, up to one that scrolls sideways. */
    function boundsOf(element) {
      if (!element) return [{ left: 0, right: innerWidth }];
      const { overflowX } = getComputedStyle(element);
      if (overflowX === "auto" && !element.matches("dialog, .sheet")) return [];
      const holds = overflowX !== "visible" || element.matches("button, .button");
      return [...(holds ? [element.getBoundingClientRect()] : []), ...boundsOf(element.parentElement)];
    }

    const found = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const parent = node.parentElement;
      if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
      // Content, names and codes are not the interface's words.
      if (parent.closest("[translate=no], [dir=auto], bdi, code, textarea")) continue;
      const bounds = boundsOf(parent);
      // Text for screen readers lies in a box of one pixel.
      if (bounds.some(({ height }) => height <= 1)) continue;
      for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const { left, right } = range.getBoundingClientRect();
        if (range.getClientRects().length > 1) found.push(`broken: ${word}`);
        else if (bounds.some((box) => left < box.left - 1 || right > box.right + 1))
          found.push(`cut: ${word}`);
      }
    }
    return found;
  });
