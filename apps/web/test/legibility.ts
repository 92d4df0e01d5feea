/** Runs in the page, so it can use nothing from outside itself. Lists every text that cannot be read whole. */
export function illegibleText() {
  const LEAST_SIZE = 12;
  const LONGEST_UNBROKEN_WORD = 12;
  const SLACK = 1;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const quote = (node) =>
    `"${node.data.trim().slice(0, 40)}" in .${node.parentElement.closest("[class]")?.className}`;

  function rectsOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }
  // A line's box is taller than its letters, and may share that margin with the next line.
  const inkOf = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 5,
    bottom: bottom - height / 5,
  });
  const fitsAcross = (ink, box) => ink.left >= box.left - SLACK && ink.right <= box.right + SLACK;
  const fitsDown = (ink, box) => ink.top >= box.top - SLACK && ink.bottom <= box.bottom + SLACK;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const known = new Map([[root.parentElement, []]]);
  /** The boxes around an element that are painted or cut their content off, innermost first. */
  function framesOf(element) {
    if (known.has(element)) return known.get(element);
    const { overflowY, backgroundColor } = getComputedStyle(element);
    const painted = backgroundColor !== "rgba(0, 0, 0, 0)";
    const scrolls = overflowY === "auto" || overflowY === "scroll";
    const frames = [...framesOf(element.parentElement)];
    if (painted || overflowY !== "visible") {
      frames.unshift({
        element,
        painted,
        scrolls,
        pans: element.matches(".viewport"),
        box: element.getBoundingClientRect(),
        pieces: [...element.getClientRects()],
      });
    }
    known.set(element, frames);
    return frames;
  }

  /** A list scrolls away under the row that sticks to the bottom of its frame. */
  function sightOf({ element, box }, node) {
    const row = element.querySelector(":scope > .minor-choices");
    return row && !row.contains(node) ? { top: box.top, bottom: row.getBoundingClientRect().top } : box;
  }

  /** Checks a text against its frames. Gives the lines that are not scrolled away, and the plate behind them. */
  function place(node, words) {
    let inks = words.map(inkOf);
    let plate = null;
    for (const frame of framesOf(node.parentElement)) {
      const { box, painted, scrolls, pans } = frame;
      // A map is larger than its frame both ways, so only what is wholly in sight is judged.
      if (pans) {
        const isInSight = (rect) => fitsAcross(rect, box) && fitsDown(rect, box);
        if (!inks.every(isInSight) || (plate && !isInSight(plate.box)))
          return { node, inks: [], plate: null };
      }
      if (!inks.every((ink) => fitsAcross(ink, box) && (scrolls || fitsDown(ink, box)))) {
        faults.add(`${quote(node)} does not fit`);
      }
      const sight = scrolls && sightOf(frame, node);
      if (sight) inks = inks.filter((ink) => fitsDown(ink, sight));
      if (sight && plate && !fitsDown(plate.box, sight)) plate = null;
      if (painted) plate ??= frame;
    }
    return { node, inks, plate };
  }

  function checkType(node, lines) {
    const { parentElement } = node;
    const block = parentElement.closest("div, p, li, body");
    const scale = block.offsetWidth > 0 ? block.getBoundingClientRect().width / block.offsetWidth : 1;
    const size = Number.parseFloat(getComputedStyle(parentElement).fontSize) * scale;
    if (Math.round(size * 2) / 2 < LEAST_SIZE) faults.add(`${quote(node)} is too small`);
    if (lines.length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      if (word.length <= LONGEST_UNBROKEN_WORD && rectsOf(node, index, index + word.length).length > 1) {
        faults.add(`${quote(node)} is broken inside a word`);
      }
    }
  }

  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { parentElement, data } = node;
    const shown =
      parentElement.checkVisibility({ visibilityProperty: true }) && !parentElement.closest(".unseen");
    const lines = shown && data.trim() !== "" ? rectsOf(node, data.search(/\S/), data.trimEnd().length) : [];
    if (lines.length === 0) continue;
    checkType(node, lines);
    // Kept spaces hang over the end of a wrapped line, so there only the words count.
    const words = lines.length > 1 && [...data.matchAll(/\S+/g)];
    texts.push(
      place(
        node,
        words ? words.flatMap(({ 0: word, index }) => rectsOf(node, index, index + word.length)) : lines,
      ),
    );
  }

  const inView = texts.filter(({ inks }) => inks.length > 0);
  for (const under of inView) {
    for (const over of inView) {
      if (over === under) continue;
      const cover = over.plate && !over.plate.element.contains(under.node) ? over.plate.pieces : over.inks;
      if (under.inks.some((ink) => cover.some((box) => meet(ink, box)))) {
        faults.add(`${quote(under.node)} meets ${quote(over.node)}`);
      }
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
