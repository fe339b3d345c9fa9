// Choosing a genre and its variants, from a list by family that can be searched. A choice is { genre, variants }.

import * as api from "./api.js";
import { ask, button, element, form, labelled, notice, refill, toggle } from "./dom.js";

const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z0-9 ]/g, "");

/** A button that names a choice and changes it. With `none`, the caption for it, no genre is a choice too. */
export function genreButton(choice, choose, none) {
  const name = async () => {
    made.textContent = choice.genre || (none ?? "Choose one");
    const setup = choice.genre && (await api.setup());
    if (setup) made.textContent = nameOf(choice, setup);
  };
  const press = async () => {
    const next = await chooseGenre(choice, none);
    if (!next) return;
    choose((choice = next));
    name();
  };
  const made = button("", press, { class: "chooser", "data-key": "genre", "aria-haspopup": "dialog", title: "Genre" });
  name();
  return made;
}

/** Resolves to the choice, or to nothing if the user cancels. */
export async function chooseGenre({ genre, variants = [] }, none) {
  const setup = await api.setup();
  if (!setup) return notice(`There is no list of genres, as ${api.LOST.message}`);
  return ask("Choose the genre", (close) => {
    const search = element("input", { type: "search", "aria-label": "Search the genres", placeholder: "Search" });
    search.autofocus = matchMedia("(hover: hover)").matches;
    const [list, foot] = [element("div", { class: "families" }), element("div", { class: "field" })];
    const pick = (slug) => {
      genre = slug;
      variants = variants.filter((each) => setup.catalogue[slug].variants.includes(each));
      render();
    };
    const vary = (slug) => {
      variants = variants.includes(slug) ? variants.filter((each) => each !== slug) : [...variants, slug].sort();
      render();
    };
    const render = () => {
      refill(list, [search.value, genre], () => families(matching(setup, search.value), genre, pick));
      refill(foot, [genre, variants], () => [
        genre && variantToggles(setup, genre, variants, vary),
        element(
          "div",
          { class: "actions" },
          genre &&
            button(`Use ${nameOf({ genre, variants }, setup)}`, () => close({ genre, variants }), { class: "primary" }),
          none && button(none, () => close({ genre: "", variants: [] })),
        ),
      ]);
    };
    const pickFirst = () => {
      const [best] = matching(setup, search.value);
      if (best) pick(best[0]);
      foot.querySelector(".primary")?.focus();
    };
    search.addEventListener("input", render);
    render();
    return [form(pickFirst, search), list, foot];
  });
}

function nameOf({ genre, variants = [] }, setup) {
  const name = setup.catalogue[genre].name;
  return variants.length ? `${name} (${variants.map((slug) => setup.variants[slug]).join(", ")})` : name;
}

/** The genres whose names, family or variants have all the words, those that start so first. */
function matching(setup, text) {
  const words = folded(text).split(" ");
  const having = (names) =>
    Object.entries(setup.catalogue).filter(([, each]) =>
      words.every((word) => folded(names(each).join(" ")).includes(word)),
    );
  const own = ({ name, aliases, family }) => [name, ...aliases, family];
  const found = having(own).length ? having(own) : having((each) => [...own(each), ...each.variants]);
  const starts = ([, { name }]) => folded(name).startsWith(folded(text));
  return found.sort((a, b) => starts(b) - starts(a));
}

function families(genres, chosen, pick) {
  if (!genres.length) return element("p", { class: "quiet" }, "No genre has that name.");
  return [...new Set(genres.map(([, { family }]) => family))].sort().map((family) => {
    const members = genres.filter(([, each]) => each.family === family);
    const buttons = members.map(([slug, { name }]) => toggle(name, slug === chosen, () => pick(slug)));
    return element("section", {}, element("h3", {}, family), element("div", { class: "choices" }, buttons));
  });
}

function variantToggles(setup, genre, chosen, vary) {
  const toggles = setup.catalogue[genre].variants.map((slug) =>
    toggle(setup.variants[slug], chosen.includes(slug), () => vary(slug)),
  );
  return toggles.length > 0 && labelled("Variants, if any", element("div", { class: "choices" }, toggles));
}
