// A button that lets the player choose files.
import type { ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** It names no file type, because phones grey out the types that they do not know, such as SGF. */
export function FileButton({ multiple, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}
