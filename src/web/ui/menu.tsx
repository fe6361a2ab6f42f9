import { ChevronDown, ChevronLeft, ChevronRight, type LucideIcon } from "lucide-react";
import {
  Fragment,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useAfterPaint } from "./after-paint.ts";
import { Button, IconButton, type Look } from "./button.tsx";
import { classes } from "./classes.ts";
import type { Option } from "./fields/field.tsx";
import styles from "./menu.module.css";

interface MenuProps extends Look {
  label: string;
  /** Shows the icon alone, named by the label. */
  iconOnly?: boolean;
  className?: string;
  children: ReactNode;
}

const GAP = 4;
const MARGIN = 8;

const itemsOf = (menu: HTMLElement): HTMLElement[] => [...menu.querySelectorAll<HTMLElement>("[role^=menuitem]")];

/** Puts the menu under its button, or over it where there is more room, and within the window. */
function place(menu: HTMLElement, button: DOMRect): void {
  const below = innerHeight - button.bottom;
  const opensUp = menu.scrollHeight + MARGIN > below && button.top > below;
  Object.assign(menu.style, {
    left: `${Math.max(MARGIN, button.right - menu.offsetWidth)}px`,
    top: opensUp ? "auto" : `${button.bottom + GAP}px`,
    bottom: opensUp ? `${innerHeight - button.top + GAP}px` : "auto",
    maxHeight: `${(opensUp ? button.top : below) - GAP - MARGIN}px`,
  });
}

export function Menu({ label, icon, iconOnly, variant = "quiet", className, children }: MenuProps): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const painted = useAfterPaint();
  const [open, setOpen] = useState(false);
  // The items are keyed by this, so that a menu never reopens inside a submenu.
  const [closings, setClosings] = useState(0);
  useLayoutEffect(() => {
    const [list, opener] = [menu.current, button.current];
    if (!open || !list || !opener) return undefined;
    const show = (): void => {
      place(list, opener.getBoundingClientRect());
      itemsOf(list)[0]?.focus({ preventScroll: true });
    };
    show();
    // The items change when their code arrives, and when a submenu opens or closes.
    const changes = new MutationObserver(show);
    changes.observe(list, { childList: true });
    return () => changes.disconnect();
  }, [open]);
  const onToggle = ({ newState }: { newState: string }): void => {
    setOpen(newState === "open");
    if (newState === "closed") setClosings(closings + 1);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key === "Tab") event.currentTarget.hidePopover();
    const items = itemsOf(event.currentTarget);
    const at = items.indexOf(event.target as HTMLElement);
    const to = { ArrowDown: at + 1, ArrowRight: at + 1, ArrowUp: at - 1, ArrowLeft: at - 1, Home: 0, End: -1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    items.at(to % items.length)?.focus();
  };
  const trigger = {
    ref: button,
    variant,
    className,
    popoverTarget: id,
    "aria-haspopup": "menu",
    "aria-expanded": open,
  } as const;
  return (
    <>
      {iconOnly && icon ? (
        <IconButton {...trigger} icon={icon} label={label} />
      ) : (
        <Button {...trigger} icon={icon}>
          {label} <ChevronDown />
        </Button>
      )}
      <div
        ref={menu}
        id={id}
        popover="auto"
        role="menu"
        // A long menu scrolls, so the keyboard must be able to reach it as well as its items.
        tabIndex={0}
        aria-label={label}
        className={classes(styles.menu, open && styles.placed)}
        onToggle={onToggle}
        onKeyDown={onKeyDown}
      >
        <Fragment key={closings}>{(painted || open) && children}</Fragment>
      </div>
    </>
  );
}

interface ItemProps {
  icon?: LucideIcon;
  hint?: string;
  danger?: boolean;
  disabled?: boolean;
  onSelect(): void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, hint, danger, disabled, onSelect, children }: ItemProps): ReactNode {
  const select = (event: MouseEvent): void => {
    event.currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
    onSelect();
  };
  return (
    <button
      type="button"
      role="menuitem"
      aria-disabled={disabled || undefined}
      className={classes(styles.item, danger && styles.danger)}
      onClick={disabled ? undefined : select}
    >
      {Icon && <Icon />}
      <span>
        {children} {hint && <small>{hint}</small>}
      </span>
    </button>
  );
}

type SubmenuItemProps = Pick<ItemProps, "hint" | "children"> & { icon: LucideIcon; onOpen(): void };

/** An item that leads to more items. The caller then shows a `Submenu` in place of the menu's own. */
export function SubmenuItem({ icon: Icon, hint, onOpen, children }: SubmenuItemProps): ReactNode {
  return (
    <button
      type="button"
      role="menuitem"
      aria-haspopup="menu"
      className={styles.item}
      onClick={onOpen}
      onKeyDown={({ key }) => key === "ArrowRight" && onOpen()}
    >
      <Icon />
      <span>
        {children} <small>{hint}</small>
      </span>
      <ChevronRight />
    </button>
  );
}

export function Submenu({ back, onBack, children }: { back: string; onBack(): void; children: ReactNode }): ReactNode {
  return (
    <>
      <button
        type="button"
        role="menuitem"
        className={styles.item}
        onClick={onBack}
        onKeyDown={({ key }) => key === "ArrowLeft" && onBack()}
      >
        <ChevronLeft /> {back}
      </button>
      <MenuSeparator />
      {children}
    </>
  );
}

export function MenuSeparator(): ReactNode {
  return <hr className={styles.separator} />;
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: (Option<Value> & { lang?: string })[];
  onChange(value: Value): void;
}

/** A row of radio items. The menu stays open, so that the effect can be seen. */
export function MenuChoice<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <fieldset className={styles.choice}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <button
            key={option.value}
            type="button"
            role="menuitemradio"
            tabIndex={-1}
            lang={option.lang}
            aria-checked={option.value === value}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
