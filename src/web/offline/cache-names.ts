/** Copies of tickets and photos that the server has. */
export const FILES = "wendbook-files";
/** Those that it has yet to get. */
export const WAITING_FILES = "wendbook-waiting-files";
/** Starts the name of each release's own files. */
export const APP_PREFIX = "wendbook-app-";
