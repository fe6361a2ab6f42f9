// Replaces Lucide's `createLucideIcon`, through an alias in vite.config.ts. Icons are most of a page's elements, so
// this merges each icon's paths into one element and leaves the stroke attributes to base.css.
import { type ComponentProps, createElement, type ReactNode } from "react";
import { classes } from "./classes.ts";

type Shape = [tag: string, attributes: { key: string; d?: string; fill?: string }];

const isStroke = ([tag, { fill }]: Shape): boolean => tag === "path" && fill === undefined;

function drawingOf(shapes: Shape[]): ReactNode[] {
  // A path may begin with a relative move, which has to start from the origin.
  const d = shapes.filter(isStroke).map(([, path]) => `M0 0${path.d}`);
  const others = shapes.filter((shape) => !isStroke(shape)).map(([tag, attributes]) => createElement(tag, attributes));
  return d.length > 0 ? [...others, <path key="strokes" d={d.join("")} />] : others;
}

export default function lightIcon({ node }: { node: Shape[] }): (props: ComponentProps<"svg">) => ReactNode {
  let drawing: ReactNode[] | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: this is called once for each icon, at the top of its module
  return function Icon({ className, ...props }) {
    drawing ??= drawingOf(node);
    return (
      // biome-ignore lint/a11y/noSvgWithoutTitle: it is hidden unless it is given a role and a label
      <svg
        viewBox="0 0 24 24"
        aria-hidden={props.role ? undefined : true}
        {...props}
        className={classes("lucide", className)}
      >
        {drawing}
      </svg>
    );
  };
}
