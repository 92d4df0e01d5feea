/** The battles of the quick check that differ in a way that nothing mends or accounts for yet, and their first facts. */
const OPEN = {
  // Normalize keeps two pledges from leaving their rainbow.
  "quick moves.fire-pledge.hooks[0] 1": "opponent side:  here, rainbow in Showdown",
  // In Showdown, one that Protean has just made a ghost curses itself.
  "quick moves.curse.effects[1] 2": "player 1 hp: 87 here, 180 in Showdown",
  // In Showdown, Wonder Room changes which stages Body Press goes by, and not which stat.
  "quick abilities.overgrow 0": "player 2 hp: 229 here, 228 in Showdown",
  // In Showdown, a Metronome goes on counting a charged move that has failed.
  "quick abilities.innards-out.hooks[0] 1": "player 3 hp: 98 here, 84 in Showdown",
  // What Stomping Tantrum takes for a failure.
  "quick conditions.marked.turns 0": "player 1 hp: 157 here, 193 in Showdown",
  // Of two that use Pursuit, the first by position strikes, and in Showdown the faster.
  "quick conditions.pursuing.hooks[0] 0": "player 3 hp: 207 here, 183 in Showdown",
  // Conversion 2 goes by the move that was chosen, and in Showdown by the one that this called.
  "quick moves.copycat.effects[0] 0": "opponent types: ghost here, steel in Showdown",
  // Teraform Zero keeps the stellar boosts of any holder, and in Showdown only those of the stellar form.
  "quick abilities.teraform-zero.traits 1": "opponent 2 hp: 186 here, 196 in Showdown",
  // A commanded creature that has become a ghost can switch out.
  "quick conditions.commanded.hooks[3] 0":
    "opponent choices: moveaircutter,moveprotect,moveroar,movesheercold,switch3,switch4 here, moveaircutter,moveprotect,moveroar,movesheercold in Showdown",
  // Jaw Lock holds its user while anybody whom it has bitten stays in.
  "quick mixed 1":
    "player choices: movejawlock,movejunglehealing,movepollenpuff,movethousandwaves here, movejawlock,movejunglehealing,movepollenpuff,movethousandwaves,switch4 in Showdown",
};

/** A tally's failures but for those. */
export function newFailuresOf({ failures }) {
  const isOpen = (failure) =>
    Object.entries(OPEN).some(([seed, fact]) => failure.startsWith(`"${seed}" differs:\n${fact}\n`));
  return failures.filter((failure) => !isOpen(failure));
}
