/** A small story with a picture or a sound wherever a pack can have one. */
import { packFrom } from "@turnlog/testing";

const RATE = 8000;

/** A WAV file of silence, with one byte to a sample. Tests tell them apart by their length. */
export function wav(seconds) {
  const header = Buffer.from("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data....", "latin1");
  const size = seconds * RATE;
  for (const [at, value] of [
    [4, size + 36],
    [24, RATE],
    [28, RATE],
    [40, size],
  ])
    header.writeUInt32LE(value, at);
  return Buffer.concat([header, Buffer.alloc(size, 128)]);
}

const svg = (id) => `<svg xmlns="http://www.w3.org/2000/svg" id="${id}" viewBox="0 0 1 1"/>`;

const PACK = `
game: league
extends: [league-core]
moves: {Smite: {type: normal, power: 900, priority: 1, never_misses: true, pp: 40}}
species:
  Pup:
    starter: true
    types: [normal]
    base_stats: {hp: 50, attack: 50, defense: 50, special_attack: 50, special_defense: 50, speed: 50}
    base_exp: 6
    growth_rate: slow
    moves: [smite]
    sprite: front.svg
    back_sprite: back.svg
    cry: cry.wav
places: {Home: {kind: town, gym: boss, backdrop: home.svg, music: home.wav}}
trainers: {Boss: {team: [{species: pup, level: 2, moves: [splash]}], badge: Top Badge, bot: greedy, backdrop: gym.svg}}
people:
  Ann:
    at: home
    sprite: ann.svg
    scene: [First., Second., {ask: Well?, answers: {Gladly: [{chapter: The Errand}, {set: asked}]}}]
quests: {Errand: {if: asked, hint: Beat the boss.}}
campaign: {picture: title.svg, battle_music: battle.wav}
`;

export function soundingStory(changes = {}) {
  const pictures = ["front", "back", "home", "gym", "ann", "title"].map((id) => [`${id}.svg`, svg(id)]);
  const sounds = { "cry.wav": wav(1), "home.wav": wav(9), "battle.wav": wav(10) };
  return packFrom(
    Object.entries({ "pack.yaml": PACK, ...Object.fromEntries(pictures), ...sounds, ...changes }),
  );
}

export async function atHome(saves, packs = soundingStory()) {
  const { session } = await saves.start({ name: "ada", seed: "1", ...packs });
  await session.play({ type: "name-trainer", name: "Ada" });
  await session.play({ type: "choose-starter", species: "pup" });
  return session;
}
