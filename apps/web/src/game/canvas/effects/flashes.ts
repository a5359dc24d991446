const MOST_IN_A_SECOND = 3;
/** How long a flash lasts, as its light travels across the board. */
const FLASH_MS = 400;

/** Makes a function that says whether a move at this time may flash, however fast the moves come. */
export function createFlashLimit(): (now: number) => boolean {
  let times: number[] = [];
  return (now) => {
    times = times.filter((time) => now - time < 1000 + FLASH_MS);
    return times.length < MOST_IN_A_SECOND && times.push(now) > 0;
  };
}
