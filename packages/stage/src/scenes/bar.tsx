import { type Gauge, gaugeText } from "@turnlog/core";
import type { JSX } from "preact";
import { tintStyle } from "../art/looks.ts";

const LABELS = { hp: "HP", experience: "XP" };

export function labelOf(gauge: Gauge): string {
  return gauge.kind === "resource" ? gauge.name : LABELS[gauge.kind];
}

export function shareOf({ value, max }: Gauge): number {
  return max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
}

/** The class that colours a bar. */
export function colourOf(share: number): string {
  return share > 0.5 ? "high" : share > 0.2 ? "middle" : "low";
}

/** The numbers are text, so the bar itself is only decoration. */
export function Bar({ gauge, label = labelOf(gauge) }: { gauge: Gauge; label?: string }): JSX.Element {
  const share = shareOf(gauge);
  const tint = gauge.kind === "resource" ? tintStyle(gauge.tint) : {};
  return (
    <div class={`gauge gauge-${gauge.kind} ${colourOf(share)}`} style={{ "--share": share, ...tint }}>
      <span>{label}</span> <span class="track" /> <span class="amount">{gaugeText(gauge, amountOf)}</span>
    </div>
  );
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** `298K`: late experience would otherwise leave no room for its bar. */
function amountOf(amount: number): string {
  return amount < 10_000 ? String(amount) : COMPACT.format(amount);
}
