// The ways in: camera, file, drop, paste, typed text, and an empty grid.

import * as api from "./api.js";
import { ask, button, element, filePicker, form, labelled } from "./dom.js";
import { chooseGenre, genreButton } from "./genres.js";
import * as library from "./library.js";

let chosen = { genre: "", variants: [] };
let typedText = "";

export function intake() {
  const camera = { id: "camera", accept: "image/*", capture: "environment" };
  const pickers = [
    filePicker("Take a photo", submit, camera, { class: "primary" }),
    filePicker("Choose a PDF or picture", submit, { id: "file", multiple: true }),
  ];
  const genre = genreButton(chosen, (choice) => (chosen = choice), "Work it out");
  return element(
    "section",
    { class: "card intake", "aria-label": "Give a puzzle" },
    element("div", { class: "actions ways" }, pickers),
    element("p", { class: "quiet" }, "Or drop a file, or paste a screenshot, anywhere on this page."),
    element(
      "div",
      { class: "columns" },
      labelled("Link or transcription", textForm()),
      labelled("Genre, where no heading gives it", genre),
    ),
    element("div", { class: "actions" }, button("Start from an empty grid", startEmpty)),
  );
}

export function acceptDropsAndPastes() {
  const isTyping = (event) => event.target.closest?.("input, textarea");
  const receive = (event, transfer) => {
    if (!transfer.files.length && isTyping(event)) return;
    event.preventDefault();
    if (transfer.files.length) submit([...transfer.files]);
    else submitText(transfer.getData("text/plain"));
  };
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  for (const name of ["dragleave", "drop"]) {
    document.addEventListener(name, () => document.body.classList.remove("dragging"));
  }
}

function submit(files, query = chosen) {
  const added = library.add(files, { ...query });
  location.hash = added.length === 1 ? `#/${added[0].id}` : "#/";
}

function submitText(text) {
  if (text.trim()) submit([new File([text], /^\s*https?:/.test(text) ? "Link" : "Text")]);
}

function textForm() {
  const oninput = () => {
    typedText = box.value;
    box.rows = Math.min(box.value.split("\n").length, 14);
  };
  const onkeydown = (event) => {
    const isLink = /^https?:\S+$/.test(box.value.trim());
    if (event.key !== "Enter" || !(isLink || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    box.form.requestSubmit();
  };
  const plain = { spellcheck: "false", autocapitalize: "off", wrap: "off", oninput, onkeydown };
  const words = { "aria-label": "Link or transcription", placeholder: "puzz.link, Penpa+ or text" };
  const box = element("textarea", { id: "text", ...plain, ...words }, typedText);
  oninput();
  return form(() => submitText(box.value), box, element("button", {}, "Solve"));
}

async function startEmpty() {
  const choice = await chooseGenre(chosen);
  if (!choice) return;
  const { one_row: oneRow } = (await api.setup()).catalogue[choice.genre];
  const [rows, cols] = oneRow ? [1, 1] : ((await askSize()) ?? []);
  if (rows) submit([new File([JSON.stringify({ ...choice, rows, cols })], "Empty grid")], {});
}

function askSize() {
  const side = (label) =>
    element("input", { type: "number", min: 2, max: 100, value: 6, required: true, "aria-label": label });
  const [rows, cols] = [side("Rows"), side("Columns")];
  const start = element("button", { class: "primary" }, "Start");
  return ask("The grid's size", (close) =>
    form(() => close([+rows.value, +cols.value]), labelled("Rows", rows), labelled("Columns", cols), start),
  );
}
