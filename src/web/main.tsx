// The entry is tiny, so that the trip, the words and the rest of the code are all fetched at once.
import "./styles/base.css";
import { loadCatalogue, loadFirstScreenTexts } from "../messages/catalogue.ts";
import { preloadTrip } from "./data/api/preload.ts";
import { routeOf } from "./data/routes.ts";
import { applyPreferences, readPreferences } from "./data/settings/preferences.ts";
import { openQueueStorage } from "./data/sync/queue-storage.ts";

const preferences = readPreferences();
const route = routeOf(new URL(location.href));
applyPreferences(preferences);
if (route.page === "planner") preloadTrip(route.slug);
openQueueStorage();
const loadTexts = route.page === "planner" ? loadFirstScreenTexts : loadCatalogue;
const [{ start }, texts] = await Promise.all([import("./app/app.tsx"), loadTexts(preferences.language)]);
await start(preferences, texts);
