/** The page's side of the server's routes. */

import type { Backend } from "../../../wire/backend.ts";
import { FORK_HEADER, REQUEST_LIMIT_BYTES, SAVE_ID_HEADER, TOTAL_HEADER } from "../../../wire/protocol.ts";
import { queryOf } from "../../../wire/route.ts";
import { request } from "./request.ts";
import { stayConnected } from "./socket.ts";

let lastReport: Promise<unknown> = Promise.resolve();

export const httpBackend: Backend = {
  packs: () => get("api/packs", {}),
  async saves(asked) {
    const response = await request(`api/saves${queryOf(asked)}`);
    return { ...asked, saves: await response.json(), total: Number(response.headers.get(TOTAL_HEADER)) };
  },
  async log(source) {
    const { body, headers } = await request(`api/log${queryOf({ ...source })}`);
    return {
      text: body ?? new Blob().stream(),
      saveId: headers.get(SAVE_ID_HEADER) ?? undefined,
      isFork: headers.has(FORK_HEADER),
    };
  },
  ladder: (asked) => get("api/ladder", asked),
  searchDex: (asked) => get("api/dex", asked),
  dexEntry: (asked) => get("api/dex/entry", asked),
  asset: (asked) => get("api/asset", asked),
  buildTeam: (asked) => post("api/builder", asked),
  teamOptions: (asked) => post("api/builder/options", asked),

  start: (asked) => post("api/saves", asked),
  startBattle: (asked) => post("api/battles", asked),
  startTrial: (asked) => post("api/dex/trials", asked),
  async upload(file) {
    for (let offset = 0; offset < file.size; offset += REQUEST_LIMIT_BYTES) {
      const body = await file.slice(offset, offset + REQUEST_LIMIT_BYTES).arrayBuffer();
      await request(`api/upload${queryOf({ name: file.name, offset })}`, { method: "PUT", body });
    }
  },
  fork: (asked) => post("api/forks", asked),
  play: (saveId, asked) => post(`api/saves/${saveId}/commands`, asked),

  listen: stayConnected,

  terminal: {
    async handOver(saveId, holder, cursor) {
      await send("POST", `api/saves/${saveId}/handover`, { holder, ...cursor });
    },
    reportCursor(saveId, cursor) {
      lastReport = lastReport
        .then(() => send("PUT", `api/saves/${saveId}/place`, cursor))
        .catch(() => undefined);
    },
  },
};

async function get<Answer>(path: string, query: Parameters<typeof queryOf>[0]): Promise<Answer> {
  return (await request(`${path}${queryOf(query)}`)).json();
}

async function post<Answer>(path: string, body: object): Promise<Answer> {
  return (await send("POST", path, body)).json();
}

function send(method: "POST" | "PUT", path: string, body: object): Promise<Response> {
  return request(path, { method, body: JSON.stringify(body) });
}
