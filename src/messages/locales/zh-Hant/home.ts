import type { Chinese } from "../../catalogue.ts";
import type en from "../en/home.ts";

export default {} satisfies Chinese<typeof en>;
