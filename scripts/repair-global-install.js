/**
 * Works around a fault in `npm install -g git+...`, which exits 0 and leaves a dangling link.
 *
 * npm prepares a git dependency by running an inner `npm install` in a temporary clone. That inner install
 * inherits `--global`, so it moves the half-made target aside as `.turnlog-XXXXXXXX` and links the clone in
 * its place. Our `prepare` script runs just then, and puts the target back.
 *
 * This leans on npm's internals, so it does nothing unless it finds exactly that situation.
 * `test/install` notices if npm changes.
 */
import { lstatSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} clone
 * @returns {void}
 */
export function repairGlobalInstall(clone) {
  const prefix = process.env.npm_config_global_prefix;
  if (!process.env._PACOTE_NO_PREPARE_ || !prefix) return;
  const modules = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const target = join(modules, "turnlog");
  const isLink = lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(target) !== realpathSync(clone)) return;

  unlinkSync(target);
  const movedAside = readdirSync(modules).find((name) => /^\.turnlog-\w{8}$/.test(name));
  if (movedAside) renameSync(join(modules, movedAside), target);
  else mkdirSync(target);
}
