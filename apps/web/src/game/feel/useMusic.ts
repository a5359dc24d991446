import { useEffect, useSyncExternalStore } from 'react';
import { settings } from '../../platform/storage/settings.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

/** Plays the music while the caller is mounted and the page is seen, if the player has turned it on. */
export function useMusic(): void {
  const { sound, music } = useSaved(settings);
  const isOn = !useSyncExternalStore(watchVisibility, () => document.hidden) && sound && music;
  useEffect(() => {
    if (!isOn) return;
    const playing = new AbortController();
    import('./music.ts').then(({ playMusic }) => playMusic(playing.signal)).catch(console.warn);
    return () => playing.abort();
  }, [isOn]);
}
