import type { Chinese } from "../../catalogue.ts";
import type en from "../en/app.ts";

export default {} satisfies Chinese<typeof en>;
