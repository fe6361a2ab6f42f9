import { type ComponentType, type ReactNode, useEffect, useEffectEvent } from "react";
import { completeWords, useWords } from "../data/settings/settings.tsx";
import { createStore, useStore } from "../data/store.ts";
import styles from "./status/status.module.css";
import { showToast } from "./status/toast.tsx";

/**
 * Lazily loads a closable component and the message catalogue. Unlike `lazy`, it renders without delay after `preload`,
 * and a failed load shows a toast and calls `onClose` instead of throwing.
 */
export function deferred<Props extends { onClose(): void }>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> & { preload(): Promise<boolean> } {
  const loaded = createStore<ComponentType<Props> | undefined>(undefined);
  const preload = (): Promise<boolean> =>
    Promise.all([load(), completeWords()])
      .then(([component]) => loaded.set(component))
      .then(
        () => true,
        () => false,
      );
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, at the top of a module
  function Deferred(props: Props): ReactNode {
    const { t } = useWords();
    const Loaded = useStore(loaded);
    const giveUp = useEffectEvent(() => {
      showToast({
        tone: "bad",
        text: t("app.unreachable"),
        action: { label: t("app.reload"), run: () => location.reload() },
      });
      props.onClose();
    });
    useEffect(() => {
      if (!loaded.get()) preload().then((arrived) => arrived || giveUp());
    }, []);
    return Loaded ? (
      <Loaded {...props} />
    ) : (
      <div role="progressbar" aria-label={t("app.loading")} className={styles.loading} />
    );
  }
  return Object.assign(Deferred, { preload });
}

/**
 * A part of the page whose code is fetched after the first screen is drawn. It shows nothing until then. The person did
 * not ask for it, so a failed fetch is not announced, and is tried again on reconnecting.
 */
export function inBackground<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = createStore<ComponentType<Props> | undefined>(undefined);
  const fetchCode = (): void => {
    if (loaded.get()) return;
    Promise.all([load(), completeWords()]).then(
      ([component]) => loaded.set(component),
      () => addEventListener("online", fetchCode, { once: true }),
    );
  };
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, at the top of a module
  return function InBackground(props: Props): ReactNode {
    const Loaded = useStore(loaded);
    useEffect(fetchCode, []);
    return Loaded && <Loaded {...props} />;
  };
}
