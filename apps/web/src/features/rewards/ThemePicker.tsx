import { Check, Lock } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { changeSettings, settings } from '../../platform/storage/settings.ts';
import { useSaved } from '../../platform/storage/useSaved.ts';
import { t } from '../../platform/words.ts';
import { TASKS } from './achievements.ts';
import { Meter } from './Meter.tsx';
import { ThemePreview } from './ThemePreview.tsx';
import { THEMES } from './themes.ts';
import { useProgress } from './useProgress.ts';

/** Every theme: those that are earned to choose from, and the rest with what earns them. */
export function ThemePicker(): ReactNode {
  const group = useId();
  const { totals } = useProgress();
  const { theme } = useSaved(settings);
  const chosen = THEMES.find(({ id }) => id === theme) ?? THEMES[0]!;
  return (
    <div
      role="radiogroup"
      aria-label={t('Theme')}
      className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8rem),1fr))] gap-2.5"
    >
      {THEMES.map(({ id, name, about, total, target }) => {
        const isLocked = totals[total] < target && id !== chosen.id;
        return (
          <div
            key={id}
            className="relative flex flex-col gap-1 rounded-2xl bg-panel p-2 outline-offset-2 outline-cyan-300 has-checked:ring-2 has-checked:ring-gold has-focus-visible:outline-2"
          >
            <ThemePreview theme={id} />
            <label className="flex items-center justify-between gap-1 px-1 font-semibold">
              <input
                type="radio"
                name={group}
                checked={id === chosen.id}
                disabled={isLocked}
                aria-describedby={`${group}-${id}`}
                onChange={() => changeSettings({ theme: id })}
                className="absolute inset-0 size-full cursor-pointer opacity-0 disabled:cursor-default"
              />
              {name}
              {isLocked && <Lock size={15} className="shrink-0 text-muted" />}
              {id === chosen.id && <Check size={18} className="shrink-0 text-gold" />}
            </label>
            <p id={`${group}-${id}`} className="-mt-1 flex-1 px-1 text-xs text-muted">
              {about}
              {target > 0 && (
                <span className={`block ${isLocked ? 'font-medium text-white' : ''}`}>
                  <span className="sr-only">{isLocked ? `. ${t('To unlock:')} ` : '. '}</span>
                  {isLocked ? TASKS[total](target) : t('Unlocked')}
                </span>
              )}
            </p>
            {isLocked && (
              <div className="px-1">
                <Meter label={t('{name} theme', { name })} value={totals[total]} target={target} />
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}
