import { settings } from '../platform/storage/settings.ts';

function applyTheme(): void {
  const { theme = '' } = settings.get();
  const { dataset } = document.documentElement;
  if ((dataset.theme ?? '') === theme) return;
  dataset.theme = theme;
  const bar = document.querySelector<HTMLMetaElement>('meta[name=theme-color]')!;
  bar.content = getComputedStyle(document.body).backgroundColor;
}

/** Keeps the page, and the browser's bar above it, in the chosen theme. */
export function keepTheme(): void {
  applyTheme();
  settings.store.subscribe(applyTheme);
}
