import { useLayoutEffect, useRef } from "preact/hooks";

const NEAR_THE_END = 40;

/** The props of a box that follows its newest line, unless the reader has scrolled back. */
export function useFollowing() {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const end = useRef(0);
  function follow() {
    if (!following.current || !ref.current) return;
    ref.current.scrollTo(0, ref.current.scrollHeight);
    end.current = ref.current.scrollTop;
  }
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    // In a sheet the box has no height at first, and buttons beside it come and go.
    const observer = new ResizeObserver(follow);
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  function onScroll() {
    const { scrollTop, scrollHeight, clientHeight } = ref.current!;
    // A box that has just shrunk is far from its end, though nobody has scrolled back.
    const unmoved = following.current && scrollTop >= end.current;
    following.current = unmoved || scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  }
  return { ref, onScroll, tabIndex: 0 };
}
