/** A file that is already encoded for upload, or pasted text. */
export interface Upload {
  text: string;
  fileName?: string;
}

export type Source = File | string | Upload;

/** What was chosen, dropped, pasted or shared. Several are read together. */
export type Sources = Source | readonly Source[];

export const listOfSources = (sources: Sources): Source[] => [sources].flat();
