import type { Figure } from "@turnlog/core";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useAsset } from "./assets.ts";
import { Critter } from "./critter.tsx";

/** The pack's sprite, or else an emblem made from its id and badges. */
export function Portrait({ id, badges, sprite }: Pick<Figure, "id" | "badges" | "sprite">): JSX.Element {
  const { address, isComing } = useAsset(sprite);
  return useMemo(() => {
    if (address) return <img class="portrait" src={address} alt="" />;
    return (
      <svg class="portrait emblem" viewBox="0 0 120 120" aria-hidden="true">
        {!isComing && <Critter id={id} badges={badges} />}
      </svg>
    );
  }, [id, JSON.stringify(badges), address, isComing]);
}
