import type { Chinese } from "../../catalogue.ts";
import type en from "../en/travelpages.ts";

export default {} satisfies Chinese<typeof en>;
