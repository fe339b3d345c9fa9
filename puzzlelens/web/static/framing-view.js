// Reading a picture again: as another genre, turned, cropped, or with the grid's size and corners given.

import { button, element, form, labelled, link, refill, remarks, select, toggle } from "./dom.js";
import { around, frame } from "./frame.js";
import { genreButton } from "./genres.js";

const TOOLS = {
  whole: ["Whole", "If the grid is not found, crop to it. If that fails too, mark its corners."],
  crop: ["Crop", "Drag the handles until only the puzzle and its clues are inside."],
  corners: ["Corners", "Drag a handle to each outer corner of the grid, and give its rows and columns."],
};
const MIDDLE = [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]]; // prettier-ignore

/** For one puzzle, or with none for a page of the upload. What is set here is kept, for another try. */
export function framingView(upload, puzzle) {
  const origin = puzzle?.card.origin;
  const back = puzzle?.href ?? `#/${upload.id}`;
  const { genre = "", variants = [] } = puzzle && !puzzle.card.guessed ? puzzle.card : upload.query;
  const set = ((puzzle ?? upload).notes.framing ??= {
    tool: "whole",
    turn: null,
    rows: "",
    cols: "",
    page: origin?.page ?? 1,
  });
  let choice = { genre: genre ?? "", variants };
  let picture;

  const keep = (changes) => {
    Object.assign(set, changes);
    if (puzzle) puzzle.note({});
    else upload.save();
    update();
  };
  const place = () => upload.placeOf(origin ?? set);
  const load = async () => {
    const wanted = JSON.stringify(place());
    picture = undefined;
    update();
    const event = await upload.picture(place());
    if (wanted !== JSON.stringify(place())) return;
    picture = event;
    if (picture.url) {
      set.file = picture.file;
      set.corners ??= origin?.corners.map(([x, y]) => [x / picture.size[0], y / picture.size[1]]) ?? MIDDLE;
      set.crop ??= around(set.corners);
    }
    update();
  };
  const submit = () => {
    const framing = {
      turn: set.turn,
      crop: set.tool === "crop" ? set.crop : null,
      corners: set.tool === "corners" ? set.corners.flat() : null,
      size: set.rows || set.cols ? [set.rows || set.cols, set.cols || set.rows] : null,
    };
    if (puzzle) puzzle.change({ read: { ...choice, ...framing, spot: set.tool === "whole" ? origin.spot : null } });
    else upload.readAgain({}, { ...choice, ...framing, ...place() });
    location.replace(back);
  };
  const number = (label, name, attributes, then = () => {}) => {
    const onchange = ({ target }) =>
      target.checkValidity() && (keep({ [name]: target.value && +target.value }), then());
    return labelled(
      label,
      element("input", { type: "number", "aria-label": label, value: set[name], onchange, ...attributes }),
    );
  };
  const turn = (caption, label, by) =>
    button(caption, () => keep({ turn: ((set.turn ?? 0) + by) % 360 }), { "aria-label": label });

  const [tools, stage, advice] = [
    element("div", { class: "choices" }),
    element("div", { class: "stage" }),
    element("p", { class: "quiet" }),
  ];
  const pager = number("Page", "page", { min: 1, required: true }, load);
  const members = element("div", { class: "stacked" });
  const openMember = (file) => {
    keep({ file, page: (pager.lastChild.value = 1) });
    load();
  };
  const sides = { min: 2, max: 100, placeholder: "Any" };
  const go = element("button", { class: "primary" }, "Read again");
  const settings = form(submit, number("Rows", "rows", sides), number("Columns", "cols", sides), go);
  const heading = element("div", { class: "title" }, element("h1", { tabindex: -1 }, "Read again"));
  heading.append(element("p", { class: "quiet" }, puzzle?.card.title ?? upload.name));
  const root = element(
    "div",
    { class: "stacked" },
    element(
      "header",
      { class: "bar" },
      link("‹", back, { "aria-label": "Back" }),
      heading,
      turn("↺", "Turn left", 270),
      turn("↻", "Turn right", 90),
    ),
    element(
      "div",
      { class: "card framing" },
      element("div", { class: "stacked" }, tools, stage, advice),
      element(
        "div",
        { class: "stacked" },
        members,
        pager,
        labelled(
          "Genre",
          genreButton(choice, (next) => (choice = next), "Work it out"),
        ),
        settings,
        puzzle?.card.edited && remarks("note", ["this replaces your corrections; Undo brings them back"]),
      ),
    ),
  );

  function update() {
    refill(tools, [set.tool, set.zoomed], () => [
      Object.entries(TOOLS).map(([tool, [name]]) => toggle(name, tool === set.tool, () => keep({ tool }))),
      set.tool !== "whole" && toggle("Zoom", Boolean(set.zoomed), () => keep({ zoomed: !set.zoomed })),
    ]);
    advice.textContent = TOOLS[set.tool][1];
    if (picture?.pages) pager.lastChild.max = picture.pages;
    pager.hidden = Boolean(puzzle) || !(pager.lastChild.max > 1);
    const files = (!puzzle && picture?.files) || [];
    refill(
      members,
      [picture],
      () =>
        files.length > 1 &&
        labelled(
          "File",
          select(
            "File",
            files.map((file) => [file, file]),
            set.file,
            openMember,
          ),
        ),
    );
    go.disabled = !picture?.url;
    refill(stage, [picture, set.tool, set.turn, set.zoomed], () => {
      if (!picture) return element("progress", { "aria-label": "Fetching the picture" });
      return picture.url ? frame(picture, set, keep) : [remarks("fault", [picture.message]), button("Try again", load)];
    });
  }
  load();
  return { element: root, update, title: "Read again" };
}
