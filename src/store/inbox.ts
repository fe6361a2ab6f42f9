// Inbox proposals. One may be for a trip that does not exist yet, so their texts are not in `blobs`.
import { type Expression, expressionBuilder, type SqlBool } from "kysely";
import type { Actor } from "../trip/engine/revision.ts";
import { pushTo } from "../trip/groups.ts";
import { chunksOf, isDiskFull, textOf } from "./blobs.ts";
import type { Connection, Database, Schema } from "./schema.ts";

export type ProposalState = "waiting" | "accepted" | "declined" | "withdrawn";

export interface ProposalDecision {
  at: string;
  /** The revision that was reviewed, or 0 for a new trip. */
  against: number;
  /** The ids of the accepted changes. `revision` is the one that they created. */
  accepted?: string[];
  revision?: number;
}

export interface ProposalComment {
  id: string;
  author: Actor;
  at: string;
  text: string;
}

export interface NewProposal {
  id: string;
  /** The id of the actor whose inbox it is in. */
  owner: string;
  /** The id of its trip. A new trip has none until it is accepted. */
  trip?: string;
  author: Actor;
  title?: string;
  /** The base revision, for a document that names none. */
  base?: number;
  filedAt: string;
}

export interface FiledProposal extends NewProposal {
  state: ProposalState;
  outcome?: ProposalDecision;
}

/** `owner` selects one person's inbox. `person` also includes the trips shared with them. */
type ProposalFilter = { id: string } | { trip: string } | { owner: string } | { person: string };

export interface InboxStore {
  /** Idempotent by id. The proposal is not visible until its text is completely stored. */
  file(filing: NewProposal, text: string): Promise<void>;
  find(id: string): Promise<FiledProposal | undefined>;
  text(id: string): Promise<string>;
  /** Waiting proposals, then up to `settled` others, each newest first. Excludes trips in the bin. */
  list(of: ProposalFilter, settled: number): Promise<FiledProposal[]>;
  /** Returns false, and changes nothing, if `from` is given and differs from the current state. */
  move(id: string, to: Pick<FiledProposal, "state" | "outcome" | "trip">, from?: ProposalState): Promise<boolean>;
  /** Idempotent by comment id. */
  comment(id: string, comment: ProposalComment): Promise<void>;
  /** Comments by proposal id, oldest first. */
  comments(of: ProposalFilter): Promise<Map<string, ProposalComment[]>>;
}

/** The state of a row whose text is still being written. */
const FILING = "filing";

function proposalOf({ id, owner, trip, state, filed_at, about, outcome }: Schema["proposals"]): FiledProposal {
  return {
    id,
    owner,
    state,
    filedAt: filed_at,
    ...JSON.parse(about),
    ...(trip !== null && { trip }),
    ...(outcome !== null && { outcome: JSON.parse(outcome) }),
  };
}

function matching(of: ProposalFilter): Expression<SqlBool> {
  const eb = expressionBuilder<Schema, "proposals">();
  if ("id" in of) return eb("proposals.id", "=", of.id);
  if ("trip" in of) return eb("proposals.trip", "=", of.trip);
  if ("owner" in of) return eb("proposals.owner", "=", of.owner);
  const shared = eb.selectFrom("members").select("members.trip").where("members.person", "=", of.person);
  return eb("proposals.owner", "=", of.person).or("proposals.trip", "in", shared);
}

async function writeProposal(db: Database, ...[proposal, text]: Parameters<InboxStore["file"]>): Promise<void> {
  const { id, owner, trip = null, filedAt, ...about } = proposal;
  await db
    .insertInto("proposals")
    .values({ id, owner, trip, state: FILING, filed_at: filedAt, about: JSON.stringify(about), outcome: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  for (const [part, bytes] of chunksOf(new TextEncoder().encode(text)).entries()) {
    await db
      .insertInto("proposal_texts")
      .values({ proposal: id, part, bytes })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await db
    .updateTable("proposals")
    .set({ state: "waiting" })
    .where("id", "=", id)
    .where("state", "=", FILING)
    .execute();
}

export function inboxStore({ db, atomically }: Connection): InboxStore {
  return {
    async file(proposal, text): Promise<void> {
      try {
        await atomically((all) => writeProposal(all, proposal, text));
      } catch (error) {
        // Without a transaction, the chunks written so far would keep the database full.
        const unfinished = db.deleteFrom("proposals").where("id", "=", proposal.id).where("state", "=", FILING);
        if (isDiskFull(error)) await unfinished.execute();
        throw error;
      }
    },
    async find(id): Promise<FiledProposal | undefined> {
      const query = db.selectFrom("proposals").selectAll().where("id", "=", id).where("state", "!=", FILING);
      const row = await query.executeTakeFirst();
      return row && proposalOf(row);
    },
    async text(id): Promise<string> {
      return textOf(
        await db.selectFrom("proposal_texts").select("bytes").where("proposal", "=", id).orderBy("part").execute(),
      );
    },
    async list(of, settled): Promise<FiledProposal[]> {
      const rows = db
        .selectFrom("proposals")
        .leftJoin("trips", "trips.id", "proposals.trip")
        .selectAll("proposals")
        .where(matching(of))
        .where("trips.deleted_at", "is", null)
        .orderBy("proposals.filed_at", "desc")
        .orderBy("proposals.id");
      const waiting = await rows.where("state", "=", "waiting").execute();
      const others =
        settled > 0 ? await rows.where("state", "not in", ["waiting", FILING]).limit(settled).execute() : [];
      return [...waiting, ...others].map(proposalOf);
    },
    async move(id, { state, outcome, trip }, from): Promise<boolean> {
      const query = db
        .updateTable("proposals")
        .set({ state, outcome: outcome ? JSON.stringify(outcome) : null, ...(trip && { trip }) })
        .where("id", "=", id);
      return (await (from ? query.where("state", "=", from) : query).executeTakeFirstOrThrow()).numUpdatedRows > 0;
    },
    async comment(proposal, { id, at, ...content }): Promise<void> {
      await db
        .insertInto("proposal_comments")
        .values({ proposal, id, at, json: JSON.stringify(content) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
    async comments(of): Promise<Map<string, ProposalComment[]>> {
      const rows = await db
        .selectFrom("proposal_comments")
        .innerJoin("proposals", "proposals.id", "proposal")
        .selectAll("proposal_comments")
        .where(matching(of))
        .orderBy("at")
        .orderBy("proposal_comments.id")
        .execute();
      const comments = new Map<string, ProposalComment[]>();
      for (const { proposal, id, at, json } of rows) pushTo(comments, proposal, { id, at, ...JSON.parse(json) });
      return comments;
    },
  };
}
