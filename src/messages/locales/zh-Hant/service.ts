import type { Chinese } from "../../catalogue.ts";
import type en from "../en/service.ts";

export default {} satisfies Chinese<typeof en>;
