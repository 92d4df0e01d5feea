/** `#path` outside a browser, where paths are written as the system writes them. */
export { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
