// An upload's state in a line.

import { counted } from "./dom.js";

const STAGES = { sending: "Sending…", waiting: "Waiting for its turn…", reading: "Reading…" };

export function summary(upload) {
  const puzzles = upload.puzzles.filter((puzzle) => !puzzle.isExample);
  const examples = upload.puzzles.length - puzzles.length;
  const solved = puzzles.filter(({ card }) => card.status === "solved").length;
  const parts = [
    puzzles.length && `${counted(puzzles.length, "puzzle")}, ${solved} solved`,
    examples && counted(examples, "example"),
    score(puzzles),
  ].filter(Boolean);
  const stage = STAGES[upload.stage] ?? (upload.stage === "done" ? !parts.length && "No puzzle" : unread(upload));
  return [stage, parts.join(" · ")].filter(Boolean).join(" ");
}

/** What the user has earned with right keys and sheets. */
export function score(puzzles) {
  const earned = puzzles.filter((puzzle) => puzzle.isEarned && !puzzle.isExample);
  const points = (some) => some.reduce((sum, { card }) => sum + (card.origin.points ?? 0), 0);
  if (points(puzzles)) return `Score: ${points(earned)} of ${points(puzzles)}`.replaceAll(" ", "\u00a0");
  return earned.length > 0 && puzzles.length > 1 && `Score: ${earned.length} right`;
}

function unread({ stage, lastPage }) {
  const rest = lastPage ? `from page ${lastPage} on, puzzles may be unread` : "the file is not wholly read";
  return `${stage === "stopped" ? "Stopped" : "Broken off"}: ${rest}.`;
}
