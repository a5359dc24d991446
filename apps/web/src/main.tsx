import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { keepOffline } from './lazy/offline.ts';
import { keepTheme } from './shell/theme.ts';
import { surviveTranslation } from './shell/translation.ts';
import { dailyTries } from './stores/dailyTries.ts';
import { keepTrail } from './ui/trail.ts';
import './styles.css';

function sendDailies(): void {
  if (dailyTries.get().all.some(({ outcome }) => !outcome))
    import('./daily/send.ts').then(({ sendTries }) => sendTries()).catch(console.warn);
}

const root = document.getElementById('root')!;
keepTheme();
keepTrail();
surviveTranslation(root);
// As a transition, the first render is made in slices that hold nothing else up.
startTransition(() => createRoot(root).render(<App />));
addEventListener('load', () => {
  keepOffline().catch(console.warn);
  import('./runs/prune.ts').then(({ pruneRuns }) => pruneRuns()).catch(console.warn);
  import('./rewards/keepUp.ts').then(({ keepUp }) => keepUp()).catch(console.warn);
  dailyTries.store.subscribe(sendDailies);
  sendDailies();
});
