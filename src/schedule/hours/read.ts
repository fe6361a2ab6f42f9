// Parses opening hours into rules. Ambiguous text is rejected rather than guessed.
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import { type OpeningSpan, type Phrase, phrasesOf, type Separator, type Term } from "./phrases.ts";
import { tokenizeHours } from "./tokens.ts";

/** Empty `terms` means every day. Empty `spans` means closed. */
export interface HoursRule {
  terms: Term[];
  spans: OpeningSpan[];
  after: Separator;
}

export interface Hours {
  /** A later rule overrides an earlier one. */
  rules: HoursRule[];
  /** The text has a remark such as "(open on holidays, and closed the next day)", which the rules leave out. */
  holidayRemark: boolean;
  /** Some opening touches midnight or the early morning, so adjacent dates must be checked too. */
  overnight: boolean;
}

const MAX_LENGTH = 2_000;
const MAX_CACHED = 5_000;

const termsIn = (phrase?: Phrase): Term[] | undefined => (phrase && "terms" in phrase ? phrase.terms : undefined);
const spansIn = (phrase?: Phrase): OpeningSpan[] | undefined =>
  phrase && "spans" in phrase ? phrase.spans : undefined;

/** How many of the terms belong to the preceding phrase: one in "closed Mon, Tue–Sun 9:00–17:00". */
function shareOf(terms: Term[], isClosed: boolean): number | undefined {
  const commas = terms.flatMap(({ after }, i) => (i > 0 && after === "comma" ? i : []));
  if (commas.length === 0) return isClosed ? terms.length : 0;
  const hasRange = terms.some((term) => term.is === "date" || term.days.length > 1);
  return commas.length === 1 && hasRange ? commas[0] : undefined;
}

/** Pairs days with their hours, whichever of the two is written first. */
function rulesOf(phrases: Phrase[]): HoursRule[] | undefined {
  const rules: HoursRule[] = [];
  const follows = (at: number): boolean => phrases[at]?.after === "none";
  for (let at = 0; at < phrases.length; at++) {
    const phrase = phrases[at] as Phrase;
    const { after } = phrase;
    if ("terms" in phrase) {
      const spans = spansIn(phrases[++at]);
      if (!spans) return undefined;
      rules.push({ terms: phrase.terms, spans, after });
      continue;
    }
    const { spans } = phrase;
    const next = (follows(at + 1) && termsIn(phrases[at + 1])) || [];
    let run = 1;
    while (follows(at + run)) run++;
    const share = run % 2 === 0 ? next.length : shareOf(next, spans.length === 0);
    if (share === undefined || (share === 0 && spans.length === 0 && phrases.length > 1)) return undefined;
    rules.push({ terms: next.splice(0, share), spans, after });
    if (share > 0 && next.length === 0) at++;
  }
  return rules;
}

/** In "Apr–Oct Mon–Fri 9:00–17:00, Sat 9:00–12:00" the season holds for Saturday too. */
function carrySeasons(rules: HoursRule[]): void {
  for (const [i, rule] of rules.entries()) {
    const earlier = rules[i - 1]?.terms ?? [];
    const season = earlier.filter(({ is }) => is === "date");
    const [first, ...rest] = rule.terms;
    if (!first || rule.after !== "comma" || rule.spans.length === 0 || season.length === earlier.length) continue;
    if (rule.terms.every(({ is }) => is === "days")) rule.terms = [...season, { ...first, after: "none" }, ...rest];
  }
}

function isPossible(term: Term): boolean {
  const isDate = (date: number): boolean => date > 100 && date < 1232 && date % 100 >= 1 && date % 100 <= 31;
  return term.is === "days" || (isDate(term.from) && isDate(term.to));
}

function read(text: string): Hours | undefined {
  const { tokens = [], holidayRemark = false } = (text.length <= MAX_LENGTH && tokenizeHours(text)) || {};
  const rules = rulesOf(phrasesOf(tokens) ?? []);
  if (!rules?.length || !rules.every(({ terms }) => terms.every(isPossible))) return undefined;
  carrySeasons(rules);
  return {
    // Every-day rules go first, so that "Closed Mondays. 9:00–17:00" stays closed on Mondays.
    rules: rules.toSorted((a, b) => Math.sign(a.terms.length) - Math.sign(b.terms.length)),
    holidayRemark,
    overnight: rules.some(({ spans }) =>
      spans.some(({ open, close }) => Number(open) < 5 * 60 || Number(close) >= DAY_MINUTES),
    ),
  };
}

const known = new Map<string, Hours | undefined>();

/** Undefined if there is no text, or it cannot be parsed. */
export function readHours(text: string | undefined): Hours | undefined {
  if (text === undefined) return undefined;
  if (known.size > MAX_CACHED) known.clear();
  if (!known.has(text)) known.set(text, read(text));
  return known.get(text);
}
