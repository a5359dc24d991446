interface Target {
  most?: number;
  least?: number;
}

/** Prints one figure, with its target if it has one. A miss fails the run, once all is printed. */
export function report(what: string, value: number, unit: string, { most, least }: Target = {}) {
  const show = (number: number) =>
    number.toLocaleString('en', { maximumFractionDigits: number < 100 ? 2 : 0 });
  const isMet = value <= (most ?? Infinity) && value >= (least ?? -Infinity);
  const target =
    most !== undefined
      ? `at most ${show(most)}`
      : least !== undefined
        ? `at least ${show(least)}`
        : '';
  console.log(
    `  ${what.padEnd(62)}${show(value).padStart(10)} ${unit.padEnd(11)}${target}${isMet ? '' : '  MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;

export const median = (values: number[]) => percentile(values, 0.5);
