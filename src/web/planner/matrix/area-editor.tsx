import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { nameProblem } from "../../../trip/edits/places.ts";
import { saveArea } from "../../../trip/edits/rules.ts";
import { byRank } from "../../../trip/queries.ts";
import type { Area, Place, Plan } from "../../../trip/trip.ts";
import { randomId } from "../../random-id.ts";
import { useWords } from "../../settings/settings.tsx";
import { useEdit } from "../../sync/use-edit.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialog.tsx";
import { Checkbox, TextField } from "../../ui/field.tsx";
import { matcher } from "../../ui/search.ts";
import { useValidity } from "../../ui/use-validity.ts";
import { FormActions } from "../editors/form-actions.tsx";
import { usePaged } from "../lists/parts.tsx";
import styles from "./matrix.module.css";

/** Without `seen`, it adds an area. */
export function AreaEditor({ plan, seen, onClose }: { plan: Plan; seen?: Area; onClose(): void }): ReactNode {
  const { t, say } = useWords();
  const { edit } = useEdit();
  const [area, setArea] = useState(() => seen ?? { id: randomId(), name: "" });
  const [members, setMembers] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [query, setQuery] = useState("");
  const problem = nameProblem(plan, "areas", area.id, area.name);
  const { error, input } = useValidity(problem && say(problem));
  const matches = matcher(query);
  // Its own places come first, then those without an area.
  const distance = ({ areaId }: Place): number => (areaId === area.id ? 0 : areaId === undefined ? 1 : 2);
  const [shown, more] = usePaged(
    [...plan.places.values()]
      .filter(({ name }) => matches(name))
      .sort((a, b) => distance(a) - distance(b) || byRank(a, b)),
  );

  const save = async (): Promise<void> => {
    if (await edit(saveArea(plan, seen, area, members))) onClose();
  };
  const remove = async ({ id, name }: Area): Promise<void> => {
    if (await edit([{ op: "remove", table: "areas", id }], t("matrix.area.deleted", { name }))) onClose();
  };
  const actions = (
    <>
      {seen && (
        <Button variant="quiet" icon={Trash2} className={styles.remove} onClick={() => remove(seen)}>
          {t("matrix.area.delete")}
        </Button>
      )}
      <FormActions onCancel={onClose} />
    </>
  );
  return (
    <Panel title={t(seen ? "matrix.area.edit" : "matrix.area.add")} actions={actions} onSubmit={save} onClose={onClose}>
      <TextField
        // The problem waits for Save: shown on leaving the field, it would push a place from under the pointer.
        ref={input.ref}
        onInvalid={input.onInvalid}
        data-autofocus
        label={t("matrix.area.name")}
        error={error}
        value={area.name}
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
              hint={other && t("matrix.area.elsewhere", { name: other.name })}
              checked={members.get(id) ?? areaId === area.id}
              onChange={(joins) => setMembers(new Map(members).set(id, joins))}
            />
          );
        })}
      </div>
      {more}
    </Panel>
  );
}
