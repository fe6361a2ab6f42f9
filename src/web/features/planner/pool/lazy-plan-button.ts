import { inBackground } from "../../../ui/deferred.tsx";

export const PlanButton = inBackground(async () => (await import("./plan-button.tsx")).PlanButton);
