import type { Chinese } from "../../catalogue.ts";
import type en from "../en/review.ts";

export default {} satisfies Chinese<typeof en>;
