import { workForArena } from "@turnlog/arena/node";
import { games } from "@turnlog/games";

workForArena(games);
