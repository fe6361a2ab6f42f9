export const PROPOSAL = "wendbook-proposal";
