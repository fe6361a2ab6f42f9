import type { Chinese } from "../../catalogue.ts";
import type en from "../en/tpnote.ts";

export default {} satisfies Chinese<typeof en>;
