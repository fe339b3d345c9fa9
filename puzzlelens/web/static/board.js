// A puzzle's drawing, whose spots can be tapped, or walked with the arrow keys.
// Only the spots of one mode are there at a time, so each can be as large as the grid allows.

import { drawing } from "./dom.js";

export const MODES = { cells: "Clues", border: "Borders", corner: "Corners" };

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDEWAYS_COST = 4;
const CELL = 40;

export function modeOf(spot) {
  const [kind] = JSON.parse(spot);
  return kind in MODES ? kind : "cells";
}

/** The drawing as one tab stop. `editor.open(spot, typed)` gets the spot, and the character that opened it, if any. */
export function board(svg, spots, mode, editor) {
  const root = drawing(svg);
  // Beneath the clues, a ring hides none of them.
  const rings = root.querySelector(".part-rings");
  if (rings) root.querySelector(".part-clues, .part-solution, .part-key, .part-lists")?.before(rings);
  for (const target of root.querySelectorAll(".target")) {
    if (modeOf(target.dataset.at) !== mode || !(spots[target.dataset.at]?.length > 1)) target.remove();
  }
  const targets = [...root.querySelectorAll(".target")];
  const rove = (stop) => targets.forEach((target) => target.setAttribute("tabindex", target === stop ? 0 : -1));
  for (const target of targets) {
    const spot = (target.dataset.key = target.dataset.at);
    const [name, first] = spots[spot];
    if (mode !== "cells") enlarge(target, mode);
    target.setAttribute("role", "button");
    target.setAttribute("aria-label", `${name}: ${first[2] || "empty"}`);
    target.addEventListener("focus", () => rove(target));
    target.addEventListener("click", () => editor.open(spot));
    target.addEventListener("keydown", (event) => {
      const { key } = event;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (key in WAYS) nearest(targets, target, WAYS[key])?.focus();
      else if (key === "Enter" || key === " ") editor.open(spot);
      else if (key === "Backspace" || key === "Delete") editor.open(spot, "");
      else if (key.length === 1) editor.open(spot, key);
      else return;
      event.preventDefault();
    });
  }
  rove(targets[0]);
  return root;
}

/** Highlights one spot, or none. */
export function choose(root, spot) {
  for (const target of root.querySelectorAll(".target")) target.classList.toggle("chosen", target.dataset.at === spot);
}

/** A border takes all that is nearer to it than to another, which is a diamond, and a corner a whole cell's worth. */
function enlarge(target, mode) {
  const [x, y] = centre(target);
  const side = mode === "border" ? CELL * Math.SQRT1_2 : CELL;
  const box = { x: x - side / 2, y: y - side / 2, width: side, height: side };
  for (const [name, value] of Object.entries(box)) target.setAttribute(name, value);
  if (mode === "border") target.setAttribute("transform", `rotate(45 ${x} ${y})`);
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
