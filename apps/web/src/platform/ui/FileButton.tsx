import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from './Button.tsx';

interface FileButtonProps {
  accept: string;
  onFile(file: File): void;
  children: string;
}

export function FileButton({ accept, onFile, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} onClick={() => input.current!.click()}>
        {children}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        aria-label={children}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Reset the input, so that choosing the same file again after editing it still fires a change.
          target.value = '';
        }}
      />
    </>
  );
}
