export const NAME = "wendbook";
