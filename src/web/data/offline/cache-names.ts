/** The Cache Storage cache for uploaded tickets and photos. */
export const FILES_CACHE = "wendbook-files";
/** The cache for places' fetched photos. */
export const PHOTOS_CACHE = "wendbook-photos";
/** Prefix of the caches that hold the app's own files, one per build. */
export const APP_PREFIX = "wendbook-app-";
