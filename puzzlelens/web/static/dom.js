// Making elements. Strings always become text nodes, so a user's text stays text.

/** An element with attributes, "on…" listeners and children. False and missing ones are left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  fill(made, ...children);
  return made;
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().filter(Boolean));
}

export function button(caption, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, caption);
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

export function remark(kind, text) {
  return element("li", { class: kind }, text);
}

/** A drawing that the server made. */
export function drawing(svg) {
  return document.adoptNode(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

/** Rebuilds part of the page, and gives the focus back to the control with the same `data-key`. */
export function keepingFocus(root, rebuild) {
  const key = root.contains(document.activeElement) && document.activeElement.dataset.key;
  rebuild();
  if (!key || root.contains(document.activeElement)) return;
  [...root.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key)?.focus({ preventScroll: true });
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
