/** Text as a search sees it: `Nijō` is found by `nijo`, and full-width letters by plain ones. */
function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase();
}

/** A test for texts that hold every word of the query. */
export function matcher(query: string): (...texts: (string | undefined)[]) => boolean {
  const wanted = fold(query).split(/\s+/);
  return (...texts) => {
    const held = fold(texts.join(" "));
    return wanted.every((word) => held.includes(word));
  };
}
