// The agents' tools as the assistant has them: confined to one trip, and writing nothing.
import { jsonSchema, type ToolSet } from "ai";
import * as z from "zod";
import { type AgentTool, paragraphs, type ToolCall } from "../agent-tools/tool.ts";
import { runTool, type ToolResult, toolsFor } from "../agent-tools/tools.ts";
import { PROPOSAL } from "../formats/names.ts";
import { VERSION } from "../formats/proposal/schema.ts";
import { findingLine, listed } from "../messages/feedback.ts";
import { comparePlans } from "../review/preview.ts";
import { isSerious } from "../schedule/findings/serious.ts";
import { tryProposal } from "../service/inbox/agent-work.ts";
import { readProfile } from "../service/trips/profiles.ts";
import { isObject } from "../trip/json.ts";
import { message, Refusal } from "../trip/message.ts";

export const FILE = "file_proposal";
/** These read about other trips too. */
const WITHHELD = ["list_trips", "get_proposal"];
/** As an actor's `only`, it matches no trip. */
const NO_TRIP = "";
const MOST_FINDINGS = 30;

export interface ToolboxOptions extends Pick<ToolCall, "context" | "actor" | "signal"> {
  /** Absent when a new trip is being planned. */
  trip?: { id: string; slug: string; revision: number };
  log: (error: unknown) => void;
}

/** A valid proposal. It reaches the inbox only when the request ends, so corrections leave nothing behind. */
export interface Draft {
  text: string;
  title: string;
  /** The serious findings that it would cause, in words for the model. */
  errors: string[];
}

/** The request, not the model, decides a proposal's author and what it replaces. */
interface Filing {
  title: string;
  author?: string;
  replaces?: string;
}

export function correctionRequest({ errors }: Draft): string {
  return paragraphs(
    listed("The proposal causes these errors in the schedule:", errors.slice(0, MOST_FINDINGS)),
    `Correct them, and call ${FILE} again with all the changes. check_proposal shows the resulting times. If an error cannot be avoided, tell the traveller why.`,
  );
}

function needsTrip({ input }: AgentTool): boolean {
  return "trip" in input.shape && !z.safeParse(input.shape.trip, undefined).success;
}

function refused(text: string): ToolResult {
  return { text, isError: true };
}

export class Toolbox {
  /** The last valid proposal that the model filed. */
  draft: Draft | undefined;
  readonly definitions: ToolSet = {};
  readonly #tools = new Map<string, AgentTool>();
  readonly #options: ToolboxOptions;

  constructor(options: ToolboxOptions) {
    this.#options = options;
    for (const shared of toolsFor(options.context)) {
      const tool = shared.name === FILE ? this.#drafting(shared) : shared;
      if (tool.writes || WITHHELD.includes(tool.name) || (!options.trip && needsTrip(tool))) continue;
      this.#tools.set(tool.name, tool);
      const schema = z.toJSONSchema(tool.input, { target: "draft-7", io: "input" });
      this.definitions[tool.name] = { description: tool.description, inputSchema: jsonSchema(schema as object) };
    }
  }

  /** Never throws. The trip and its revision may be left out of `given`. */
  async run(name: string, given: unknown): Promise<ToolResult> {
    const { context, actor, trip, log, signal } = this.#options;
    const tool = this.#tools.get(name);
    if (!tool || !isObject(given)) return refused("Call one of your tools, with an object of arguments.");
    // Models often send null or an empty text for an argument that they mean to leave out.
    const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null && value !== ""));
    const namesAnother = "trip" in stated && stated.trip !== trip?.slug;
    if (namesAnother || (trip && "newTrip" in stated)) {
      return refused(trip ? `You can work only on the trip ${trip.slug}.` : "You have no trip. Leave out `trip`.");
    }
    const defaults = Object.entries({ trip: trip?.slug, revision: trip?.revision });
    const implied = Object.fromEntries(defaults.filter(([key]) => key in tool.input.shape));
    const input = tool.input.safeParse({ ...implied, ...stated });
    if (!input.success) return refused(z.prettifyError(input.error));
    const call = { context, actor: { ...actor, only: trip?.id ?? NO_TRIP }, origin: "", signal };
    return runTool(tool, call, input.data, log);
  }

  #drafting(shared: AgentTool): AgentTool {
    return {
      ...shared,
      description:
        "Hands in your changes, written as for check_proposal, for the traveller to review. It checks them too. A later call replaces this one, so always send all the changes. Deletions and changes to what is booked start unticked, so give reasons.",
      writes: undefined,
      run: (call, input) => this.#keepDraft(call, input as Filing),
    };
  }

  async #keepDraft({ context, actor, words }: ToolCall, filing: Filing): Promise<string> {
    const { author: _author, replaces: _replaces, ...input } = filing;
    const { trip } = this.#options;
    const text = JSON.stringify({ format: PROPOSAL, version: VERSION, ...input, trip: trip?.id });
    const { changes, before, after } = await tryProposal(context, actor, text, trip?.slug);
    if (changes.length === 0) throw new Refusal(message("error.nothing-proposed"));
    const { introduced } = comparePlans(before, after, await readProfile(context, actor));
    const findings = (areErrors: boolean): string[] =>
      introduced
        .filter((finding) => isSerious(after, finding) === areErrors)
        .map((finding) => `${finding.code}, ${findingLine(words, after, finding)}`);
    const blocked = changes.flatMap(({ summary, blocked }) =>
      blocked ? `${words.say(summary)}. Cannot be applied: ${words.say(blocked)}` : [],
    );
    this.draft = { text, title: input.title, errors: [...blocked, ...findings(true)] };
    if (this.draft.errors.length > 0) return correctionRequest(this.draft);
    return paragraphs(
      "Filed, and it causes no error. Now reply to the traveller.",
      listed("New warnings, to correct or to mention:", findings(false).slice(0, MOST_FINDINGS)),
      listed(
        "These start unticked:",
        changes.filter(({ selected }) => !selected).map(({ summary }) => words.say(summary)),
      ),
    );
  }
}
