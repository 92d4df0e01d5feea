import { createHash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { Rejection } from "@turnlog/online";
import pLimit from "p-limit";

/** The power of two that is scrypt's N. With the two below, a hash takes 32 MiB. */
export const USUAL_PASSWORD_COST = 15;
const BLOCK_SIZE = 8;
const PASSES = 3;
const KEY_BYTES = 32;
const MOST_WAITING = 100;

/** The PHC string format. Each hash names its own costs, so that they can rise. */
const STORED = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$([^$]+)\$([^$]+)$/;

/** Hashing is slow on purpose. One at a time leaves the other cores to the matches. */
const inTurn = pLimit(1);

export async function hashPassword(password: string, cost: number): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, { N: 2 ** cost, r: BLOCK_SIZE, p: PASSES });
  const unpadded = (bytes: Buffer): string => bytes.toString("base64").replaceAll("=", "");
  return `$scrypt$ln=${cost},r=${BLOCK_SIZE},p=${PASSES}$${unpadded(salt)}$${unpadded(key)}`;
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, cost, r, p, salt, key] = STORED.exec(hash) ?? [];
  if (salt === undefined || key === undefined) return false;
  const costs = { N: 2 ** Number(cost), r: Number(r), p: Number(p) };
  return timingSafeEqual(
    await derive(password, Buffer.from(salt, "base64"), costs),
    Buffer.from(key, "base64"),
  );
}

function derive(password: string, salt: Buffer, costs: { N: number; r: number; p: number }): Promise<Buffer> {
  if (inTurn.pendingCount >= MOST_WAITING) {
    throw new Rejection("unavailable", "Too many people are signing in at once. Try again in a moment.");
  }
  const options = { ...costs, maxmem: 256 * costs.N * costs.r + 2 ** 20 };
  return inTurn(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        // Keyboards differ in how they compose an accent.
        scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** A token is random and long, so a quick hash keeps it as well as a slow one would. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(secret)));
}
