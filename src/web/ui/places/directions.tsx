import { Navigation } from "lucide-react";
import type { ReactNode } from "react";
import { type Destination, directionsUrl, MAP_APPS } from "../../../trip/text/directions.ts";
import { useWords } from "../../data/settings/settings.tsx";
import type { Look } from "../button.tsx";
import { Menu, MenuItem } from "../menu.tsx";

interface Props extends Pick<Look, "variant"> {
  to: Destination;
  mode?: string;
}

/** Opens the way to a place in a map app of the person's choice. */
export function Directions({ to, mode, variant = "secondary" }: Props): ReactNode {
  const { t } = useWords();
  return (
    <Menu variant={variant} icon={Navigation} label={t("today.directions")}>
      {MAP_APPS.map((app) => (
        <MenuItem key={app} onSelect={() => open(directionsUrl(app, to, mode), "_blank", "noreferrer")}>
          {t(`today.maps.${app}`)}
        </MenuItem>
      ))}
    </Menu>
  );
}
