import { beatsAt, botCommandAt, diceFor, sceneAt } from "@turnlog/core";
import { packsOf, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";
import { criersIn } from "../../../packages/stage/src/sound/criers.ts";

const WITH_PREVIEW =
  "game: league\nextends: [lantern-league]\nformats: {Cup: {actives: 2, picks: 4, level: 50}}";

test.each([
  { format: "singles", leads: 2 },
  { format: "doubles", leads: 4 },
  { format: "cup", leads: 4 },
])("in $format each of the $leads leads cries once as it comes out", async ({ format, leads }) => {
  const { game, pinned } = packsOf("league", WITH_PREVIEW);
  const team = (number) => game.teams.random(pinned.content, diceFor("cries").bot(number), 50, format);
  const opening = game.teams.opening({ player: team(0), opponent: team(1) }, "random", format);
  const { session, steps } = await savesIn().start({ name: "cries", game, pinned, seed: "cries", opening });
  while (sceneAt(session.head).isPreview)
    steps.push(...(await session.play(botCommandAt(session.head))).steps);

  const heard = steps.flatMap(({ before, event, after }) =>
    criersIn({ beats: beatsAt(before, event), scene: sceneAt(after) }, sceneAt(before)),
  );
  const { opponent, player } = sceneAt(session.head).parties;
  const out = [opponent, player].flatMap(({ members, active, actives = [active] }) =>
    actives.map((index) => members[index].id),
  );
  expect(out).toHaveLength(leads);
  expect(heard.map(({ id }) => id)).toEqual(out);
});
