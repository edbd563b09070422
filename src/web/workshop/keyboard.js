// While a phone's keyboard is up, the code takes all that is left in sight. style/workshop.css does the rest.

/** Less height than this, while the code has the focus, is taken for a keyboard. */
const LEAST_HEIGHT = 520;

/** @param {import("@codemirror/view").EditorView} view @returns {() => void} stops following */
export function followKeyboard(view) {
  const [stage, viewport] = [view.dom.closest(".code-stage"), window.visualViewport];
  if (!(stage instanceof HTMLElement) || !viewport) return () => {};
  const follow = () => {
    const wasTyping = stage.hasAttribute("data-typing");
    // A tap on one of the stage's buttons must find it where it was.
    const hasFocus = view.hasFocus || (wasTyping && !document.activeElement?.closest(".panel, dialog"));
    const isTyping =
      hasFocus && viewport.height * viewport.scale < LEAST_HEIGHT && matchMedia("(pointer: coarse)").matches;
    stage.toggleAttribute("data-typing", isTyping);
    stage.style.setProperty("--sight-top", `${viewport.offsetTop}px`);
    stage.style.setProperty("--sight-height", `${viewport.height}px`);
    if (isTyping && !wasTyping) view.dispatch({ scrollIntoView: true });
    if (wasTyping && !isTyping) document.activeElement?.closest(".panel")?.scrollIntoView({ block: "nearest" });
  };
  const listening = new AbortController();
  const { signal } = listening;
  viewport.addEventListener("resize", follow, { signal });
  viewport.addEventListener("scroll", follow, { signal });
  document.addEventListener("focusin", () => requestAnimationFrame(follow), { signal });
  return () => listening.abort();
}
