import accounts from "./accounts.ts";
import agent from "./agent.ts";
import app from "./app.ts";
import arranging from "./arranging.ts";
import assistantPanel from "./assistant-panel.ts";
import assistantRequests from "./assistant-requests.ts";
import assistantSetup from "./assistant-setup.ts";
import attachments from "./attachments.ts";
import board from "./board.ts";
import cli from "./cli.ts";
import editors from "./editors.ts";
import explore from "./explore.ts";
import exporting from "./export.ts";
import findings from "./findings.ts";
import fixes from "./fixes.ts";
import flights from "./flights.ts";
import folders from "./folders.ts";
import handbook from "./handbook.ts";
import header from "./header.ts";
import home from "./home.ts";
import importBox from "./import-box.ts";
import importedItems from "./imported-items.ts";
import inbox from "./inbox.ts";
import inputErrors from "./input-errors.ts";
import journal from "./journal.ts";
import lookups from "./lookups.ts";
import meals from "./meals.ts";
import money from "./money.ts";
import moreTools from "./more-tools.ts";
import order from "./order.ts";
import overview from "./overview.ts";
import places from "./places.ts";
import planScreen from "./plan-screen.ts";
import planner from "./planner.ts";
import pool from "./pool.ts";
import prepare from "./prepare.ts";
import proposal from "./proposal.ts";
import publishing from "./publishing.ts";
import reading from "./reading.ts";
import review from "./review.ts";
import reviewScreen from "./review-screen.ts";
import roundTrip from "./round-trip.ts";
import service from "./service.ts";
import sheets from "./sheets.ts";
import shortcuts from "./shortcuts.ts";
import stays from "./stays.ts";
import stopDetails from "./stop-details.ts";
import storage from "./storage.ts";
import ticketFiles from "./ticket-files.ts";
import timeline from "./timeline.ts";
import today from "./today.ts";
import tpnote from "./tpnote.ts";
import travelpages from "./travelpages.ts";
import trip from "./trip.ts";

export default {
  ...trip,
  ...inputErrors,
  ...review,
  ...travelpages,
  ...tpnote,
  ...service,
  ...cli,
  ...app,
  ...home,
  ...overview,
  ...planner,
  ...arranging,
  ...places,
  ...reviewScreen,
  ...reading,
  ...pool,
  ...shortcuts,
  ...board,
  ...header,
  ...moreTools,
  ...roundTrip,
  ...editors,
  ...flights,
  ...stays,
  ...stopDetails,
  ...proposal,
  ...order,
  ...planScreen,
  ...inbox,
  ...publishing,
  ...agent,
  ...handbook,
  ...assistantPanel,
  ...assistantRequests,
  ...assistantSetup,
  ...attachments,
  ...journal,
  ...meals,
  ...prepare,
  ...exporting,
  ...lookups,
  ...explore,
  ...folders,
  ...accounts,
  ...money,
  ...storage,
  ...findings,
  ...fixes,
  ...ticketFiles,
  ...timeline,
  ...today,
  ...importBox,
  ...importedItems,
  ...sheets,
};
