import type { Chinese } from "../../catalogue.ts";
import type en from "../en/road.ts";

export default {
  "packing.title": "行李清單",
} satisfies Chinese<typeof en>;
