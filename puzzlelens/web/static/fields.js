// Controls for the fields that the server describes. A field is [address, index of its form, text].

import { element, form, labelled, select, toggle } from "./dom.js";

const LONGEST_CAPTION = 24;

/** `change` gets `{ at, text }` for a new value, or `{ at, part }` for a part of one, and tells whether it was made. */
export function control(field, puzzle, change) {
  const [at, index, value] = field;
  const { label, choices, hint, long, parts } = puzzle.card.forms[index];
  const key = `field ${JSON.stringify(at)}`;
  const [set, setPart] = [(text) => change({ at, text }), (part) => change({ at, part })];
  const buttons = (row, isPressed, press) => {
    const toggles = row.map(([text, caption]) =>
      toggle(caption, isPressed(text), () => press(text), { "data-key": `${key} ${text}` }),
    );
    return element("div", { class: "choices", role: "group", "aria-label": label }, toggles);
  };
  const pieces = value.match(/\d+|./g) ?? [];
  const controls = parts.map((row) => buttons(row, (text) => pieces.includes(text), setPart));
  if (choices.some(([, caption]) => caption.length > LONGEST_CAPTION)) {
    controls.push(select(label, choices, value, set));
    controls.at(-1).dataset.key = key;
  } else if (choices.length) {
    controls.push(buttons(choices, (text) => text === value, set));
  }
  if (at[0] === "markers") controls.push(lineToggles(puzzle.card, value, setPart));
  if (hint !== null) {
    controls.push(textForm(puzzle, key, label, value, long, set), element("span", { class: "quiet" }, hint));
  }
  return labelled(label, controls);
}

/** The choice that one key press stands for, where nothing longer could be meant. */
export function shortcut(field, card, typed) {
  const { choices, hint } = card.forms[field[1]];
  const fitting = choices.map(([text]) => text).filter((text) => text.toLowerCase().startsWith(typed.toLowerCase()));
  if (typed === "") return "";
  return hint === null && fitting.length === 1 ? fitting[0] : null;
}

/** The other of a field's two choices, or null if it has more. A change that is still on its way counts. */
export function opposite([at, index, value], { card, pending }) {
  const { choices, hint } = card.forms[index];
  const now = pending.findLast((change) => JSON.stringify(change.at) === JSON.stringify(at))?.text ?? value;
  return hint === null && choices.length === 2 ? choices.find(([text]) => text !== now)[0] : null;
}

/** What is typed but not yet set is kept, for as long as the field has the value that it was typed over. */
function textForm(puzzle, key, label, value, long, set) {
  const draft = (typed) => puzzle.note({ drafts: { ...puzzle.notes.drafts, [key]: typed } });
  const oninput = () => draft({ text: input.value, over: value });
  const plain = { autocapitalize: "off", autocomplete: "off", spellcheck: "false", rows: long && 4 };
  const input = element(long ? "textarea" : "input", { ...plain, "aria-label": label, "data-key": key, oninput });
  const kept = puzzle.notes.drafts[key];
  input.value = kept?.over === value ? kept.text : value;
  const submit = element("button", { "aria-label": `Set: ${label}`, "data-key": `${key} set` }, "Set");
  return form(async () => (await set(input.value)) && draft(undefined), input, submit);
}

/** A button for each row and column, to mark it for the answer. */
function lineToggles({ rows, cols }, value, press) {
  const marked = value.split(/[ ,]+/);
  return [
    ["row", "Rows", rows],
    ["column", "Columns", cols],
  ].map(([noun, heading, count]) => {
    const buttons = Array.from({ length: count }, (_, index) => {
      const name = `${noun[0]}${index + 1}`;
      const words = { "data-key": `mark ${name}`, "aria-label": `Mark ${noun} ${index + 1}` };
      return toggle(`${index + 1}`, marked.includes(name), () => press(name), words);
    });
    return element("div", { class: "choices" }, element("span", { class: "quiet" }, heading), buttons);
  });
}
