import { ArrowRight, BookOpen, Car, FileUp, LoaderCircle, Plus } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import styles from "./welcome.module.css";

const WAYS = [
  { way: "sample", icon: BookOpen },
  { way: "road", icon: Car },
  { way: "new", icon: Plus },
  { way: "import", icon: FileUp },
] as const;

export type Way = (typeof WAYS)[number]["way"];

interface Props {
  /** The way in that is being taken. */
  busy?: Way;
  onChoose(way: Way): void;
}

const WAYPOINTS = [
  [20, 184],
  [108, 116],
  [196, 152],
  [284, 68],
  [372, 32],
] as const;

function Trail(): ReactNode {
  return (
    <svg className={styles.trail} viewBox="0 0 392 216" aria-hidden="true">
      <path d="M20 184C68 184 60 116 108 116S152 152 196 152S236 68 284 68" />
      <path d="M284 68C324 68 344 64 372 32" className={styles.proposed} />
      {WAYPOINTS.map(([x, y], i) => (
        <g
          key={x}
          transform={`translate(${x} ${y})`}
          className={i === WAYPOINTS.length - 1 ? styles.proposed : undefined}
        >
          <circle r="15" />
          <text dy="0.35em">{i + 1}</text>
        </g>
      ))}
    </svg>
  );
}

/** What somebody without a trip sees. */
export function Welcome({ busy, onChoose }: Props): ReactNode {
  const { t } = useWords();
  const id = useId();
  return (
    <>
      <div className={styles.hero}>
        <div>
          <h1 tabIndex={-1}>{t("home.headline")}</h1>
          <p>{t("home.tagline")}</p>
        </div>
        <Trail />
      </div>
      <div className={styles.ways}>
        {WAYS.map(({ way, icon: Icon }) => (
          <button
            key={way}
            type="button"
            aria-labelledby={`${id}-${way}`}
            aria-describedby={`${id}-${way}-hint`}
            aria-busy={busy === way}
            onClick={() => onChoose(way)}
          >
            <Icon />
            <strong id={`${id}-${way}`}>{t(`home.${way}`)}</strong>
            <span id={`${id}-${way}-hint`}>{t(`home.${way}-hint`)}</span>
            {busy === way ? <LoaderCircle className={styles.spinner} /> : <ArrowRight />}
          </button>
        ))}
      </div>
    </>
  );
}

/** The same ways in, for somebody who has trips. */
export function WelcomeBack({ busy, onChoose }: Props): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.back}>
      <div>
        <h1 tabIndex={-1}>{t("home.trips")}</h1>
        <p>{t("home.trips-hint")}</p>
      </div>
      <div className={styles.buttons}>
        {[...WAYS.slice(2), ...WAYS.slice(0, 2)].map(({ way, icon }) => (
          <Button
            key={way}
            icon={icon}
            variant={way === "new" ? "primary" : "secondary"}
            busy={busy === way}
            onClick={() => onChoose(way)}
          >
            {t(`home.${way}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}
