import { randomFromName } from "@turnlog/core";
import type { JSX } from "preact";

const SKINS = ["#f6d3b3", "#e8b48a", "#c68a5e", "#9a623f", "#6e452e"];

/** A traveller in a hood that an id decides. Nothing is known of them, so it shows no hair, age or sex. */
export function Person({ id }: { readonly id: string }): JSX.Element {
  const random = randomFromName(id);
  const hue = random.int(0, 359);
  const [cloak, shade] = [`oklch(0.58 0.12 ${hue})`, `oklch(0.42 0.1 ${hue})`];
  const scarf = `oklch(0.85 0.13 ${hue + random.int(90, 270)})`;
  const [tip, gap, smile] = [random.int(46, 74), random.int(7, 9), random.int(2, 6)];
  return (
    <g stroke="#1b1830" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
      <path fill={cloak} d="M16 122c2-28 16-42 44-42s42 14 44 42z" />
      <path fill="none" d="M60 94v26M36 108l-2 12M84 108l2 12" />
      <path
        fill={cloak}
        d={`M${tip} 8C76 12 93 30 93 54c0 20-14 30-33 30S27 74 27 54C27 30 42 14 ${tip} 8z`}
      />
      <ellipse fill={shade} cx="60" cy="54" rx="26" ry="26" />
      <ellipse fill={random.pick(SKINS)} cx="60" cy="57" rx="21" ry="21" />
      <path fill={scarf} d="M36 78q24 12 48 0l3 9q-27 15-54 0z" />
      <path stroke-width="4.5" d={`M${60 - gap} 53v2M${60 + gap} 53v2`} />
      <path fill="none" stroke-width="2" d={`M55 65q5 ${smile} 10 0`} />
    </g>
  );
}
