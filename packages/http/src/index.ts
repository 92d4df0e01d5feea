export { listen, nameFor } from "./listen.ts";
export { BadRequest, bodyOf, limitBody, queryOf } from "./requests.ts";
