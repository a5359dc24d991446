/** Longer than the gap in a double tap. `styles.css` blocks taps on each new control for the same time. */
const HOLD_MS = 400;

/** Makes the page ignore taps for a moment, when a sheet has covered or uncovered what was under the finger. */
export function holdTaps(): void {
  document.body.animate({ pointerEvents: ['none', 'none'] }, HOLD_MS);
}
