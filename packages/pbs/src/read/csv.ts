/** Splits a list at its commas. A cell may be double-quoted, with backslash as the escape. */
export function cellsOf(text: string): string[] {
  if (!text.includes('"')) return text.split(",").map((cell) => cell.trim());
  const cells: string[] = [];
  let cell = "";
  let state: "before" | "plain" | "quoted" | "escaped" = "before";
  for (const character of text) {
    if (state === "escaped") {
      cell += character;
      state = "quoted";
    } else if (state === "quoted") {
      if (character === "\\") state = "escaped";
      else if (character === '"') state = "plain";
      else cell += character;
    } else if (character === ",") {
      cells.push(cell.trim());
      cell = "";
      state = "before";
    } else if (state === "before" && character === '"') {
      state = "quoted";
    } else if (state === "plain" || character !== " ") {
      cell += character;
      state = "plain";
    }
  }
  return [...cells, cell.trim()];
}
