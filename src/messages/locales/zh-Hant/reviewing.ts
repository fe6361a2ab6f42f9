import type { Chinese } from "../../catalogue.ts";
import type en from "../en/reviewing.ts";

export default {} satisfies Chinese<typeof en>;
