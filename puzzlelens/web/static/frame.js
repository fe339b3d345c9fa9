// A picture, turned, with four handles on it. Places are shares of the picture before the turn.

import { shape } from "./dom.js";

const SIDE = 1000;
const REACH = 60;
const KEY_STEP = 4;
const MARGIN = 0.25;
const LEAST_CROP = 0.04;
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** For each handle of a crop, which of left, top, right and bottom it moves. */
const CROP_SIDES = [[0, 1], [2, 1], [2, 3], [0, 3]]; // prettier-ignore

const within = (value, least, most) => Math.min(Math.max(value, least), most);

/** `set` has the `tool`, `turn`, `zoomed`, `crop` and `corners`. A move changes it, and then calls `keep`. */
export function frame(picture, set, keep) {
  const [width, height] = picture.size.map((length) => (SIDE * length) / Math.max(...picture.size));
  const places = () =>
    set.tool === "crop" ? CROP_SIDES.map((sides) => sides.map((side) => set.crop[side])) : set.corners;
  const [left, top, right, bottom] = set.zoomed && set.tool !== "whole" ? around(places()) : [0, 0, 1, 1];
  const shown = [(right - left) * width, (bottom - top) * height];
  const [across, down] = set.turn % 180 ? shown.toReversed() : shown;
  const scale = Math.max(across, down) / SIDE;
  const middle = `${(-(left + right) * width) / 2} ${(-(top + bottom) * height) / 2}`;
  const outline = shape("path", { class: "outline" });
  const handles = set.tool === "whole" ? [] : [0, 1, 2, 3].map(handle);
  const turned = shape(
    "g",
    {
      transform: `translate(${across / 2} ${down / 2}) rotate(${set.turn ?? 0}) translate(${middle})`,
    },
    shape("image", { href: picture.url, width, height }),
    handles.length > 0 && outline,
    handles,
  );

  function draw() {
    const points = places().map(([x, y]) => `${x * width} ${y * height}`);
    outline.setAttribute("d", `M0 0H${width}V${height}H0Z M${points.join(" ")}Z`);
    handles.forEach((each, index) => each.setAttribute("transform", `translate(${points[index]}) scale(${scale})`));
  }

  /** Moves a handle by so many pixels of the screen. */
  function move(index, from, dx, dy) {
    const { a, b, c, d } = turned.getScreenCTM().inverse();
    const place = [from[0] + (a * dx + c * dy) / width, from[1] + (b * dx + d * dy) / height].map((share) =>
      within(share, 0, 1),
    );
    if (set.tool === "corners") set.corners = set.corners.map((corner, at) => (at === index ? place : corner));
    else {
      CROP_SIDES[index].forEach((side, axis) => {
        const facing = set.crop[(side + 2) % 4];
        set.crop[side] =
          side < 2 ? Math.min(place[axis], facing - LEAST_CROP) : Math.max(place[axis], facing + LEAST_CROP);
      });
    }
    draw();
  }

  function handle(index) {
    let grip = null;
    const onpointerdown = (event) => {
      grip = { from: places()[index], x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    };
    const onpointermove = (event) => grip && move(index, grip.from, event.clientX - grip.x, event.clientY - grip.y);
    const onlostpointercapture = () => {
      grip = null;
      keep({});
    };
    const onkeydown = (event) => {
      if (!(event.key in WAYS)) return;
      event.preventDefault();
      move(index, places()[index], ...WAYS[event.key].map((step) => step * KEY_STEP));
      keep({});
    };
    const listeners = { onpointerdown, onpointermove, onlostpointercapture, onkeydown };
    const words = { class: "handle", tabindex: 0, role: "button", "aria-label": `Handle ${index + 1}` };
    return shape("g", { ...words, ...listeners }, shape("circle", { r: REACH }), shape("circle", { r: REACH / 10 }));
  }

  draw();
  const rim = REACH * scale;
  const viewBox = [-rim, -rim, across + 2 * rim, down + 2 * rim].join(" ");
  return shape("svg", { viewBox, class: set.tool, role: "group", "aria-label": "The picture" }, turned);
}

/** The left, top, right and bottom of some places, with a margin that is a share of their extent. */
export function around(places) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const lengths = places.map((place) => place[axis]);
    const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
    const margin = Math.max(MARGIN * (most - least), LEAST_CROP);
    return [Math.max(least - margin, 0), Math.min(most + margin, 1)];
  });
  return [left, top, right, bottom];
}
