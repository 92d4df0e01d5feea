export * from "@turnlog/api";
