import styles from "./drag.module.css";
import type { DropTarget, ScreenPoint } from "./drop-target.ts";

/** A drag's visuals: the dimmed source, a label by the pointer, and a line or outline at the drop target. */
export interface DragFeedback {
  show(aim: DropTarget | undefined, pointer?: ScreenPoint): void;
  remove(): void;
}

/** A popover is drawn in the top layer, even above a modal. */
function float(className: string | undefined, text = ""): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className, textContent: text, popover: "manual" });
  element.ariaHidden = "true";
  document.body.append(element);
  element.showPopover();
  return element;
}

function outlineOf({ zone, beside }: DropTarget): DOMRect | undefined {
  if (!beside) return zone?.getBoundingClientRect();
  const { left, top, right, bottom, width, height } = beside.item.getBoundingClientRect();
  return beside.across
    ? new DOMRect(beside.after ? right + 1 : left - 5, top, 4, height)
    : new DOMRect(left, beside.after ? bottom + 1 : top - 5, width, 4);
}

export function showFeedback(source: HTMLElement, label: string): DragFeedback {
  const indicator = float(styles.indicator);
  const ghost = float(styles.ghost, label);
  const ghostWidth = ghost.offsetWidth;
  const ghostHeight = ghost.offsetHeight;
  indicator.dataset.dropIndicator = "";
  source.toggleAttribute("data-lifted", true);
  return {
    show: (aim, pointer) => {
      const box = aim && outlineOf(aim);
      const accent = aim?.zone ? getComputedStyle(aim.zone).getPropertyValue("--accent") : "";
      indicator.style.cssText = box
        ? `translate: ${box.x}px ${box.y}px; width: ${box.width}px; height: ${box.height}px`
        : "display: none";
      indicator.style.setProperty("--accent", accent);
      // Above the pointer, where a finger does not hide it.
      const at = pointer ?? (box && { x: box.x, y: box.y + 8 });
      ghost.style.visibility = at ? "visible" : "hidden";
      if (!at) return;
      const left = Math.max(4, Math.min(at.x + 12, innerWidth - ghostWidth - 4));
      ghost.style.translate = `${left}px ${Math.max(4, at.y - ghostHeight - 12)}px`;
    },
    remove: () => {
      indicator.remove();
      ghost.remove();
      source.removeAttribute("data-lifted");
    },
  };
}
