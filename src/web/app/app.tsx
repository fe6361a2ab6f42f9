import { lazy, type ReactNode, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import type { Texts } from "../../messages/catalogue.ts";
import { followAccount } from "../data/account.ts";
import { signedOut } from "../data/api/client.ts";
import { prepareForOffline } from "../data/offline/install.ts";
import { useRoute } from "../data/router.tsx";
import type { Preferences } from "../data/settings/preferences.ts";
import { completeWords, openSettings, SettingsProvider } from "../data/settings/settings.tsx";
import { useStore } from "../data/store.ts";
import { AccountPanels } from "../features/accounts/account-panels.tsx";
import { ignoreStrayDoubleClicks } from "../ui/double-click.ts";
import { ErrorBoundary } from "../ui/status/error-boundary.tsx";
import { Toasts } from "../ui/status/toast.tsx";
import { PlannerPage } from "./trip-page.tsx";

const HomePage = lazy(async () => {
  const [page] = await Promise.all([import("./home-page.tsx"), completeWords()]);
  return { default: page.HomePage };
});

const Gate = lazy(async () => {
  const [page] = await Promise.all([import("../features/accounts/gate.tsx"), completeWords()]);
  return { default: page.Gate };
});

/** In the manifest's `start_url`. */
const LAUNCH_QUERY = "?launch";

function Page(): ReactNode {
  const route = useRoute();
  const flow = /^\/(join|connect)\/$/.exec(location.pathname)?.[1];
  if (useStore(signedOut) || flow) return <Gate flow={flow} />;
  return (
    <>
      {route.page === "home" ? <HomePage /> : <PlannerPage key={route.slug} slug={route.slug} />}
      <AccountPanels />
    </>
  );
}

export async function start(preferences: Preferences, texts: Texts): Promise<void> {
  await openSettings(preferences, texts);
  if (location.search === LAUNCH_QUERY) await (await import("./launch.ts")).openTripUnderWay();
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
  ignoreStrayDoubleClicks();
  followAccount();
  prepareForOffline();
}
