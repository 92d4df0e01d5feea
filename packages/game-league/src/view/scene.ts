import { type Campaign, type Content, partyOf } from "@turnlog/campaign";
import { type BattleScene, nameOf, type Scene } from "@turnlog/core";
import { battleIn, campaignIn, isMatch, type State } from "../model/state.ts";
import { battleScene } from "./battle/scene.ts";
import { sightOf } from "./parts/sight.ts";
import { settingOf } from "./setting.ts";
import { companionFigure, speciesFigure } from "./world/companions.ts";
import { placesScene } from "./world/map.ts";

const SPECIES_ON_SHOW = 3;

export function scene(state: State, content: Content): Scene {
  return { ...subjectOf(state, content), ...settingOf(state, content) };
}

function subjectOf(state: State, content: Content): Scene {
  const battle = battleIn(state);
  const campaign = campaignIn(state);
  const place = campaign ? nameOf(content.places, campaign.place) : isMatch(state) ? "Match" : "Exhibition";
  if (battle) {
    const fought = battleScene(sightOf(battle, content), place);
    return campaign ? withGrowth(fought, campaign, content) : fought;
  }
  if (campaign && state.phase !== "choosing-starter") return placesScene(campaign, content);
  const starters = content.species.filter(({ starter }) => starter);
  const figures = (starters.length > 0 ? starters : content.species)
    .slice(0, SPECIES_ON_SHOW)
    .map((species) => speciesFigure(species, content));
  return { kind: "sheet", title: content.campaign.story.banner, figures, facts: [] };
}

/** A battle stays on show while its rewards are told, but it does not know who has since grown or evolved. */
function withGrowth(scene: BattleScene, campaign: Campaign, content: Content): BattleScene {
  const { parties } = scene;
  if (parties === undefined) return scene;
  const party = partyOf(campaign);
  const members = parties.player.members.map((figure, index) => {
    const companion = party[index];
    return companion && companion.build.level !== figure.level ? companionFigure(companion, content) : figure;
  });
  const player = members[parties.player.active] ?? scene.player;
  return { ...scene, player, parties: { ...parties, player: { ...parties.player, members } } };
}
