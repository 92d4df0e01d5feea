/** The arrow keys move the focus from a search field down through what it has found. */
export function stepThrough(event: KeyboardEvent, field: HTMLElement | null, list: HTMLElement | null): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const stops = [field, ...(list?.querySelectorAll<HTMLElement>("a, button") ?? [])];
  stops[stops.findIndex((stop) => stop?.matches(":focus")) + step]?.focus();
}
