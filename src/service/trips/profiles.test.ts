import { expect, test } from "vitest";
import { LOCAL_OWNER as me } from "../accounts/access.ts";
import { editTrip } from "../revisions/edits.ts";
import { addStop, contextWithTrip, requestFor } from "../testing.ts";
import { profileForAgent, saveProfile } from "./profiles.ts";
import { createTrip } from "./trips.ts";

test.each(["hx48213q", "5550 123 987", "AEROLI"])("a profile hides %s, of a trip from long ago", async (code) => {
  const base = await contextWithTrip();
  await editTrip(base, me, "kyoto", requestFor(addStop("museum", { confirmation: code.toUpperCase() })));
  const context = { ...base, now: () => base.now() + 86_400_000 };
  for (let i = 0; i < 12; i++) await createTrip(context, me, { title: `Later ${i}`, zone: "UTC" });
  await saveProfile(context, me, { about: `As on booking ${code}, a window seat` });
  expect(await profileForAgent(context, me)).toEqual({ about: "As on booking •••, a window seat" });
});
