import { lazy, type ReactNode, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import type { Texts } from "../messages/catalogue.ts";
import { prepareForOffline } from "./offline/install.ts";
import { PlannerPage } from "./planner/planner-page.tsx";
import { useRoute } from "./router.tsx";
import type { Preferences } from "./settings/preferences.ts";
import { completeWords, openSettings, SettingsProvider } from "./settings/settings.tsx";
import { ErrorBoundary } from "./ui/error-boundary.tsx";
import { Toasts } from "./ui/toast.tsx";

const HomePage = lazy(async () => {
  const [page] = await Promise.all([import("./home/home-page.tsx"), completeWords()]);
  return { default: page.HomePage };
});

function Page(): ReactNode {
  const route = useRoute();
  return route.page === "home" ? <HomePage /> : <PlannerPage key={route.slug} slug={route.slug} />;
}

export async function start(preferences: Preferences, texts: Texts): Promise<void> {
  await openSettings(preferences, texts);
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <SettingsProvider>
        <ErrorBoundary>
          <Suspense>
            <Page />
          </Suspense>
        </ErrorBoundary>
        <Toasts />
      </SettingsProvider>
    </StrictMode>,
  );
  prepareForOffline();
}
