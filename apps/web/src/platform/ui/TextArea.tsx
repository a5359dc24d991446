import { useId, type ComponentProps, type ReactNode } from 'react';
import { Labelled, type Labels } from './Field.tsx';

type Props = Labels &
  Omit<ComponentProps<'textarea'>, 'onChange'> & { onChange(text: string): void };

/** A `Field` of several lines. */
export function TextArea({ label, hint, error, onChange, ...input }: Props): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label} hint={hint} error={error}>
      <textarea
        id={id}
        rows={4}
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-note`}
        onChange={(event) => onChange(event.target.value)}
        className="field py-2"
        {...input}
      />
    </Labelled>
  );
}
