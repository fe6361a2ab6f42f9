import type { Chinese } from "../../catalogue.ts";
import type en from "../en/cli.ts";

export default {} satisfies Chinese<typeof en>;
