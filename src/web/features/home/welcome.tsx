import { ArrowRight, BookOpen, Car, FileUp, LoaderCircle, Plus } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { Waypoint } from "../../../publish/route.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { RouteDrawing } from "../../ui/cover/trip-cover.tsx";
import styles from "./welcome.module.css";

const START_OPTIONS = [
  { option: "sample", icon: BookOpen },
  { option: "road", icon: Car },
  { option: "new", icon: Plus },
  { option: "import", icon: FileUp },
] as const;

export type StartOption = (typeof START_OPTIONS)[number]["option"];

interface Props {
  /** The option that is loading. */
  busy?: StartOption;
  onChoose(option: StartOption): void;
  /** The boxes for a sentence, and for text and files. */
  children: ReactNode;
}

/** The picture beside the headline. */
const ILLUSTRATED_ROUTE = [
  { name: "Lisbon", latitude: 38.72, longitude: -9.14 },
  { name: "Madrid", latitude: 40.42, longitude: -3.7 },
  { name: "Barcelona", latitude: 41.39, longitude: 2.17 },
  { name: "Nice", latitude: 43.7, longitude: 7.27 },
  { name: "Rome", latitude: 41.9, longitude: 12.5 },
].map((town, i): Waypoint => ({ ...town, day: i + 1, role: "stay" }));

/** The home page's heading and start options, for a person with no trips. */
export function Welcome({ busy, onChoose, children }: Props): ReactNode {
  const { t } = useWords();
  const id = useId();
  return (
    <>
      <div className={styles.hero}>
        <div>
          <h1 tabIndex={-1}>{t("home.headline")}</h1>
          <p>{t("home.tagline")}</p>
        </div>
        <div className={styles.picture}>
          <RouteDrawing route={ILLUSTRATED_ROUTE} />
        </div>
      </div>
      {children}
      <div className={styles.ways}>
        {START_OPTIONS.map(({ option, icon: Icon }) => (
          <button
            key={option}
            type="button"
            aria-labelledby={`${id}-${option}`}
            aria-describedby={`${id}-${option}-hint`}
            aria-busy={busy === option}
            onClick={() => onChoose(option)}
          >
            <Icon />
            <strong id={`${id}-${option}`}>{t(`home.${option}`)}</strong>
            <span id={`${id}-${option}-hint`}>{t(`home.${option}-hint`)}</span>
            {busy === option ? <LoaderCircle className={styles.spinner} /> : <ArrowRight />}
          </button>
        ))}
      </div>
    </>
  );
}

function StartButtons({ options, busy, onChoose }: Omit<Props, "children"> & { options: StartOption[] }): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.buttons}>
      {START_OPTIONS.filter(({ option }) => options.includes(option)).map(({ option, icon }) => (
        <Button
          key={option}
          icon={icon}
          variant={option === "new" ? "primary" : "secondary"}
          busy={busy === option}
          onClick={() => onChoose(option)}
        >
          {t(`home.${option}`)}
        </Button>
      ))}
    </div>
  );
}

/** The heading and the ways to start a trip, for a person who has trips. */
export function WelcomeBack({ children, ...start }: Props): ReactNode {
  const { t } = useWords();
  return (
    <>
      <div className={styles.back}>
        <div>
          <h1 tabIndex={-1}>{t("home.trips")}</h1>
          <p>{t("home.trips-hint")}</p>
        </div>
        <StartButtons options={["new", "import"]} {...start} />
      </div>
      {children}
    </>
  );
}

/** The buttons for the sample trips, which come after a person's own. */
export function Samples(props: Omit<Props, "children">): ReactNode {
  return <StartButtons options={["sample", "road"]} {...props} />;
}
