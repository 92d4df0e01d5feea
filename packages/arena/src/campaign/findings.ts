/** The walls, the walkovers and the missed aims, in words. */
import { countOf, listWords, percent } from "@turnlog/core";
import type { Finding } from "../report/presentation.ts";
import type { CampaignReport } from "./campaigns.ts";
import type { Measure } from "./measures.ts";
import { type BotStanding, type OpponentStanding, WALKOVER } from "./standings.ts";

export function findingsOf({ bots, measures }: CampaignReport): Finding[] {
  // The naive bot is meant to meet walls.
  const sensible = bots.find(({ policy }) => policy === "sensible");
  return [...(sensible ? wallsAndWalkovers(sensible) : []), ...misses(measures)];
}

function wallsAndWalkovers(bot: BotStanding): Finding[] {
  const found = bot.opponents.flatMap((opponent): Finding[] => {
    if (opponent.verdict !== null) return [findingOn(opponent, "")];
    return bot.starters.flatMap(({ name, opponents }) =>
      opponents
        .filter(({ id, verdict }) => id === opponent.id && verdict === "wall")
        .map((wall) => findingOn(wall, ` for ${name}`)),
    );
  });
  const strays = bot.runs - bot.finished - bot.opponents.reduce((sum, { gaveUp }) => sum + gaveUp, 0);
  const ends = bot.opponents.filter(({ gaveUp, verdict }) => gaveUp > 0 && verdict !== "wall");
  const remarks = [
    ...ends.map(({ name, gaveUp }) => `The sensible bot gave up ${countOf(gaveUp, "run")} at ${name}.`),
    strays > 0 && `${countOf(strays, "run")} found no way on to the end. "turnlog pack check" may say why.`,
    found.length === 0 && "No walls and no walkovers were found.",
    bot.runs < WALKOVER.runs && `It takes ${WALKOVER.runs} runs in all to name a walkover: raise --runs.`,
  ];
  return [...found, ...remarks.flatMap((text): Finding[] => (text ? [{ verdict: "remark", text }] : []))];
}

function findingOn({ name, verdict, firstTries, gaveUp }: OpponentStanding, forWhom: string): Finding {
  const won = `the sensible bot won ${firstTries?.wins} of ${countOf(firstTries?.battles ?? 0, "first try", "first tries")}`;
  const ended = gaveUp > 0 ? `, and gave up ${countOf(gaveUp, "run")} there` : "";
  return {
    verdict: verdict === "wall" ? "strong" : "weak",
    text: `${name} is a ${verdict}${forWhom}: ${won}${ended}.`,
  };
}

function misses(measures: readonly Measure[]): Finding[] {
  const missed = measures.flatMap(({ name, aim, rate, isMet }): Finding[] =>
    rate && !isMet
      ? [{ verdict: "missed", text: `${name}: ${percent(rate.winRate)}, where the aim is ${aim}.` }]
      : [],
  );
  const untold = measures.filter(({ rate }) => rate === null).map(({ name }) => `"${name}"`);
  if (untold.length > 0)
    return [...missed, { verdict: "remark", text: `No run gave a figure for ${listWords(untold, "or")}.` }];
  return missed.length > 0 ? missed : [{ verdict: "remark", text: "Every measure meets its aim." }];
}
