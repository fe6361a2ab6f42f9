import { lazy, type ReactNode, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { PlannerPage } from "./planner/planner-page.tsx";
import { useRoute } from "./router.tsx";
import type { Preferences } from "./settings/preferences.ts";
import { loadWords, SettingsProvider } from "./settings/settings.tsx";
import { ErrorBoundary } from "./ui/error-boundary.tsx";
import { Toasts } from "./ui/toast.tsx";

const HomePage = lazy(async () => ({ default: (await import("./home/home-page.tsx")).HomePage }));

function Page(): ReactNode {
  const route = useRoute();
  return route.page === "home" ? <HomePage /> : <PlannerPage key={route.slug} slug={route.slug} />;
}

export async function start(preferences: Preferences): Promise<void> {
  const words = await loadWords(preferences);
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <SettingsProvider initial={{ preferences, words }}>
        <ErrorBoundary>
          <Suspense>
            <Page />
          </Suspense>
        </ErrorBoundary>
        <Toasts />
      </SettingsProvider>
    </StrictMode>,
  );
}
