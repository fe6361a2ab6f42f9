import * as z from "zod";
import text from "./guide.md?raw";
import { packet, VERSION } from "./schema.ts";

const SCHEMA = `${JSON.stringify({ title: VERSION, ...z.toJSONSchema(packet, { io: "input" }) }, null, 2)}\n`;

/** The instructions and JSON Schema that an agent needs to write a packet. */
export const GUIDE = `${text}\n\`\`\`json\n${SCHEMA}\`\`\`\n`;
