import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { THEMES } from '../src/features/rewards/themes.ts';

const css = readFileSync(new URL('../src/themes.css', import.meta.url), 'utf8');

function variablesOf(id: string) {
  const rules = [...css.matchAll(/([^{}]*)\{([^}]*)\}/g)].filter(([, selector]) =>
    selector!.includes(`[data-theme='${id}']`),
  );
  const declared = rules.flatMap(([, , body]) => [...body!.matchAll(/--([\w-]+): ([^;]+);/g)]);
  return Object.fromEntries(declared.map(([, name, value]) => [name, value!]));
}

/** WCAG's relative luminance, which is all that greyscale keeps of a colour. */
function luminance(hex: string) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function contrast(one: string, other: string) {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light! + 0.05) / (dark! + 0.05);
}

test.each(THEMES.map(({ id }) => id))(
  'in %s, blocks stand out from empty cells in greyscale',
  (id) => {
    const theme = variablesOf(id);
    const blocks = [...'12345678'].map((colorId) => theme[`block-${colorId}`]);
    const cells = [theme['board-even'], theme['board-odd']];
    for (const color of [...blocks, ...cells, theme['block-9'], theme['board-frame']])
      expect(color).toMatch(/^#[\da-f]{6}$/);
    for (const block of blocks)
      for (const cell of cells)
        expect(contrast(block, cell), block).toBeGreaterThan(id === 'signs' ? 3 : 2.3);
  },
);
