// Prepares the base revision and an incoming draft for comparison, by exporting the base as a draft and reading both.
import type { Views } from "../../review/diff.ts";
import { withoutRecords } from "../../trip/edition.ts";
import { type Params, problem } from "../../trip/message.ts";
import { Problems } from "../../trip/problems.ts";
import { isUsed } from "../../trip/records/references.ts";
import type { Plan } from "../../trip/trip.ts";
import type { ProposeContext } from "../format.ts";
import { idResolverOf } from "../travelpages/views.ts";
import { withTripIds } from "./identity.ts";
import { type ParsedDraft, parseDraft } from "./parse.ts";
import { readPlan } from "./read-plan.ts";
import { write } from "./write-draft.ts";

/** Ignores records that the source has but the working plan has deleted, unless the incoming draft uses them. */
function withoutDropped({ seen, incoming }: Views, working: Plan): Views {
  let views = { seen, incoming };
  for (const table of ["places", "areas", "phases", "rules"] as const) {
    const dropped = [...views.seen[table].keys()].filter((id) => !working[table].has(id)).map((id) => ({ table, id }));
    if (dropped.length === 0) continue;
    const unused = dropped.filter((ref) => !isUsed(views.incoming, ref));
    views = { seen: withoutRecords(views.seen, dropped), incoming: withoutRecords(views.incoming, unused) };
  }
  return views;
}

interface DraftOptions {
  /** The trip source for the exported draft (`seen`) and for the incoming one. */
  sources: Views;
  /** A hash of the document, from which new ids are derived. */
  salt: string;
  /** The draft's key within a larger document. */
  at?: string;
}

export function draftViews(parsed: ParsedDraft, context: ProposeContext, { sources, salt, at }: DraftOptions): Views {
  const { base, slug } = context;
  const readContext = {
    base: base.plan,
    resolveId: idResolverOf(base.plan, base.published ?? base.plan),
    customWins: !at,
  };
  const exported = parseDraft(write(base, { slug, revision: 1, now: 0 }), {}, new Problems());
  const seen = readPlan(exported, { ...readContext, source: sources.seen });
  const draft = withTripIds(parsed.draft, exported.draft, context, salt);
  const warn = (path: string, code: string, params: Params): void =>
    context.warn?.(problem(at ? `${at}.${path}` : path, code, params));
  // An unpublished phase is never in the source, so its absence there is not a deletion.
  const unpublished = [...seen.phases].filter(([id]) => !sources.seen.phases.has(id));
  const source = { ...sources.incoming, phases: new Map([...unpublished, ...sources.incoming.phases]) };
  const incoming = readPlan({ ...parsed, draft }, { ...readContext, source, prior: seen, warn });
  return withoutDropped({ seen, incoming }, base.plan);
}
