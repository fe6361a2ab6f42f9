import { ArrowLeft, Printer } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { joinWithDots } from "../../../messages/formatting.ts";
import { infoOf, trayOf } from "../../../trip/queries.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { PrintedDay } from "./printed-day.tsx";
import { Booked } from "./printed-lines.tsx";
import { printedPlan } from "./printed-plan.ts";
import styles from "./printout.module.css";

/** The printable plan. It replaces the whole page while it is open, so that the browser prints nothing else. */
export function Printout({ onClose }: { onClose(): void }): ReactNode {
  const { t, span } = useWords();
  const plan = usePlan();
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    back.current?.focus();
    scrollTo(0, 0);
  }, []);
  const printed = printedPlan(plan);
  const { days, undated } = printed;
  const first = days[0]?.schedule.day.date;
  const last = days.at(-1)?.schedule.day.date;
  const tray = trayOf(plan);
  const { title, region } = infoOf(plan);
  return createPortal(
    <main className={styles.printout} onKeyDown={({ key }) => key === "Escape" && onClose()}>
      <div className={styles.bar}>
        <Button ref={back} icon={ArrowLeft} onClick={onClose}>
          {t("along.back")}
        </Button>
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {t("along.print")}
        </Button>
      </div>
      <article className={styles.sheet}>
        <h1>{title}</h1>
        <p className={styles.aside}>{joinWithDots(first && last && span(first, last), region)}</p>
        {days.map((data, i) => (
          <PrintedDay key={data.schedule.day.id} plan={plan} printed={printed} data={data} number={i + 1} />
        ))}
        {undated.length > 0 && (
          <section className={styles.day}>
            <h2>{t("header.bookings")}</h2>
            {undated.map((one) => (
              <Booked key={one.key} of={one} />
            ))}
          </section>
        )}
        {tray.length > 0 && (
          <section className={styles.day}>
            <h2>{t("planner.candidates")}</h2>
            <p>{tray.map((stop) => stop.title).join(t("list.separator"))}</p>
          </section>
        )}
      </article>
    </main>,
    document.body,
  );
}
