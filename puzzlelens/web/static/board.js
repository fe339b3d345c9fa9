// A puzzle's drawing, whose spots can be tapped, or walked with the arrow keys.

import { drawing } from "./dom.js";

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDEWAYS_COST = 4;

/** The drawing as one tab stop. `open(spot, typed)` gets the spot's key, and the character that opened it, if any. */
export function board(svg, spots, current, open) {
  const root = drawing(svg);
  const targets = [...root.querySelectorAll(".target")];
  const rove = (stop) => targets.forEach((target) => target.setAttribute("tabindex", target === stop ? 0 : -1));
  for (const target of targets) {
    const [name, first] = spots[target.dataset.at];
    target.dataset.key = target.dataset.at;
    target.setAttribute("role", "button");
    target.setAttribute("aria-label", `${name}: ${first?.[2] || "empty"}`);
    target.addEventListener("focus", () => rove(target));
    target.addEventListener("click", () => open(target.dataset.at));
    target.addEventListener("keydown", (event) => {
      const { key } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (key in WAYS) nearest(targets, target, WAYS[key])?.focus();
      else if (key === "Enter" || key === " ") open(target.dataset.at);
      else if (key === "Backspace" || key === "Delete") open(target.dataset.at, "");
      else if (key.length === 1) open(target.dataset.at, key);
      else return;
      event.preventDefault();
    });
  }
  rove(targets.find((target) => target.dataset.at === current) ?? targets[0]);
  return root;
}

/** Highlights one spot, or none, and gives its element. */
export function choose(root, spot) {
  const targets = [...root.querySelectorAll(".target")];
  for (const target of targets) target.classList.toggle("chosen", target.dataset.at === spot);
  return targets.find((target) => target.dataset.at === spot);
}

function centre({ x, y, width, height }) {
  return [x.baseVal.value + width.baseVal.value / 2, y.baseVal.value + height.baseVal.value / 2];
}

function nearest(targets, from, [dx, dy]) {
  const [x0, y0] = centre(from);
  const steps = targets.map((target) => {
    const [x, y] = centre(target);
    const ahead = (x - x0) * dx + (y - y0) * dy;
    return { target, ahead, cost: ahead + SIDEWAYS_COST * Math.abs((x - x0) * dy - (y - y0) * dx) };
  });
  return steps.filter(({ ahead }) => ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.target;
}
