import { ArrowRight, BookOpen, Car, FileUp, LoaderCircle, Plus } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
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
        <Trail />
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

/** The same options in compact form, for a person who has trips. */
export function WelcomeBack({ busy, onChoose, children }: Props): ReactNode {
  const { t } = useWords();
  return (
    <>
      <div className={styles.back}>
        <div>
          <h1 tabIndex={-1}>{t("home.trips")}</h1>
          <p>{t("home.trips-hint")}</p>
        </div>
        <div className={styles.buttons}>
          {[...START_OPTIONS.slice(2), ...START_OPTIONS.slice(0, 2)].map(({ option, icon }) => (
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
      </div>
      {children}
    </>
  );
}
