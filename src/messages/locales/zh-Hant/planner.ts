import type { Chinese } from "../../catalogue.ts";
import type en from "../en/planner.ts";

export default {} satisfies Chinese<typeof en>;
