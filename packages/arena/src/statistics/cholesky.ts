/** A symmetric, positive definite matrix as L times its transpose, in which form equations are quick to solve. */
export class Cholesky {
  /** The rows of L, each as far as the diagonal. */
  readonly #rows: readonly Float64Array[];

  /** Takes the matrix's rows as far as the diagonal, and overwrites them. */
  constructor(rows: readonly Float64Array[]) {
    this.#rows = rows;
    for (const [index, row] of rows.entries()) {
      this.#forward(row, index);
      row[index] = Math.sqrt((row[index] ?? 0) - dot(row, row, 0, index));
    }
  }

  /** The x for which the matrix times x is `vector`. */
  solve(vector: Float64Array): Float64Array {
    const x = this.#forward(vector.slice(), vector.length);
    for (const [index, row] of [...this.#rows.entries()].reverse()) {
      const value = (x[index] ?? 0) / (row[index] ?? 1);
      x[index] = value;
      for (let column = 0; column < index; column++)
        x[column] = (x[column] ?? 0) - value * (row[column] ?? 0);
    }
    return x;
  }

  /** `vector` times the inverse of the matrix times `vector`. */
  inverseForm(vector: Float64Array): number {
    const half = this.#forward(vector.slice(), vector.length);
    return dot(half, half, 0, half.length);
  }

  /** Solves the first `size` rows of L in place. Zeros at the start stay zeros, and are passed over. */
  #forward(vector: Float64Array, size: number): Float64Array {
    const from = Math.max(0, vector.findIndex(Boolean));
    for (let index = from; index < size; index++) {
      const row = this.#rows[index];
      if (row) vector[index] = ((vector[index] ?? 0) - dot(row, vector, from, index)) / (row[index] ?? 1);
    }
    return vector;
  }
}

export function dot(a: Float64Array, b: Float64Array, from = 0, to: number = a.length): number {
  let sum = 0;
  for (let index = from; index < to; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}
