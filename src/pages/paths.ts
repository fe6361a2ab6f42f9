export const INDEX = "journeys/";
export const ASSETS = "page-assets/";

export const journeyPath = (slug: string): string => `journeys/${slug}/`;
export const recommendationsPath = (slug: string): string => `recommendations/${slug}/`;
