import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { keepOffline } from './app/offline.ts';
import { chooseOpening } from './app/opening.ts';
import { keepTheme } from './app/theme.ts';
import { keepSending } from './features/classic/ranked/send.ts';
import { dailyTries } from './features/daily/savedTries.ts';
import { keepTrail } from './platform/ui/trail.ts';
import './styles.css';

function sendDailies(): void {
  if (dailyTries.get().all.some(({ outcome }) => !outcome))
    import('./features/daily/send.ts').then(({ sendTries }) => sendTries()).catch(console.warn);
}

const root = document.getElementById('root')!;
keepTheme();
chooseOpening();
keepTrail();
// As a transition, the first render is split into short tasks, so that it does not block the main thread.
startTransition(() => createRoot(root).render(<App />));

function startTheRest(): void {
  keepOffline().catch(console.warn);
  import('./app/translation.ts')
    .then(({ surviveTranslation }) => surviveTranslation(root))
    .catch(console.warn);
  import('./game/runs/prune.ts').then(({ pruneRuns }) => pruneRuns()).catch(console.warn);
  import('./features/rewards/keepUp.ts').then(({ keepUp }) => keepUp()).catch(console.warn);
  // Preload this during the game, since a result cannot show until it has loaded.
  import('./features/rewards/NextGoal.tsx').catch(console.warn);
  dailyTries.store.subscribe(sendDailies);
  sendDailies();
  keepSending();
}

// The board has the network and the main thread to itself at first.
setTimeout(startTheRest, 500);
