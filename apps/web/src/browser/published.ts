/** A published game's page. */
import { games } from "@turnlog/games";
import { runEdition } from "./run-edition.tsx";

runEdition(games);
