import { type Random, randomFromName } from "@turnlog/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useAsset } from "./assets.ts";

/** Each is a class, which gives the landscape its colours. */
const MOODS = [
  ["night", /castle|crypt|grave|cave|dungeon|tomb|lair|ruin|mine/i],
  ["dusk", /gym|duel|arena|desert|tower/i],
  ["mist", /swamp|marsh|bog|lake|river|moor/i],
  ["day", /training|forest|wood|meadow|field/i],
] as const;

interface Props {
  readonly place: string;
  /** An asset. */
  readonly picture?: string | undefined;
}

/** The pack's picture, or else a landscape that the place's name decides. */
export function Backdrop({ place, picture }: Props): JSX.Element | null {
  const { address, isComing } = useAsset(picture);
  if (address) return <img class="backdrop" src={address} alt="" />;
  return isComing ? null : <Landscape place={place} />;
}

function Landscape({ place }: { readonly place: string }): JSX.Element {
  return useMemo(() => {
    const random = randomFromName(place);
    const [mood] = MOODS.find(([, words]) => words.test(place)) ?? random.pick(MOODS);
    const sun = random.int(150, 230);
    return (
      <svg
        class={`backdrop ${mood}`}
        viewBox="0 0 400 225"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <path class="stars" d={repeat(40, () => `M${random.int(0, 400)} ${random.int(0, 70)}h.1`)} />
        <circle class="halo" cx={sun} cy="48" r="30" />
        <circle class="sun" cx={sun} cy="48" r="17" />
        <path
          class="clouds"
          d={repeat(4, (index) => cloud(index * 105 + random.int(-10, 40), random.int(20, 55)))}
        />
        <path class="far" d={ridge(random, 48, 85, 34)} />
        <path class="near" d={ridge(random, 78, 100, 50)} />
        <path
          class="trees"
          d={repeat(30, (index) => tree(index * 14 + random.int(-6, 6), random.int(12, 27)))}
        />
        <path class="ground" d="M0 114q110-9 210-2t190-3v116H0z" />
        <path class="meadow" d="M0 160q120-22 230-4t170-6v75H0z" />
        <path class="tufts" d={repeat(26, () => tuft(random.int(0, 400), random.int(124, 222)))} />
      </svg>
    );
  }, [place]);
}

function repeat(times: number, draw: (index: number) => string): string {
  return Array.from({ length: times }, (_, index) => draw(index)).join("");
}

function ridge(random: Random, peak: number, valley: number, stride: number): string {
  const heightOf = (index: number): number => (index % 2 ? peak : valley) + random.int(-9, 12);
  const line = repeat(
    Math.ceil(400 / stride) + 2,
    (index) => `L${index * stride - random.int(0, 16)} ${heightOf(index)}`,
  );
  return `M-20 130${line}V130z`;
}

function cloud(x: number, y: number): string {
  return `M${x} ${y}a6 6 0 0 1 5-10 10 10 0 0 1 19-3 7 7 0 0 1 11 4 4.5 4.5 0 0 1 1 9z`;
}

function tree(x: number, height: number): string {
  const [half, tier] = [height / 3.5, height / 2];
  return `M${x - half} 117l${half * 0.6} ${-tier}h-2L${x} ${113 - height}L${x + half * 0.4 + 2} ${117 - tier}h-2L${x + half} 117z`;
}

function tuft(x: number, y: number): string {
  return `M${x} ${y}l-2-3m4 3v-5m2 5 2-3`;
}
