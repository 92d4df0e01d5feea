import { storage } from "./storage.ts";

const STORAGE_KEY = "turnlog-theme";

/** Until the user chooses, the page follows the system. */
export function restoreTheme(): void {
  const chosen = storage()?.getItem(STORAGE_KEY);
  if (chosen) document.documentElement.dataset.theme = chosen;
}

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  storage()?.setItem(STORAGE_KEY, dataset.theme);
}
