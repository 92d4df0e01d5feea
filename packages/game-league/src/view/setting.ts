/** What a pack gives a scene: its backdrop, its music, and whoever speaks in it. */
import type { Content, Trainer, WorldData } from "@turnlog/campaign";
import { type Figure, findEntry, type Setting, toId } from "@turnlog/core";
import { battleIn, campaignIn, type State } from "../model/state.ts";
import { speciesFigure } from "./world/companions.ts";

export function settingOf(state: State, content: Content): Setting {
  const { picture, music, battle_music } = content.campaign;
  const campaign = state.phase === "choosing-starter" ? undefined : campaignIn(state);
  const place = campaign && findEntry(content.places, campaign.place);
  const trainer = "trainer" in state ? findEntry(content.trainers, state.trainer ?? "") : undefined;
  if (battleIn(state)) {
    return {
      backdrop: trainer?.backdrop ?? place?.backdrop,
      music: trainer?.music ?? battle_music ?? place?.music ?? music,
    };
  }
  if (campaign === undefined) return { backdrop: picture, music };
  const said = campaign.scene?.lastSaid ?? undefined;
  return {
    backdrop: trainer?.backdrop ?? place?.backdrop,
    music: place?.music ?? music,
    speaker: challengerOf(trainer) ?? (said && speakerOf(said, content)),
  };
}

function challengerOf(trainer: Trainer | undefined): Figure | undefined {
  return trainer && !trainer.wild ? personFigure(trainer) : undefined;
}

function speakerOf({ speaker }: WorldData<"Said">, content: Content): Figure | null {
  if (speaker === null) return null;
  const { name, person = "", trainer = "" } = speaker;
  const known = findEntry(content.people ?? [], person) ?? findEntry(content.trainers, trainer);
  if (known) return personFigure(known);
  const species = content.species.find((each) => each.name === name);
  return species ? speciesFigure(species, content) : personFigure({ id: toId(name), name });
}

function personFigure({
  id,
  name,
  title = "",
  sprite,
}: Pick<Trainer, "id" | "name" | "title" | "sprite">): Figure {
  return { id, name, caption: title, badges: [], gauges: [], sprite };
}
