// Controls for the fields that the server describes. A field is [address, index of its form, text].

import { button, element, form, select } from "./dom.js";

const LONGEST_CAPTION = 24;

/** `change(address, text)` is called with each new value. */
export function control(field, card, change) {
  const [at, index, value] = field;
  const { label, choices, hint, long } = card.forms[index];
  const key = `field ${JSON.stringify(at)}`;
  const set = (text) => change(at, text);
  const parts = [element("span", { class: "label" }, label)];
  if (choices.some(([, caption]) => caption.length > LONGEST_CAPTION)) {
    parts.push(select(label, choices, value, set));
    parts.at(-1).dataset.key = key;
  } else if (choices.length) {
    const buttons = choices.map(([text, caption]) =>
      toggle(caption, text === value, `${key} ${text}`, () => set(text)),
    );
    parts.push(element("div", { class: "choices", role: "group", "aria-label": label }, buttons));
  }
  if (at[0] === "markers") parts.push(...lineToggles(card, value, set));
  if (hint !== null) {
    const plain = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
    const input = element(long ? "textarea" : "input", {
      ...plain,
      "aria-label": label,
      "data-key": key,
      rows: long && 4,
    });
    input.value = input.defaultValue = value;
    const submit = element("button", { "aria-label": `Set: ${label}`, "data-key": `${key} set` }, "Set");
    parts.push(
      form(() => set(input.value), input, submit),
      element("span", { class: "quiet" }, hint),
    );
  }
  return element("div", { class: "field" }, parts);
}

/** The choice that one key press stands for, where nothing longer could be meant. */
export function shortcut(field, card, typed) {
  const { choices, hint } = card.forms[field[1]];
  const fitting = choices.map(([text]) => text).filter((text) => text.toLowerCase().startsWith(typed.toLowerCase()));
  if (typed === "") return "";
  return hint === null && fitting.length === 1 ? fitting[0] : null;
}

function toggle(caption, pressed, key, press, label) {
  return button(caption, press, { "aria-pressed": String(pressed), "data-key": key, "aria-label": label });
}

/** A button for each row and column, to mark it for the answer. Quick presses add up, before any new card comes. */
function lineToggles({ rows, cols }, value, set) {
  const marked = new Set(value.split(" ").filter(Boolean));
  const rowsFirst = (a, b) => b[0].localeCompare(a[0]) || a.localeCompare(b, "en", { numeric: true });
  const press = (name) => {
    if (!marked.delete(name)) marked.add(name);
    set([...marked].sort(rowsFirst).join(" "));
  };
  return [
    ["row", "Rows", rows],
    ["column", "Columns", cols],
  ].map(([noun, heading, count]) => {
    const buttons = Array.from({ length: count }, (_, index) => {
      const name = `${noun[0]}${index + 1}`;
      return toggle(`${index + 1}`, marked.has(name), `mark ${name}`, () => press(name), `Mark ${noun} ${index + 1}`);
    });
    return element("div", { class: "choices" }, element("span", { class: "quiet" }, heading), buttons);
  });
}
