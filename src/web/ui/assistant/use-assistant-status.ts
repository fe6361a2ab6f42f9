import type { AssistantStatusReply } from "../../../api/assistant-settings.ts";
import { assistantSettings } from "../../data/api/assistant-settings.ts";
import { type Fetched, useFetched } from "../../data/api/use-fetched.ts";
import { useStore } from "../../data/store.ts";
import { openModals } from "../dialogs/modal.tsx";

/** Whether there is a model to ask. It is read again when a dialog opens or closes, since that may be the set-up. */
export function useAssistantStatus(): Fetched<AssistantStatusReply> {
  return useFetched(useStore(openModals).length, assistantSettings.status, { keepPreviousData: true });
}
