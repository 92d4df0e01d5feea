import type { ContentProblem, Path } from "@turnlog/core";

/** Each check blames places within what it was given, and its caller says where that is. */
export function under(path: Path, problems: readonly ContentProblem[]): ContentProblem[] {
  return problems.map((problem) => ({ ...problem, path: [...path, ...problem.path] }));
}

export function inEach<Item>(
  key: string,
  items: readonly Item[] | undefined,
  check: (item: Item) => ContentProblem[],
): ContentProblem[] {
  // Nearly every item has none, and `flatMap` is slow to find that out.
  const problems: ContentProblem[] = [];
  items?.forEach((item, index) => {
    for (const problem of check(item)) problems.push({ ...problem, path: [key, index, ...problem.path] });
  });
  return problems;
}
