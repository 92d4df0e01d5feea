import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { unreachable } from "./server.ts";
import { ServerAccess } from "./server-access.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function accessTo() {
  const connection = { opened: Promise.resolve(), usable: true, received: 0, close: vi.fn() };
  const server = { location: "there", connect: () => connection, diagnose: () => unreachable("no route") };
  return { connection, access: new ServerAccess(server) };
}

test("a reply that keeps arriving is waited for, however long it takes", async () => {
  const { connection, access } = accessTo();
  setInterval(() => connection.received++, 3000);
  const reading = access.run("read", () => new Promise((resolve) => setTimeout(resolve, 60_000, "page")));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await reading).toBe("page");
  expect(connection.close).not.toHaveBeenCalled();
});

test("an append that was never sent is not in doubt", async () => {
  const { connection, access } = accessTo();
  connection.opened = Promise.reject(new Error("no route"));
  await expect(access.run("append", vi.fn())).rejects.toThrow(
    /^The store there cannot be reached \(no route\)\.$/,
  );
});
