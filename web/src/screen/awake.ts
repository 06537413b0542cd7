import { useEffect } from "preact/hooks";

/** Nobody touches a big screen, so it would dim. Browsers allow this only over HTTPS or on loopback. */
export function useAwakeScreen(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | void> | undefined;
    const take = () => void (lock = navigator.wakeLock?.request().catch(() => {}));
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, []);
}
