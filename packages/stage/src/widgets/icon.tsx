import type { JSX } from "preact";

const PATHS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M7 5.5h3v13H7zM14 5.5h3v13h-3z",
  next: "m9 6 6 6-6 6",
  previous: "m15 6-6 6 6 6",
  nextTurn: "m6 6 6 6-6 6M13 6l6 6-6 6",
  previousTurn: "m18 6-6 6 6 6M11 6l-6 6 6 6",
  first: "M7 6v12M17 6l-6 6 6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  fork: "M7 4v16M7 15c0-5 10-2 10-9M14 8l3-3 3 3",
  console: "M3 5h18v14H3zM7 10l3 2-3 2M13 15h4",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  help: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.1.7-1.8 1.3-1.8 2.5M12 18.5v.1",
  story: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5zM12 6.5v13",
  info: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 11v5.5M12 7.5v.1",
  close: "M6 6l12 12M18 6 6 18",
  file: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 14v6h16v-6",
  ladder: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  zoomIn: "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5",
  zoomOut: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20c1-3.5 4-5 7.5-5s6.5 1.5 7.5 5",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  plus: "M12 5v14M5 12h14",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  redo: "m16 5 4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4 14v6h16v-6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  list: "M4 6.5h16M4 12h16M4 17.5h16",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  logo: "M4 6.5h3.5M4 12h3.5M4 17.5h3.5M12.5 6.5v11L21 12z",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly primary?: boolean;
}

export function IconButton({ icon, label, onClick, primary }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "round primary" : "round"}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
