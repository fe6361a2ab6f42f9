import { useMemo } from "react";
import { keepBookedTimes } from "../../../schedule/booked-times.ts";
import { guardRemovals } from "../../../trip/edits/basic.ts";
import type { Outcome } from "../../../trip/engine/apply.ts";
import type { Impact } from "../../../trip/engine/impact.ts";
import type { Operation } from "../../../trip/engine/operation.ts";
import { addsEdition, type Patch } from "../../../trip/engine/patch.ts";
import { touchedDays } from "../../../trip/engine/touched-days.ts";
import { showOneOf } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { createStore } from "../../data/store.ts";
import { useSession } from "../../data/sync/session-context.ts";
import { announce, dismissToast, showToast } from "../status/toast.tsx";

/** `keep-booked` goes ahead, but fixes the booked stops that the edit would have shifted at their times. */
type Answer = "cancel" | "confirm" | "keep-booked";

/** The confirmation that an edit is waiting for, if any. `SafetyReview` shows it. */
export const safetyQuestion = createStore<{ impact: Impact[]; answer(given: Answer): void } | undefined>(undefined);

function ask(impact: Impact[]): Promise<Answer> {
  return new Promise((resolve) => {
    const answer = (given: Answer): void => {
      safetyQuestion.set(undefined);
      resolve(given);
    };
    safetyQuestion.get()?.answer("cancel");
    safetyQuestion.set({ impact, answer });
  });
}

export interface Editing {
  /**
   * Applies an edit, after asking for confirmation if its impact needs that. Resolves to true if it was applied, or
   * parked as a conflict. A refusal is shown in a toast. `done` is the text of a toast with Undo. `agreed` lists impact
   * keys that are already confirmed.
   */
  edit(operations: Operation[], done?: string, agreed?: string[]): Promise<boolean>;
  /** Undoes this tab's last step, or the one with this request id. A failure is shown in a toast. */
  undo(requestId?: string): boolean;
  redo(): boolean;
}

/** All of the interface's edits to the open trip go through this hook. */
export function useEdit(): Editing {
  const session = useSession();
  const words = useWords();
  return useMemo(() => {
    const { t, say } = words;
    const succeeded = (outcome: Outcome | undefined): boolean => {
      if (outcome?.status === "refused") showToast({ tone: "bad", text: outcome.violations.map(say).join(" ") });
      if (outcome?.status === "conflict") {
        const labels = [...new Set(outcome.conflicts.map(({ label }) => say(label)))];
        showToast({ tone: "bad", text: t("edit.changed-elsewhere", { labels }) });
      }
      return outcome?.status === "applied";
    };
    /**
     * Tells the person if an undo or redo changed the published page. Only the server knows, so this waits for the
     * save.
     */
    const tellOfPage = async (patch: Patch): Promise<void> => {
      const hadPage = session.getState().hasPage;
      const edition = patch.filter(({ published }) => published);
      if (edition.length === 0 && patch.length > 0) return;
      await session.flush();
      const { hasPage } = session.getState();
      if (hasPage && edition.length > 0) showToast({ text: t("edit.page-changed") });
      if (!hasPage && (hadPage || addsEdition(patch))) showToast({ text: t("edit.page-offline") });
    };
    const stepped = (outcome: Outcome | undefined, announcement: string): boolean => {
      if (!succeeded(outcome)) return false;
      if (outcome?.status === "applied") showOneOf(touchedDays(outcome.trip.plan, outcome.patch));
      dismissToast();
      announce(announcement);
      // A failure to save shows in the session's state.
      if (outcome?.status === "applied") tellOfPage(outcome.patch).catch(() => undefined);
      return true;
    };
    const mayEdit = (): boolean => {
      const { readOnly } = session.getState();
      if (readOnly) showToast({ text: t("header.view-only-hint") });
      return !readOnly;
    };
    const undo = (requestId?: string): boolean => mayEdit() && stepped(session.undo(requestId), t("edit.undone"));
    const edit = async (given: Operation[], done?: string, agreed?: string[]): Promise<boolean> => {
      if (!mayEdit()) return false;
      // Guarded before asking, so that a change that arrives while the person reads is not deleted unseen.
      let operations = guardRemovals(session.getState().trip, given);
      let outcome = session.edit({ operations, ...(agreed && { confirmed: agreed }) });
      // The trip may change while the person reads, and then there may be more to ask.
      while (outcome.status === "unconfirmed") {
        const answer = await ask(outcome.impact);
        if (answer === "cancel") return false;
        if (answer === "keep-booked") {
          operations = [...operations, ...keepBookedTimes(session.getState().trip.plan, outcome.impact)];
        }
        outcome = session.edit({ operations, confirmed: outcome.impact.map(({ key }) => key) });
      }
      if (outcome.status === "applied" && outcome.patch.length > 0) {
        // Removing a leg that had only a mode needs no confirmation, but the toast mentions it.
        const parted = outcome.impact.filter(({ code, concern }) => code === "impact.parts-leg" && !concern);
        const text = [done, ...parted.map(({ params }) => say({ code: "edit.leg-removed", params }))]
          .filter(Boolean)
          .join(" · ");
        if (text) showToast({ text, action: { label: t("edit.undo"), run: () => undo() } });
        else dismissToast();
      }
      return outcome.status === "conflict" || succeeded(outcome);
    };
    return { edit, undo, redo: () => mayEdit() && stepped(session.redo(), t("edit.redone")) };
  }, [session, words]);
}
