const CONTROL = "button, a, label, summary, input[type=checkbox], [role^=menuitem], [role=option], [role=tab]";

const controlOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROL) : null);

/** React reuses a button for another action, or for the next row of a list whose rows are keyed by position. */
const purposeOf = (control: Element | null): string =>
  `${control?.textContent} ${control?.closest("li")?.parentElement?.childElementCount}`;

/**
 * Ignores the rest of a double click if its first click put something else under the pointer, such as the next row or
 * a dialog. A control that stays as it was can still be pressed as fast as anyone likes.
 */
export function ignoreStrayDoubleClicks(): void {
  let first: Element | null = null;
  let firstPurpose = "";
  let isStray = false;
  const ignoreIfStray = (event: MouseEvent): void => {
    // A click made with the keyboard has a `detail` of 0.
    if (!isStray || event.detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onPress = (event: MouseEvent): void => {
    const control = controlOf(event);
    if (event.detail < 2) [first, firstPurpose] = [control, purposeOf(control)];
    isStray = first !== null && (control !== first || purposeOf(control) !== firstPurpose);
  };
  addEventListener("mousedown", onPress, true);
  // Two presses with typing between them are separate, however soon the second comes.
  addEventListener("beforeinput", () => (first = null), true);
  for (const type of ["mousedown", "mouseup", "click", "dblclick"] as const)
    addEventListener(type, ignoreIfStray, true);
}
