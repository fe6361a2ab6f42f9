import { Star } from "lucide-react";
import type { ReactNode } from "react";
import type { PhotoOffer, PublicPhoto } from "../../../publish/page-photos.ts";
import { MAP_COVER } from "../../../trip/photos.ts";
import type { PagePhoto } from "../../../trip/records/info.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { usePaged } from "../../ui/lists.tsx";
import styles from "./photo-picker.module.css";
import shared from "./publish.module.css";

interface Props {
  offers: PhotoOffer[];
  /** The first is the page's cover. */
  chosen: PagePhoto[];
  /** `info.cover` */
  tripCover?: string;
  urlOf(photo: PublicPhoto): string;
  onChange(chosen: PagePhoto[]): void;
}

/** Chooses the page's photos, its cover among them, and captions for the traveller's own. */
export function PhotoPicker({ offers, chosen, tripCover, urlOf, onChange }: Props): ReactNode {
  const { t } = useWords();
  const [shown, more] = usePaged(offers, 24);
  const others = ({ photo }: PagePhoto): PagePhoto[] => chosen.filter((one) => one.photo !== photo);
  const add = (added: PagePhoto[]): void => {
    const isCover = ({ photo }: PagePhoto): boolean => photo === tripCover;
    onChange([...added.filter(isCover), ...chosen, ...added.filter((one) => !isCover(one))]);
  };
  const unchosenPlaces = offers.flatMap(({ choice, view }) =>
    view.credit && !chosen.some(({ photo }) => photo === choice.photo) ? choice : [],
  );

  const tile = ({ choice, view, label }: PhotoOffer): ReactNode => {
    const mine = chosen.find(({ photo }) => photo === choice.photo);
    const name = label || view.caption || t("publish.photo-own");
    const caption = (text: string): void =>
      onChange(chosen.map((one) => (one === mine ? { ...one, caption: text } : one)));
    return (
      <li key={choice.photo} className={styles.tile}>
        <label>
          <img src={urlOf(view)} alt="" loading="lazy" draggable={false} />
          <input type="checkbox" checked={!!mine} onChange={() => (mine ? onChange(others(mine)) : add([choice]))} />
          <span>{name}</span>
        </label>
        {mine && tripCover !== MAP_COVER && (
          <button
            type="button"
            aria-label={t("publish.photo-as-cover", { name })}
            title={t("publish.photo-as-cover", { name })}
            aria-pressed={mine === chosen[0]}
            onClick={() => onChange([mine, ...others(mine)])}
          >
            <Star />
          </button>
        )}
        {mine && !view.credit && (
          <TextField label={t("publish.photo-caption")} maxLength={200} value={mine.caption ?? ""} onChange={caption} />
        )}
      </li>
    );
  };

  return (
    <section className={shared.day} aria-label={t("publish.photos")}>
      <h4>{t("publish.photos")}</h4>
      <p className={shared.aside}>{t(offers.length > 0 ? "publish.photos-hint" : "publish.photos-none")}</p>
      {offers.length > 0 && (
        <>
          <ul className={styles.tiles}>{shown.map(tile)}</ul>
          {more}
          <div className={shared.buttons}>
            <Button disabled={unchosenPlaces.length === 0} onClick={() => add(unchosenPlaces)}>
              {t("publish.photos-places")}
            </Button>
            <Button disabled={chosen.length === 0} onClick={() => onChange([])}>
              {t("publish.photos-clear")}
            </Button>
          </div>
        </>
      )}
    </section>
  );
}
