import { useEffect, useId, type ComponentProps, type ReactNode } from 'react';

export interface Labels {
  label: string;
  hint?: string;
  error?: string;
}

/** A label above the input with this id, and its hint or error below. */
export function Labelled({
  id,
  label,
  hint,
  error,
  children,
}: Labels & { id: string; children: ReactNode }): ReactNode {
  // If the field is inside a closed `Fold`, open that to show the error.
  useEffect(() => {
    if (error) document.getElementById(id)?.closest('details')?.setAttribute('open', '');
  }, [id, error]);
  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-1">
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      {children}
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={`text-xs wrap-anywhere ${error ? 'text-rose-300' : 'text-muted'}`}
      >
        {error ?? hint}
      </p>
    </div>
  );
}

interface FieldProps extends Labels, Omit<ComponentProps<'input'>, 'onChange'> {
  onChange(text: string): void;
  /** Stands beside the input, such as a choice of token. */
  children?: ReactNode;
}

export function Field({ label, hint, error, onChange, children, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label} hint={hint} error={error}>
      <div className="flex flex-wrap gap-2">
        <input
          id={id}
          autoComplete="off"
          aria-invalid={error !== undefined}
          aria-describedby={`${id}-note`}
          onChange={(event) => onChange(event.target.value)}
          className="field min-w-0 flex-1 basis-[3.5rem]"
          {...input}
        />
        {children}
      </div>
    </Labelled>
  );
}

interface ChoiceProps<T> {
  label: string;
  hint?: string;
  /** Each option's name and value. */
  options: Record<string, T>;
  value: T;
  onChange(value: T): void;
}

export function Choice<T>({ label, hint, options, value, onChange }: ChoiceProps<T>): ReactNode {
  const group = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-medium">{label}</legend>
      <div className="flex flex-wrap rounded-xl bg-well p-1">
        {Object.entries(options).map(([name, option]) => (
          <label
            key={name}
            className="relative flex-auto rounded-lg px-1 py-2 text-center text-sm font-medium text-muted outline-cyan-300 has-checked:bg-raised has-checked:text-white has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {name}
          </label>
        ))}
      </div>
      {hint && <p className="mt-1 text-xs text-muted">{hint}</p>}
    </fieldset>
  );
}

export function Check({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="flex cursor-pointer gap-3 text-sm">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="size-6 shrink-0 accent-gold"
      />
      <span className="pt-0.5">{children}</span>
    </label>
  );
}
