export function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    // Some browsers deny storage to files, and what would be kept then lasts as long as the page.
    return undefined;
  }
}
