// How uploads and puzzles tell the view that they have changed.

let listener = () => {};

export const onChange = (listen) => (listener = listen);
export const changed = () => listener();
