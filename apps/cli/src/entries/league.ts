export * from "@turnlog/api/league";
