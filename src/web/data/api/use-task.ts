import { useState } from "react";

interface Task {
  busy: boolean;
  /** Why the last run failed. */
  error?: unknown;
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Tracks the progress and failure of an action that the user starts, such as saving. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run">>({ busy: false });
  const run: Task["run"] = async (work) => {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
  };
  return { ...state, run };
}
