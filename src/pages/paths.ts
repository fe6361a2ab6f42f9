export const INDEX = "journeys/";
export const ASSETS = "page-assets/";

export const journeyPath = (slug: string): string => `journeys/${slug}/`;
export const recommendationsPath = (slug: string): string => `recommendations/${slug}/`;

/** Beside a journey's page. Browsers tell a picture's type from its content, so one extension serves for all. */
export const photoFile = ({ id }: { id: string }): string => `photo-${id}.jpg`;
export const PREVIEW_IMAGE = "preview.png";

/** The address of a page that a visitor may come back to after signing in. */
export const PAGE_PATH = /^\/(journeys|recommendations)\/[a-z0-9-]+\/$/;
