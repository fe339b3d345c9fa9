// Making elements. Strings always become text nodes, so a user's text stays text.

/** An element with attributes, "on…" listeners and children. False and missing ones are left out. */
export function element(tag, attributes = {}, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes = {}, ...children) {
  return furnished(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function furnished(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  fill(made, ...children);
  return made;
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function button(caption, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, caption);
}

export function toggle(caption, pressed, press, attributes = {}) {
  return button(caption, press, { "aria-pressed": String(pressed), "data-key": caption, ...attributes });
}

export function link(caption, href, attributes = {}) {
  return element("a", { class: "button", href, ...attributes }, caption);
}

/** A button that asks for files. */
export function filePicker(caption, take, attributes, buttonAttributes = {}) {
  const onchange = () => {
    if (input.files.length) take([...input.files]);
    input.value = "";
  };
  const input = element("input", { type: "file", hidden: true, onchange, ...attributes });
  return [button(caption, () => input.click(), buttonAttributes), input];
}

export function labelled(label, ...controls) {
  return element("div", { class: "field" }, element("span", { class: "label" }, label), controls);
}

export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return element("form", { class: "row", onsubmit }, ...children);
}

export function select(label, choices, value, choose) {
  const options = choices.map(([each, caption]) =>
    element("option", { value: each, selected: each === value }, caption),
  );
  return element("select", { "aria-label": label, onchange: (event) => choose(event.target.value) }, options);
}

export function remarks(kind, texts) {
  const items = texts.filter(Boolean).map((text) => element("li", { class: kind }, text));
  return items.length > 0 && element("ul", { class: "remarks" }, items);
}

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** A drawing that the server made. */
export function drawing(svg) {
  return document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

const shownFor = new WeakMap();

/**
 * Fills a part of the page anew, if any of the values that it shows has changed, and tells whether it did.
 * The focus goes back to the control with the same `data-key`.
 */
export function refill(root, values, build) {
  if (shownFor.get(root)?.every((value, index) => value === values[index])) return false;
  shownFor.set(root, values);
  const key = root.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(root, build());
  const same = key && [...root.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  if (same) same.focus({ preventScroll: true });
  return true;
}

/** Shows a modal dialog. `build(close)` gives its content, and the result is what `close` was called with. */
export function ask(title, build) {
  return new Promise((resolve) => {
    const close = (answer) => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    const cancel = button("Cancel", () => close());
    const heading = element("div", { class: "row" }, element("h2", {}, title), cancel);
    const dialog = element("dialog", { "aria-label": title, oncancel: () => close() }, heading, build(close));
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** A line at the foot of the screen, with at most one action. With no text, it goes away. */
export function notice(text, caption, act) {
  const bar = document.getElementById("notice");
  const action = caption && button(caption, () => (notice(), act()));
  const dismiss = button("✕", () => notice(), { "aria-label": "Dismiss" });
  fill(bar, text && [element("span", {}, text), action, dismiss]);
  bar.hidden = !text;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([`${text}\n`], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies an element's text. On a local network the page is no secure context, and has only the older way. */
export async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}
