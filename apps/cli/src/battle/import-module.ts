/** The program is run from a code cache, where there is no `import()`. */
export function importModule(url: string): Promise<unknown> {
  return import(url);
}
