import type { Figure } from "@turnlog/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useAsset } from "./assets.ts";
import { Critter } from "./critter.tsx";
import { Person } from "./person.tsx";

interface Props extends Pick<Figure, "id" | "badges" | "sprite"> {
  readonly isPerson?: boolean;
}

/** The pack's sprite, or else an emblem made from its id and badges. */
export function Portrait({ id, badges, sprite, isPerson }: Props): JSX.Element {
  const { address, isComing } = useAsset(sprite);
  return useMemo(() => {
    if (address) return <img class="portrait" src={address} alt="" />;
    return (
      <svg class="portrait emblem" viewBox="0 0 120 120" aria-hidden="true">
        {!isComing && (isPerson ? <Person id={id} /> : <Critter id={id} badges={badges} />)}
      </svg>
    );
  }, [id, JSON.stringify(badges), address, isComing, isPerson]);
}
