import { stringify } from "yaml";
import { datapacksAt } from "../workshop/datapacks.ts";

/** A new pack's `pack.yaml`: the game's template under this name, without its advice on commands. */
export async function templateFor(game: string, name: string, datapacks: string): Promise<Uint8Array> {
  const template = new TextDecoder().decode((await datapacksAt(datapacks)).get(`templates/${game}.yaml`));
  const plain = template.replace(/^#( .*(turnlog |docs\/).*)?\n/gm, "").replace(/^name:.*\n/m, "");
  const named = plain.replace(/^(?=\w)/m, () => stringify({ name }, { lineWidth: 0 }));
  return new TextEncoder().encode(named);
}
