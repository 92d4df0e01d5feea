import { pinContent } from "@turnlog/core";
import { expectLength } from "@turnlog/store";
import { botSave, collect, letBotPlay, savesIn } from "@turnlog/testing";

export const eventsOf = (saves) => collect(saves.store.readAll());
export const endingsIn = (events) => events.filter(({ type }) => type === "BattleEnded");
export const battlesOn = ({ players }) => players.reduce((sum, { games }) => sum + games, 0) / 2;
export const playerOf = ({ players }, save) => players.find((each) => each.save === save);

/** Appends events from another store, in their order and under their ids. */
export async function fill(saves, events) {
  for (const event of events) await saves.store.append(event.stream, expectLength(event.revision), [event]);
  return saves;
}

export async function startDuel(saves, name, first, second, seed = name) {
  const { game } = first.head;
  const duellist = ({ save, head }) => ({ name: save.name, state: head.state, content: head.pinned.content });
  const { content, opening } = game.duels.arrange(duellist(first), duellist(second));
  const duellists = { player: first.save.id, opponent: second.save.id };
  return (await saves.start({ name, game, pinned: pinContent(content), opening, duellists, seed })).session;
}

export const withoutBattleIds = (log) => withBattleIds(log, () => undefined);

export function withBattleIds(log, idOf) {
  async function* pages() {
    for await (const page of log.pages) {
      yield page.map((event) => ({
        ...event,
        metadata: { ...event.metadata, battleId: event.metadata.battleId && idOf(event) },
      }));
    }
  }
  return { ...log, pages: pages() };
}

/** A store in which a little of everything has happened. */
export const season = await playSeason();

async function playSeason() {
  const saves = savesIn();
  const ash = await botSave(saves, { name: "ash", prompts: 30 });
  const misty = await botSave(saves, { name: "misty", prompts: 30 });
  const duel = await startDuel(saves, "final", ash, misty);
  await letBotPlay(ash, 10);
  await letBotPlay(duel, 100);
  const { session: fork } = await saves.fork(() => saves.log(ash.save), { name: "fork", at: 40, seed: "x" });
  await letBotPlay(fork, 20);
  const { content } = fork.head.pinned;
  const renamed = {
    ...content,
    species: content.species.map((each) => ({ ...each, name: `Big ${each.name}` })),
  };
  while ((await fork.adopt(pinContent(renamed), [])) === "later") await letBotPlay(fork, 1);
  await letBotPlay(fork, 20);
  const elsewhere = savesIn();
  const guest = await botSave(elsewhere, { name: "guest", prompts: 30 });
  await saves.import(async () => withoutBattleIds(await elsewhere.log(guest.save)));
  await saves.catalogue.remove("misty");
  await letBotPlay(ash, 10);
  return eventsOf(saves);
}
