import { toID } from "@pkmn/sim";

/** Without its hyphens, it is Showdown's id. */
export function idOf(name: string): string {
  return name.normalize("NFD").split(/[ -]/).map(toID).join("-");
}
