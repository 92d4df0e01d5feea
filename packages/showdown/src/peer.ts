/** A battle in Showdown, spoken to in League's terms. */
import { Battle, type Side as PeerSide, type Pokemon, toID } from "@pkmn/sim";
import type { Team } from "@turnlog/battle";
import { type Chosen, SIDES, type Side } from "@turnlog/core";
import type { Adjustment } from "./adjustments.ts";
import { FORMAT, toSet } from "./dex.ts";
import { type RiggedDice, RiggedPrng } from "./rigged-dice.ts";
import { type Facts, type SideFacts, VOLATILES } from "./snapshot.ts";

/** Showdown's ids, where League's are more than the same letters. */
const IDS: Readonly<Record<string, string>> = {
  brn: "burn",
  psn: "poison",
  tox: "toxic",
  par: "paralysis",
  slp: "sleep",
  frz: "freeze",
  raindance: "rain",
  sunnyday: "sun",
  echoedvoice: "echo",
  futuremove: "foreseen",
  atk: "attack",
  def: "defense",
  spa: "special_attack",
  spd: "special_defense",
  spe: "speed",
};

function translate(id: string): string {
  return IDS[id] ?? id;
}

export class Peer {
  readonly battle: Battle;
  /** Showdown reorders a team as it switches. */
  readonly #teams: Readonly<Record<Side, readonly Pokemon[]>>;

  /** `ppOf` gives a move's PP, which Showdown would raise. Without `dice` it rolls its own, from `seed`. */
  constructor(
    teams: Readonly<Record<Side, Team>>,
    ppOf: (move: string) => number,
    dice: RiggedDice | number,
    adjustment?: Adjustment,
  ) {
    const battle = new Battle({ formatid: FORMAT, seed: `1,2,3,${typeof dice === "number" ? dice : 0}` });
    this.battle = battle;
    battle.setPlayer("p1", { name: "player", team: teams.player.map(toSet) });
    battle.setPlayer("p2", { name: "opponent", team: teams.opponent.map(toSet) });
    this.#teams = { player: [...battle.p1.pokemon], opponent: [...battle.p2.pokemon] };
    for (const seat of SIDES) {
      for (const [index, pokemon] of this.#teams[seat].entries()) {
        for (const [place, slot] of pokemon.baseMoveSlots.entries()) {
          slot.pp = slot.maxpp = ppOf(teams[seat][index]?.moves[place] ?? "");
        }
      }
    }
    if (typeof dice !== "number") {
      battle.prng = new RiggedPrng(dice);
      battle.getRandomSwitchable = (side) => {
        const bench = this.#teams[side === battle.p1 ? "player" : "opponent"].filter(
          ({ fainted, isActive }) => !fainted && !isActive,
        );
        return bench.length > 0 ? dice.pick(bench) : null;
      };
    }
    adjustment?.(battle);
    battle.makeChoices("default", "default");
  }

  play(chosen: Chosen): void {
    const [first = "", second = ""] = SIDES.map((seat) => this.#command(seat, chosen[seat]));
    this.battle.makeChoices(first, second);
  }

  /** As League words them, but with Showdown's ids for moves. */
  choices(seat: Side): string[] {
    const side = this.#side(seat);
    const [active] = side.active;
    if (!active || side.requestState === "" || this.battle.ended) return [];
    const switches = this.#teams[seat].flatMap((each, index) =>
      each.fainted || each === active ? [] : `switch ${index + 1}`,
    );
    if (side.requestState === "switch") return switches;
    const locked = active.getLockedMove();
    if (locked) return [`move ${locked === "recharge" ? active.lastMoveUsed?.id : locked}`];
    const moves = active.getMoves().flatMap(({ id, disabled }) => (disabled ? [] : `move ${id}`));
    return [...(moves.length > 0 ? moves : ["move struggle"]), ...(active.trapped ? [] : switches)];
  }

  facts(): Facts {
    const { ended, winner, turn, field } = this.battle;
    return {
      winner: ended ? (SIDES.find((seat) => seat === winner) ?? null) : undefined,
      turn,
      field: [field.weather, field.terrain, ...Object.keys(field.pseudoWeather)]
        .filter(Boolean)
        .map(translate),
      sides: { player: this.#sideFacts("player"), opponent: this.#sideFacts("opponent") },
    };
  }

  #side(seat: Side): PeerSide {
    return seat === "player" ? this.battle.p1 : this.battle.p2;
  }

  #command(seat: Side, choice: string | undefined): string {
    const [verb, what = ""] = choice?.split(" ") ?? [];
    if (verb === undefined) return "";
    if (verb === "switch") return `switch ${(this.#teams[seat][Number(what) - 1]?.position ?? 0) + 1}`;
    const [active] = this.#side(seat).active;
    return active?.getLockedMove() || !active?.hasMove(what) || active.getMoves().length === 0
      ? "move 1"
      : `move ${toID(what)}`;
  }

  #sideFacts(seat: Side): SideFacts {
    const { active, sideConditions, slotConditions } = this.#side(seat);
    const team = this.#teams[seat];
    const [out] = active;
    return {
      team: team.map(({ hp, status, item, baseMoveSlots }) => ({
        hp,
        status: status ? translate(status) : null,
        item,
        pp: baseMoveSlots.map(({ pp }) => pp),
      })),
      active: out ? team.indexOf(out) : -1,
      ability: out?.ability ?? null,
      types: out ? [...out.types, out.addedType].filter((type) => /\w/.test(type)) : [],
      volatiles: Object.keys(out?.volatiles ?? {}).flatMap((id) => VOLATILES[id] ?? []),
      stages: Object.fromEntries(
        Object.entries(out?.boosts ?? {}).map(([stat, stage]) => [translate(stat), stage]),
      ),
      conditions: Object.keys({ ...sideConditions, ...slotConditions[0] }).map(translate),
      choices: this.choices(seat),
    };
  }
}
