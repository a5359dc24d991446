import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { keepOffline } from './lazy/offline.ts';
import './styles.css';

createRoot(document.getElementById('root')!).render(<App />);
addEventListener('load', () => keepOffline().catch(console.warn));
