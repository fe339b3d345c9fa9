// Opens each link in the pzprjs engine, enters a solution, and prints the engine's verdict and its own link.
const pzpr = require(process.argv[2]);
const WAYS = { N: 1, S: 2, W: 3, E: 4 };

function enter(board, { kind, solution, letters, margin }) {
  const at = (cell) => (cell.isnull ? "." : solution[(cell.by - 1) / 2 + margin][(cell.bx - 1) / 2 + margin]);
  for (const cell of Array.from(board.cell)) {
    const text = at(cell);
    if (kind === "numbers" || kind === "sizes") cell.anum = cell.qnum > 0 || text === "#" ? -1 : Number(text);
    else if (kind === "letters") cell.anum = letters.indexOf(text) + 1 || -1;
    else if (kind === "rays") cell.anum = WAYS[text] || -1;
    else if (kind !== "inside" && text === "#" && cell.ques !== 7) cell.qans = 1;
  }
  for (const border of Array.from(board.border)) {
    const [first, second] = border.sidecell.map(at);
    if (kind === "loop") border.line = Number(first.includes(border.isVert() ? "E" : "S"));
    else if (kind === "inside") border.line = Number(first !== second);
    else if (["pieces", "galaxies", "sizes"].includes(kind)) border.qans = Number(first !== second);
  }
  board.rebuildInfo();
}

const verdicts = JSON.parse(require("fs").readFileSync(0, "utf8")).map((task) => {
  const puzzle = new pzpr.Puzzle().open(task.link);
  const link = puzzle.getURL();
  if (!task.solution) return { link };
  enter(puzzle.board, task);
  return { link, faults: Array.from(puzzle.check(true)).filter((code) => code !== "complete") };
});
console.log(JSON.stringify(verdicts));
