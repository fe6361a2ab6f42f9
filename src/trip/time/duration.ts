import { LIMITS } from "../limits.ts";
import { withDigits } from "./chinese-numbers.ts";

const DAYS = "(?:(\\d+)(?:d|days?|天))?";
const HOURS = "(?:(\\d*[.,]?\\d+)(?:h|hrs?|hours?|小時|時|:(?=[0-5]\\d$)))?";
const MINUTES = "(?:(\\d+)(?:m|mins?|minutes?|分鐘?)?)?";
const DURATION = new RegExp(`^${DAYS}${HOURS}${MINUTES}$`);

/** Reads a length of time as people type it, in minutes: `90`, `1:30`, `1 h 30`, `1.5 hours`, `1 小時 30 分`, `半小時`. */
export function parseDuration(text: string): number | undefined {
  const plain = text.normalize("NFKC").toLowerCase();
  // `1 30` must not be read as 130.
  if (plain.length > 40 || /\d\s+\d/.test(plain)) return undefined;
  const compact = withDigits(plain.replace(/\s+/g, ""))
    .replace(/[個个]?(?:小[時时]|鐘頭|時間)/, "小時")
    .replace(/(\d*)[個个]?(?:半小時|小時半)$/, "$1.5h");
  const [whole, days = "0", hours = "0", minutes = "0"] = DURATION.exec(compact) ?? [];
  const total = Math.round((Number(days) * 24 + Number(hours.replace(",", "."))) * 60) + Number(minutes);
  return whole && total <= LIMITS.minutes ? total : undefined;
}
