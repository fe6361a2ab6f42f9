/** Copies of tickets and photos that the server has. */
export const FILES = "wendbook-files";
/** Those that it has yet to get. */
export const WAITING_FILES = "wendbook-waiting-files";
