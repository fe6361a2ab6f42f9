// Format names. They are stored in `raw` and in the record of exports, so they must never change. They have a file of
// their own because a format's description is loaded at start-up, and its reader and writer only on use.
export const WENDBOOK = "wendbook";
export const TRAVELPAGES = "travelpages";
export const TPNOTE = "tpnote";
