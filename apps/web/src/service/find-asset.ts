import type { FoundAsset } from "../wire/protocol.ts";
import type { Asked } from "../wire/requests.ts";
import type { Services } from "./services.ts";

export async function findAsset({ assets }: Services, { name }: Asked<"asset">): Promise<FoundAsset> {
  return { uri: (await assets([name])).get(name) ?? null };
}
