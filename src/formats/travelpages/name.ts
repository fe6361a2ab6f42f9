export const NAME = "travelpages";
