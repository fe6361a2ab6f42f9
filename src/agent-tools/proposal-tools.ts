import * as z from "zod";
import { PROPOSAL } from "../formats/names.ts";
import { changeSchema, proposalSchema, VERSION } from "../formats/proposal/schema.ts";
import { feedbackText, findingLine, listed } from "../messages/feedback.ts";
import type { Words } from "../messages/words.ts";
import type { Change, Difference } from "../review/change.ts";
import { comparePlans, daysJudged } from "../review/preview.ts";
import type { Finding } from "../schedule/findings/finding.ts";
import type { Traveller } from "../schedule/findings/findings.ts";
import { isSerious } from "../schedule/findings/serious.ts";
import { requireTrip } from "../service/accounts/access.ts";
import {
  type DryRun,
  listOwnProposals,
  type ProposalStatus,
  proposalStatus,
  tryProposal,
} from "../service/inbox/agent-work.ts";
import { fileDocument, type InboxEntry, withdrawProposal } from "../service/inbox/inbox.ts";
import { readProfile } from "../service/trips/profiles.ts";
import { message, Refusal } from "../trip/message.ts";
import type { Plan } from "../trip/trip.ts";
import { dayInBrief } from "./days.ts";
import { type AgentTool, paragraphs, quoted, type ToolCall, tool, tripInput } from "./tool.ts";
import { uncheckedText } from "./unchecked.ts";

const MOST_DAYS_SHOWN = 14;
const MOST_CHANGES_SHOWN = 100;

const proposalInput = z.object({
  trip: tripInput.optional(),
  revision: z.int().min(1).max(999_999_999).optional().describe("With trip: the revision that you read"),
  newTrip: proposalSchema.shape.newTrip.describe("Instead of trip"),
  // Loose, so that the proposal reader can report every problem at once, with advice.
  changes: z.array(z.looseObject(changeSchema.shape)),
});
const idInput = z.string().max(100);

/** Builds the proposal document. It names the trip by id, because a slug can be reused. */
async function textOf(
  { context, actor }: ToolCall,
  input: z.infer<typeof proposalInput> & { title?: string },
): Promise<string> {
  const trip = input.trip === undefined ? undefined : (await requireTrip(context, actor, input.trip, "propose")).id;
  return JSON.stringify({ format: PROPOSAL, version: VERSION, ...input, trip });
}

function changeLine({ t, say }: Words, { id, summary, action, differences, impact, flags, blocked }: Change): string {
  if (blocked) return `${id}: ${say(summary)}. Cannot be applied: ${say(blocked)}`;
  const describe = ({ field, before = "none", after = "none" }: Difference): string =>
    `${say(field)} ${say(before)} → ${say(after)}`;
  const held = flags.length > 0 && `Starts unticked: ${flags.map((flag) => t(`feedback.flag.${flag}`)).join(", ")}`;
  const values = action !== "add" && action !== "delete" && differences.map(describe).join("; ");
  return [`${id}: ${say(summary)}`, values, ...impact.map(say), held].filter(Boolean).join(". ");
}

export function findingLines(words: Words, plan: Plan, findings: readonly Finding[]): string[] {
  return findings.map((finding) => `${finding.severity} ${finding.code}, ${findingLine(words, plan, finding)}`);
}

export function verdictOf(words: Words, { before, after }: Omit<DryRun, "changes">, traveller: Traveller): string {
  const preview = comparePlans(before, after, traveller);
  const { fixed, introduced, remaining } = preview;
  const unchecked = uncheckedText(words, daysJudged(preview, after));
  const open = remaining.length > 0 ? `, but the trip still has ${remaining.length} open` : "";
  const isLate = introduced.some(({ code }) => code === "overlap");
  return paragraphs(
    listed("New findings:", findingLines(words, after, introduced)) || `No new findings${open}.`,
    introduced.some((finding) => finding.severity === "warning" && isSerious(after, finding)) &&
      "The traveller could miss a departure or a booking. Treat that warning as an error, and correct it.",
    isLate &&
      "To mend an overlap, pin that stop later or unpin it, or shorten or move what comes before it. suggest_fixes takes your changes too.",
    listed("Fixed:", findingLines(words, before, fixed)),
    unchecked,
  );
}

function reportOf(words: Words, attempt: DryRun, traveller: Traveller): string {
  const { changes, before, after } = attempt;
  const { days, remaining } = comparePlans(before, after, traveller);
  const timed = days.flatMap((day) => day.after ?? []);
  const onTheseDays = remaining.filter(({ dayId }) => days.some(({ id }) => id === dayId));
  return paragraphs(
    verdictOf(words, attempt, traveller),
    listed("Still wrong on these days:", findingLines(words, after, onTheseDays)),
    listed(
      "Changes (one that the trip already has is left out):",
      changes.slice(0, MOST_CHANGES_SHOWN).map((change) => changeLine(words, change)),
    ) || words.t("error.nothing-proposed"),
    changes.length > MOST_CHANGES_SHOWN && `There are ${changes.length - MOST_CHANGES_SHOWN} more changes.`,
    ...timed.slice(0, MOST_DAYS_SHOWN).map((day) => dayInBrief(words, before, day)),
    timed.length > MOST_DAYS_SHOWN && `${timed.length - MOST_DAYS_SHOWN} more days change.`,
  );
}

function linkTo(origin: string, { id, trip }: InboxEntry): string {
  const path = trip ? `planner/?${new URLSearchParams({ trip, inbox: id })}` : `?inbox=${id}`;
  return new URL(path, origin).href;
}

function entryLine({ id, title = "", trip, state, filedAt, comments }: InboxEntry): string {
  const about = trip ? `trip ${trip}` : "a new trip";
  return `${id} ${quoted(title)}, for ${about}, filed ${filedAt}: ${state}${comments.length > 0 ? ", with comments" : ""}`;
}

function statusText({ words, origin }: ToolCall, status: ProposalStatus, traveller: Traveller): string {
  const { entry, changes, before, after, accepted, revision } = status;
  const comments = entry.comments.map(({ text }) => text);
  const isDecided = entry.state === "accepted" || entry.state === "declined";
  const blocked = changes.filter((change) => change.blocked).map((change) => changeLine(words, change));
  return paragraphs(
    entryLine(entry),
    revision !== undefined &&
      `It made revision ${revision}${entry.undone ? ", which the traveller has since undone" : ""}.`,
    entry.state === "waiting" && `The traveller has not decided. The review is at ${linkTo(origin, entry)}`,
    entry.state === "waiting" && listed("Overtaken by the traveller's edits:", blocked),
    feedbackText(words, {
      choice: isDecided ? { changes, taken: new Set(accepted) } : undefined,
      findings: { introduced: comparePlans(before, after, traveller).introduced, plan: after },
      comments,
    }),
  );
}

export const PROPOSAL_TOOLS: AgentTool[] = [
  tool({
    name: "check_proposal",
    title: "Check a proposal",
    description: [
      "Tries changes without saving. Gives the days' new times, the findings caused or fixed, and what could not be checked. Check, correct, then file.",
      "Changes apply in order. A stop starts when the one before ends, plus travel, unless `pin` holds it. Its main fields are day (null for a candidate), place, title, kind, duration (minutes), pin and details; describe_fields has the rest. A place is an id, a name or a new place's values. Example:",
      JSON.stringify([
        { action: "update", type: "trip", values: { adults: 2, childAges: [6], gettingAround: "transit" } },
        {
          action: "add",
          type: "stay",
          values: { place: { name: "Inn", latitude: 35, longitude: 135.77 }, checkIn: "2027-04-06", nights: 2 },
        },
        {
          action: "add",
          type: "stop",
          values: { day: "2027-04-06", place: { name: "Mill", latitude: 35.01, longitude: 135.78 }, pin: "14:00" },
        },
        { action: "move", type: "stop", id: "coffee", values: { day: "2027-04-07" }, after: "start" },
      ]),
    ].join("\n"),
    input: proposalInput,
    async run(call, input) {
      const attempt = await tryProposal(call.context, call.actor, await textOf(call, input), input.trip);
      return paragraphs(
        "Checked, and not filed.",
        reportOf(call.words, attempt, await readProfile(call.context, call.actor)),
      );
    },
  }),
  tool({
    name: "file_proposal",
    title: "File a proposal",
    description:
      "Puts changes, written as for check_proposal, in the traveller's inbox, and gives the link to show them. The trip does not change until they accept; you cannot accept for them. Deletions and changes to what is booked start unticked, so give reasons.",
    input: proposalInput.extend({
      title: z.string().min(1).max(200).describe("What it does, in a line, in the traveller's language"),
      author: z.string().max(80).optional().describe("Your name, as the traveller knows you"),
      replaces: idInput.optional().describe("An earlier proposal of yours to withdraw in favour of this"),
    }),
    writes: true,
    async run(call, { author, replaces, ...input }) {
      const { context, words, origin } = call;
      const actor = { ...call.actor, name: call.approvedName ?? (author?.trim() || call.actor.name) };
      const text = await textOf(call, input);
      const attempt = await tryProposal(context, actor, text, input.trip);
      if (attempt.changes.length === 0) throw new Refusal(message("error.nothing-proposed"));
      const old = replaces === undefined ? undefined : (await proposalStatus(context, actor, replaces)).entry;
      const entry = await fileDocument(context, actor, { text, title: input.title, trip: input.trip });
      if (entry.state !== "waiting") return paragraphs("You have filed exactly this before.", entryLine(entry));
      const isReplaced = old?.state === "waiting" && old.id !== entry.id;
      if (isReplaced) await withdrawProposal(context, actor, old.id);
      return paragraphs(
        `Filed as ${entry.id}. Nothing changes until the traveller accepts it. Give them this link: ${linkTo(origin, entry)}`,
        old && old.id !== entry.id && `Proposal ${old.id} ${isReplaced ? "is withdrawn" : `was already ${old.state}`}.`,
        verdictOf(words, attempt, await readProfile(context, actor)),
        listed(
          "Held back:",
          attempt.changes.filter(({ flags }) => flags.length > 0).map((change) => changeLine(words, change)),
        ),
      );
    },
  }),
  tool({
    name: "get_proposal",
    title: "Read a proposal",
    description:
      "Whether a proposal waits or was decided, which changes the traveller declined, and their comments. Without an id, lists recent proposals.",
    input: z.object({ id: idInput.optional() }),
    async run(call, { id }) {
      const { context, actor } = call;
      if (id !== undefined)
        return statusText(call, await proposalStatus(context, actor, id), await readProfile(context, actor));
      return listed("Proposals:", (await listOwnProposals(context, actor)).map(entryLine)) || "None has been filed.";
    },
  }),
  tool({
    name: "withdraw_proposal",
    title: "Withdraw a proposal",
    description: "Withdraws a waiting proposal of yours.",
    input: z.object({ id: idInput }),
    writes: true,
    async run({ context, actor }, { id }) {
      await withdrawProposal(context, actor, id);
      return `Proposal ${id} is withdrawn.`;
    },
  }),
];
