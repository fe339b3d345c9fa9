// Opens each link in the pzprjs engine, enters a solution, and prints the engine's verdict, its link and its file.
const pzpr = require(process.argv[2]);
const WAYS = { N: 1, S: 2, W: 3, E: 4 };
const CELLS = {
  numbers(cell, text) {
    if (cell.qnum <= 0 && text !== "#" && text !== ".") cell.anum = Number(text);
    if (text === "#" && cell.ques === 0) cell.qans = 1;
  },
  letters: (cell, text, letters) => (cell.anum = letters.indexOf(text) + 1 || -1),
  rays: (cell, text) => (cell.anum = WAYS[text] || -1),
  discs: (cell, text) => (cell.anum = cell.qnum > 0 ? -1 : text === "#" ? 2 : 1),
  tents: (cell, text) => (cell.anum = text === "#" ? 2 : -1),
  magnets: (cell, text) => (cell.anum = { "+": 1, "-": 2 }[text] || -1),
  diagonals: (cell, text) => (cell.qans = text === "/" ? 32 : 31),
  triangles: (cell, text) => (cell.qans = { SW: 2, SE: 3, NE: 4, NW: 5 }[text] || 0),
  inside() {},
  other(cell, text) {
    const shadedClue = cell.pid === "aquapelago" && cell.qnum !== -1;
    if (text === "#" && cell.ques !== 7 && !shadedClue) cell.setQans(1);
  },
};

function enter(board, { kind, family, solution, letters, margin }) {
  const at = (cell) => (cell.isnull ? "." : solution[(cell.by - 1) / 2 + margin][(cell.bx - 1) / 2 + margin]);
  const write = CELLS[kind] || (kind === "sizes" || family === "writing" ? CELLS.numbers : CELLS.other);
  for (const cell of Array.from(board.cell)) write(cell, at(cell), letters);
  for (const border of Array.from(board.border)) {
    const [first, second] = border.sidecell.map(at);
    if (family === "lines") border.line = first.split(border.isVert() ? "E" : "S").length - 1;
    else if (kind === "inside") border.line = Number(first !== second);
    else if (family === "division" && border.inside && !border.ques) border.qans = Number(first !== second);
  }
  board.rebuildInfo();
}

const verdicts = JSON.parse(require("fs").readFileSync(0, "utf8")).map((task) => {
  const puzzle = new pzpr.Puzzle().open(task.link);
  const link = puzzle.getURL();
  if (task.solution) enter(puzzle.board, task);
  const faults = task.solution && Array.from(puzzle.check(true)).filter((code) => code !== "complete");
  return { link, faults, saved: puzzle.getURL(pzpr.parser.URL_PZPRFILE) };
});
console.log(JSON.stringify(verdicts));
