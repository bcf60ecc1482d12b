import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface OpenFileButtonProps {
  onFile(file: File): void;
  children: ComponentChildren;
}

export function OpenFileButton({ onFile, children }: OpenFileButtonProps): JSX.Element {
  const fileInput = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => fileInput.current?.click()}>
        {children}
      </button>
      <input
        type="file"
        hidden
        ref={fileInput}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Reset the input, so that selecting the same file again fires `change`.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
