/** For `onKeyDown` on a box: the left and right arrows step through these things in it. */
export const stepsThrough = (selector: string) => (event: KeyboardEvent) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  const stops = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  const at = stops.indexOf(event.target as HTMLElement);
  stops.at(at < 0 ? -1 : (at + step) % stops.length)?.focus();
};
