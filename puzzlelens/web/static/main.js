// The ways in: camera, file, drop, paste and typed text.

import * as api from "./api.js";
import { Batch } from "./batch.js";
import { element } from "./dom.js";

const byId = (id) => document.getElementById(id);
const ready = api.setup();

async function submit(files) {
  const setup = await ready;
  const batches = files.map((file) => new Batch(file, byId("genre").value, setup));
  byId("batches").prepend(...batches.map((batch) => batch.element));
  batches[0]?.element.scrollIntoView({ block: "nearest" });
  // One after another, so that many files do not fill the server's queue.
  for (const batch of batches) await batch.read();
}

function submitText(text) {
  if (text.trim()) submit([new File([text], /^\s*https?:/.test(text) ? "Link" : "Text")]);
}

function receive(event, transfer) {
  event.preventDefault();
  if (transfer.files.length) submit([...transfer.files]);
  else submitText(transfer.getData("text/plain"));
}

const isTyping = (event) => event.target.closest?.("input, textarea");

for (const [opener, input] of [
  ["take", byId("camera")],
  ["choose", byId("file")],
]) {
  byId(opener).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    submit([...input.files]);
    input.value = "";
  });
}

byId("typed").addEventListener("submit", (event) => {
  event.preventDefault();
  submitText(byId("text").value);
});
byId("text").addEventListener("input", ({ target }) => {
  target.style.height = "";
  target.style.height = `${Math.min(target.scrollHeight + 2, innerHeight / 2)}px`;
});
byId("text").addEventListener("keydown", (event) => {
  const isLink = /^https?:\S+$/.test(event.target.value.trim());
  if (event.key === "Enter" && (isLink || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    byId("typed").requestSubmit();
  }
});

document.addEventListener("paste", (event) => {
  if (event.clipboardData.files.length || !isTyping(event)) receive(event, event.clipboardData);
});
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
for (const name of ["dragleave", "drop"]) {
  document.addEventListener(name, () => document.body.classList.remove("dragging"));
}
document.addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length || !isTyping(event)) receive(event, event.dataTransfer);
});

ready.then(({ genres }) => byId("genre").append(...genres.map(([value, name]) => element("option", { value }, name))));
