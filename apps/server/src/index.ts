export { listAccounts, resetPassword, setDisabled } from "./host-accounts.ts";
export { type SiteServer, startServer } from "./server.ts";
