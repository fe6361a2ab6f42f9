// The messages that the planner's first screen needs. The browser fetches the rest of index.ts afterwards.
import app from "./app.ts";
import arranging from "./arranging.ts";
import findings from "./findings.ts";
import header from "./header.ts";
import inbox from "./inbox.ts";
import planner from "./planner.ts";
import pool from "./pool.ts";
import timeline from "./timeline.ts";
import trip from "./trip.ts";

export default {
  ...app,
  ...arranging,
  ...findings,
  ...header,
  ...inbox,
  ...planner,
  ...pool,
  ...timeline,
  ...trip,
};
