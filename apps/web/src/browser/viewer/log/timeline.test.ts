import { startsAnswer, stepsOf } from "@turnlog/core";
import { currentGames } from "@turnlog/games";
import { botSave, collect, letBotPlay, savesIn } from "@turnlog/testing";
import { expect, test } from "vitest";
import { Timeline } from "./timeline.ts";

test.each(currentGames.map(({ id }) => id))(
  "%s: every seek gives what a straight fold does",
  async (game) => {
    const saves = savesIn();
    const { save } = await botSave(saves, { name: "a", game, prompts: 100 });
    const steps = await collect(stepsOf(await saves.log(save)));
    const timeline = await Timeline.of(await saves.log(save));
    expect(steps.length).toBeGreaterThan(64);
    for (const { event, before, after } of steps) {
      const [step] = timeline.steps(event.revision, event.revision);
      expect([step.before.state, step.after.state]).toEqual([before.state, after.state]);
      expect(timeline.frameAt(event.revision).caption).not.toEqual([]);
    }

    const questions = steps
      .filter(({ after }, at) => !steps[at + 1] || startsAnswer(after.game, steps[at + 1].event))
      .map(({ event }) => event.revision);
    expect(questions.map((at) => timeline.turnFrom(at, 1))).toEqual([
      ...questions.slice(1),
      steps.length - 1,
    ]);
    expect(questions.map((at) => timeline.turnFrom(at, -1))).toEqual([0, ...questions.slice(0, -1)]);
  },
);

test("events that come twice, or too early, are folded once and in order", async () => {
  const saves = savesIn();
  const session = await botSave(saves, { name: "a", prompts: 2 });
  const timeline = await Timeline.of(await saves.log(session.save));
  await letBotPlay(session, 20);
  const all = await collect((await saves.log(session.save)).pages);
  for (const events of [all.slice(10), all.slice(0, 15), all]) timeline.append({ events, contents: [] });
  expect([timeline.end.revision, timeline.end.state]).toEqual([session.head.revision, session.head.state]);
});
