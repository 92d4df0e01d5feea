import type { FoundAsset } from "../protocol.ts";
import type { Asked } from "./requests.ts";
import type { Services } from "./services.ts";

export async function findAsset({ assets }: Services, { name }: Asked<"asset">): Promise<FoundAsset> {
  return { uri: (await assets([name])).get(name) ?? null };
}
