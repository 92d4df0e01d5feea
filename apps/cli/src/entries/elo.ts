export * from "@turnlog/elo";
