// The default theme's colours, for cards and faces. The app's themes are in its `themes.css`.

export const INK = '#0F172A';
export const FRAME_COLOR = '#0A1020';
export const EMPTY_COLORS = ['#1E293B', '#243044'] as const;

const BLOCK_COLORS = [
  '#FACC15',
  '#FB923C',
  '#22D3EE',
  '#3B82F6',
  '#4ADE80',
  '#F43F5E',
  '#A855F7',
  '#F472B6',
  '#64748B',
] as const;

export function blockColor(colorId: number): string {
  return BLOCK_COLORS[colorId - 1]!;
}
