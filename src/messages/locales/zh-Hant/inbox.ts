import type { Chinese } from "../../catalogue.ts";
import type en from "../en/inbox.ts";

export default {
  "inbox.title": "收件匣",
  "inbox.badge_other": "收件匣：{{count, number}} 份提案等待審閱",
} satisfies Chinese<typeof en>;
