import type { ReactNode } from "react";

export function PlannerPage({ slug }: { slug: string }): ReactNode {
  return <main>{slug}</main>;
}
