/** For each key that a shape of the vocabulary may have, how to make something of its value. */
export type Handlers<Shape, Result> = {
  readonly [Key in keyof Shape]-?: (value: NonNullable<Shape[Key]>, whole: Shape) => Result;
};

/** The results for the keys that are there, in the order of the handlers, whatever the order of the data. */
export function handleEach<Shape extends object, Result>(
  handlers: Handlers<Shape, Result>,
  whole: Shape,
): Result[] {
  const results: Result[] = [];
  for (const key in handlers) {
    const value = whole[key];
    if (value !== undefined && value !== null) results.push(handlers[key](value, whole));
  }
  return results;
}
