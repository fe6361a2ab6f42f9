// Takes a traveller's request to a proposal that waits in the inbox.
import { paragraphs } from "../agent-tools/tool.ts";
import type { AssistantOutcome, AssistantRequest } from "../api/assistant.ts";
import { assistantOf, fileForReview, requireOwnProposal, reserveModel } from "../service/assistant/requests.ts";
import { type Context, timestamp } from "../service/context.ts";
import { openTrip } from "../service/revisions/state.ts";
import { profileForAgent } from "../service/trips/profiles.ts";
import type { Actor } from "../trip/engine/revision.ts";
import { type Message, message, Refusal } from "../trip/message.ts";
import { withoutSecrets } from "../trip/privacy/masking.ts";
import { type AssistantRun, Conversation } from "./conversation.ts";
import { modelFailure } from "./failures.ts";
import { withoutMarkdown } from "./plain-text.ts";
import { progressOf } from "./progress.ts";
import { newTripBriefing, requestText, SYSTEM_PROMPT, tripBriefing } from "./prompt.ts";
import { correctionRequest, type Draft, FILE, Toolbox } from "./toolbox.ts";

const PROPOSING = [FILE, "check_proposal"];
/** How often a model that stops short is sent back. */
const MOST_REMINDERS = 2;
const NOT_FILED = `You have filed no proposal, so the traveller has nothing to review. Call ${FILE}, or say why you cannot.`;
/** What a model writes when it, or its server, cannot make a real call. */
const CALL_AS_TEXT = /<tool_call|\b(file|check)_proposal\b|"changes"\s*:/;

type Report = (progress: Message) => void;
type Ending = Pick<AssistantOutcome, "reply" | "notice">;

/** Runs the model's tools until it replies. Its proposal, if any, is then the toolbox's draft. */
async function converse(conversation: Conversation, toolbox: Toolbox, report: Report): Promise<Ending> {
  let hasUsedTools = false;
  let hasProposed = false;
  let reminders = 0;
  for (;;) {
    const { text, calls, usedTools } = await conversation.next(toolbox.definitions, (name) => report(progressOf(name)));
    hasUsedTools ||= usedTools;
    for (const call of calls) {
      conversation.throwIfEnded();
      const isProposing = PROPOSING.includes(call.toolName);
      hasProposed ||= isProposing;
      if (isProposing) report(message("progress.checking"));
      const result = await toolbox.run(call.toolName, call.input);
      conversation.answer(call, result);
      const needsWork = result.isError || (call.toolName === FILE && toolbox.draft?.errors.length);
      if (isProposing && needsWork) report(message("progress.correcting"));
    }
    if (usedTools) continue;

    const { draft } = toolbox;
    if (!hasUsedTools && CALL_AS_TEXT.test(text)) throw modelFailure("no-tools");
    const reminder = draft ? draft.errors.length > 0 && correctionRequest(draft) : hasProposed && NOT_FILED;
    if (reminder && reminders++ < MOST_REMINDERS) {
      report(message("progress.correcting"));
      conversation.say(reminder);
    } else if (draft) return { reply: withoutMarkdown(text), notice: noticeOf(draft) };
    else if (text === "") throw new Refusal(message("error.assistant-silent"));
    else return { reply: withoutMarkdown(text), notice: message("notice.nothing-proposed") };
  }
}

function noticeOf({ errors }: Draft): Message | undefined {
  return errors.length > 0 ? message("notice.errors-remain", { count: errors.length }) : undefined;
}

/** A failure after the proposal was finished costs only the model's closing words. */
function keepFinishedWork(error: unknown, { draft }: Toolbox): Ending {
  const isFinished = draft?.errors.length === 0;
  if (!isFinished || !(error instanceof Refusal) || error.reason.code === "error.assistant-step-limit") throw error;
  return { reply: "", notice: message("notice.ended-early", { cause: error.reason }) };
}

/** Refuses at once if the person may not ask this. A run that fails or is stopped leaves the inbox as it was. */
export async function prepareRequest(
  context: Context,
  person: Actor,
  request: AssistantRequest,
  log: (error: unknown) => void,
): Promise<AssistantRun<AssistantOutcome>> {
  const state = request.trip === undefined ? undefined : await openTrip(context, person, request.trip, "edit");
  const slug = state?.slug;
  const earlier = request.proposal ? await requireOwnProposal(context, person, request.proposal, slug) : undefined;
  const settings = await reserveModel(context, person);

  return async (stop, report) => {
    report(message(state ? "progress.reading-trip" : "progress.starting-trip"));
    const plans = state ? [state.trip.plan, state.trip.published] : [];
    const toolbox = new Toolbox({ context, actor: assistantOf(person), trip: state, log, signal: stop });
    const plan = state?.trip.plan;
    const conversation = new Conversation(settings, SYSTEM_PROMPT, stop);
    conversation.say(
      paragraphs(
        `Today is ${timestamp(context).slice(0, 10)}.`,
        plan
          ? await tripBriefing(toolbox, plan, plan.days.get(request.day ?? ""))
          : newTripBriefing(await profileForAgent(context, person)),
        requestText(request, earlier, (value) => withoutSecrets(plans, value)),
      ),
    );
    const ending = await converse(conversation, toolbox, report).catch((error: unknown) => {
      if (stop.aborted) throw error;
      return keepFinishedWork(error, toolbox);
    });
    const { draft } = toolbox;
    if (!draft) return ending;
    return { ...ending, proposal: await fileForReview(context, person, { ...draft, trip: slug }, earlier?.entry.id) };
  };
}
