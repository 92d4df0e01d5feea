import type { BuiltTeam, FoundOptions, OptionsRequest, SheetRequest } from "@turnlog/core";

/** Whoever knows the game's rules: a site, a server or a published page's worker. */
export interface BuilderSource {
  buildTeam(request: SheetRequest): Promise<BuiltTeam>;
  teamOptions(request: OptionsRequest): Promise<FoundOptions>;
}

export interface TeamText {
  readonly team: string;
  readonly format?: string;
}

export type Edit = Partial<SheetRequest>;
