/** A published game's page. */

import { games } from "@turnlog/games";
import { TitlePage } from "./published/title-page.tsx";
import { runEdition } from "./run-edition.tsx";

runEdition(games, { Front: TitlePage });
