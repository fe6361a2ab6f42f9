import { BookOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { navigate } from "../../data/router.tsx";
import { HOME_URL } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { deferred } from "../../ui/deferred.tsx";

const PagesPanel = deferred(async () => (await import("./pages-panel.tsx")).PagesPanel);
const AddToTrip = deferred(async () => (await import("./add-to-trip.tsx")).AddToTrip);

/** The item named in the URL, when the person came from a recommendation page's button. */
function wantedIn(query: URLSearchParams): { slug: string; number: number; name: string } | undefined {
  const slug = query.get("recommendations");
  const name = query.get("name");
  return slug && name ? { slug, name, number: Number(query.get("item")) } : undefined;
}

export function PagesButton(): ReactNode {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  const [wanted, setWanted] = useState(() => wantedIn(new URLSearchParams(location.search)));
  const forget = (): void => {
    setWanted(undefined);
    navigate(HOME_URL, { replace: true });
  };
  return (
    <>
      <Button variant="quiet" icon={BookOpen} onClick={() => setOpen(true)}>
        {t("pages.open")}
      </Button>
      {isOpen && <PagesPanel onClose={() => setOpen(false)} />}
      {wanted && <AddToTrip wanted={wanted} onClose={forget} />}
    </>
  );
}
