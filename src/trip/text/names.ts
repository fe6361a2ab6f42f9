/** Equal for names that differ only in case, spacing, Unicode form or style of apostrophe. */
export function nameKey(name: string): string {
  return name
    .replace(/[’‘ʼʻ`´′]/g, "'")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, "");
}

/** The record of this name, whatever its letter case, spacing or width. */
export function named<R extends { name: string }>(records: Iterable<R>, name: string): R | undefined {
  const key = nameKey(name);
  return [...records].find((record) => nameKey(record.name) === key);
}

/** Like `nameKey`, but also ignores accents and punctuation. Use it to guess that two places are the same. */
export function bareName(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[\s\p{P}]/gu, "");
}

/** Like `named`, or else the only record whose name differs just in accents and punctuation. */
export function looselyNamed<R extends { name: string }>(records: Iterable<R>, name: string): R | undefined {
  const all = [...records];
  const exact = named(all, name);
  const bare = bareName(name);
  if (exact || bare === "") return exact;
  const [only, second] = all.filter((record) => bareName(record.name) === bare);
  return second ? undefined : only;
}

/** Escapes text for use in a regular expression. */
export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
