/** The most EVs that a creature can come by in play. An exhibition allows more. */
export const MOST_EFFORT = { each: 252, total: 510 } as const;
