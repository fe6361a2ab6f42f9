import { type ReactNode, useState } from "react";
import { saveArea } from "../../../trip/edits/rules.ts";
import { byRank } from "../../../trip/queries.ts";
import { areaName } from "../../../trip/text/labels.ts";
import { matcher } from "../../../trip/text/search.ts";
import type { Area, Place, Plan } from "../../../trip/trip.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Checkbox, TextField } from "../../ui/fields/field.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { usePaged } from "../../ui/lists.tsx";
import { NameField } from "../../ui/places/name-field.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./matrix.module.css";

/** Without `seen`, it adds an area. */
export function AreaEditor({ plan, seen, onClose }: { plan: Plan; seen?: Area; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { edit } = useEdit();
  const draft = useDraft(`areas.${seen?.id ?? "new"}`);
  const [area, setArea] = useDraftState(draft, "record", () => seen ?? { id: randomId(), name: "" });
  const [choices, setChoices] = useDraftState<Record<string, boolean>>(draft, "members", {});
  const members = new Map(Object.entries(choices));
  const [query, setQuery] = useState("");
  const matches = matcher(query);
  // Sorts this area's places first, then places without an area.
  const distance = ({ areaId }: Place): number => {
    if (areaId === area.id) return 0;
    return areaId === undefined ? 1 : 2;
  };
  const [shown, more] = usePaged(
    [...plan.places.values()]
      .filter(({ name }) => matches(name))
      .sort((a, b) => distance(a) - distance(b) || byRank(a, b)),
  );

  const remove =
    seen &&
    (() => edit([{ op: "remove", table: "areas", id: seen.id }], t("matrix.area.deleted", { name: areaName(seen) })));
  return (
    <EditorPanel
      draft={draft}
      title={t(seen ? "matrix.area.edit" : "matrix.area.add")}
      changed={members.size > 0 || area.name !== (seen?.name ?? "")}
      onSave={() => edit(saveArea(plan, seen, area, members))}
      onDelete={remove}
      onClose={onClose}
    >
      <NameField
        plan={plan}
        table="areas"
        record={area}
        {...focusFirst(!seen)}
        label={t("matrix.area.name")}
        onChange={(name) => setArea({ ...area, name })}
      />
      <TextField
        type="search"
        label={t("matrix.area.members")}
        hint={t("matrix.area.members-hint")}
        placeholder={t("matrix.search")}
        value={query}
        onChange={setQuery}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div>
        {shown.length === 0 && query && <p className={styles.aside}>{t("tools.no-match")}</p>}
        {shown.map(({ id, name, areaId }) => {
          const other = areaId === area.id ? undefined : plan.areas.get(areaId ?? "");
          return (
            <Checkbox
              key={id}
              label={name}
              hint={other && t("matrix.area.elsewhere", { name: areaName(other) })}
              checked={members.get(id) ?? areaId === area.id}
              onChange={(joins) => setChoices({ ...choices, [id]: joins })}
            />
          );
        })}
      </div>
      {more}
    </EditorPanel>
  );
}
