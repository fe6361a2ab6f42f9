import accounts from "./accounts.ts";
import agent from "./agent.ts";
import app from "./app.ts";
import arranging from "./arranging.ts";
import attachments from "./attachments.ts";
import board from "./board.ts";
import cli from "./cli.ts";
import editing from "./editing.ts";
import takeAlong from "./export.ts";
import findings from "./findings.ts";
import fixes from "./fixes.ts";
import folders from "./folders.ts";
import handbook from "./handbook.ts";
import header from "./header.ts";
import home from "./home.ts";
import brought from "./imported-items.ts";
import inbox from "./inbox.ts";
import keys from "./keys.ts";
import outside from "./lookups.ts";
import money from "./money.ts";
import order from "./order.ts";
import places from "./places.ts";
import planner from "./planner.ts";
import pool from "./pool.ts";
import proposal from "./proposal.ts";
import publishing from "./publishing.ts";
import reading from "./reading.ts";
import review from "./review.ts";
import reviewing from "./reviewing.ts";
import road from "./road.ts";
import roundTrip from "./round-trip.ts";
import service from "./service.ts";
import sheets from "./sheets.ts";
import storage from "./storage.ts";
import today from "./today.ts";
import tools from "./tools.ts";
import tpnote from "./tpnote.ts";
import travelpages from "./travelpages.ts";
import trip from "./trip.ts";

export default {
  ...trip,
  ...reading,
  ...review,
  ...travelpages,
  ...tpnote,
  ...service,
  ...cli,
  ...app,
  ...home,
  ...planner,
  ...arranging,
  ...places,
  ...reviewing,
  ...pool,
  ...keys,
  ...board,
  ...header,
  ...tools,
  ...roundTrip,
  ...editing,
  ...proposal,
  ...order,
  ...inbox,
  ...publishing,
  ...agent,
  ...handbook,
  ...attachments,
  ...road,
  ...takeAlong,
  ...outside,
  ...folders,
  ...accounts,
  ...money,
  ...storage,
  ...findings,
  ...fixes,
  ...today,
  ...brought,
  ...sheets,
} as const;
