/**
 * A function code: its hex numbers up to v19, its name since, and the move of league-core that has its behaviour.
 * Further moves are those of the same code that differ in some detail. league-core need not have them all.
 */
export type Row = readonly [numbers: string, name: string, ...moves: string[]];
