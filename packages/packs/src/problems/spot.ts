import { isAbsolute, relative, sep } from "#path";

/** A point in a file. Its line and column are worked out only if a problem is found there. */
export interface Spot {
  readonly source: SourceText;
  readonly offset: number;
}

/** Lines and columns count from 1. Columns are in UTF-16 units, as editors count them. */
export interface FilePosition {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The text of that line. */
  readonly source: string;
}

/** The text of one file, with `\n` line ends. */
export class SourceText {
  readonly path: string;
  readonly text: string;
  readonly #lineStarts = [0];

  constructor(path: string, text = "") {
    this.path = path;
    this.text = text;
  }

  at(offset: number): Spot {
    return { source: this, offset };
  }

  positionOf(offset: number): Omit<FilePosition, "file"> {
    const starts = this.#lineStartsPast(offset);
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    const start = starts[low] ?? 0;
    const end = (starts[high] ?? this.text.length + 1) - 1;
    return {
      line: low + 1,
      column: offset - start + 1,
      source: this.text.slice(start, end),
    };
  }

  /** Found only as far as they are needed, since a file that is refused may have millions. */
  #lineStartsPast(offset: number): readonly number[] {
    const starts = this.#lineStarts;
    for (let last = starts.at(-1) ?? 0; last <= Math.min(offset, this.text.length); ) {
      last = this.text.indexOf("\n", last) + 1 || this.text.length + 1;
      starts.push(last);
    }
    return starts;
  }
}

/** For a problem with a file or folder as a whole. */
export function startOf(path: string): Spot {
  return new SourceText(path).at(0);
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}
