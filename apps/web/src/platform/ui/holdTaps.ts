/** Longer than the gap in a double tap. `styles.css` holds each new control for as long. */
const HOLD_MS = 400;

/** Makes the page ignore taps for a moment, when a sheet has covered or uncovered what was under the finger. */
export function holdTaps(): void {
  document.body.animate({ pointerEvents: ['none', 'none'] }, HOLD_MS);
}
