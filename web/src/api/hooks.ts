import { useEffect, useRef, useState } from "react";
import { type Refusal, refusalOf } from "./client";

/**
 * What `load` gives, asked again whenever `key` changes; a null key asks nothing. The last answer
 * stays until the next arrives, so that nothing flickers.
 */
export function useLoaded<Data>(key: string | number | null, load: () => Promise<Data>) {
  const [result, setResult] = useState<{ data?: Data; refusal?: Refusal }>({});
  const [attempt, setAttempt] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for what `load` reads
  useEffect(() => {
    if (key === null) return setResult({});
    let wanted = true;
    load().then(
      (data) => wanted && setResult({ data }),
      (error) => wanted && setResult(({ data }) => ({ data, refusal: refusalOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [key, attempt]);
  return { ...result, reload: () => setAttempt((count) => count + 1) };
}

/** Runs one action at a time, and keeps why the last one failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const running = useRef(false);
  async function run(action: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(undefined);
    try {
      await action();
    } catch (error) {
      setRefusal(refusalOf(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy, refusal };
}
