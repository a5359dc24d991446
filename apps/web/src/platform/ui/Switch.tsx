import type { ReactNode } from 'react';

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, checked, onChange }: SwitchProps): ReactNode {
  return (
    <label className="flex min-h-9 cursor-pointer items-center justify-between gap-3">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="h-7 w-12 shrink-0 cursor-pointer appearance-none rounded-full bg-slate-500 p-1 before:block before:size-5 before:rounded-full before:bg-slate-50 before:transition-transform checked:bg-green-600 checked:before:translate-x-5 rtl:checked:before:-translate-x-5"
      />
    </label>
  );
}
