import { workForArena } from "@turnlog/arena";
import { games } from "@turnlog/games";

workForArena(games);
