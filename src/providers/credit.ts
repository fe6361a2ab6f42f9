/** Whom some data is owed to. It is shown beside the data, as a link. */
export interface Credit {
  label: string;
  url: string;
}
