export { type SiteServer, startServer } from "./server.ts";
export { listAccounts, resetPassword, setDisabled } from "./site/host-accounts.ts";
