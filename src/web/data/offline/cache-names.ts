/** Copies of tickets and photos that the server has. */
export const FILES = "wendbook-files";
/** Starts the name of each release's own files. */
export const APP_PREFIX = "wendbook-app-";
