import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface DropZoneProps {
  class: string;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function DropZone({ onFiles, children, class: className }: DropZoneProps): JSX.Element {
  const [isDragOver, setIsDragOver] = useState(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: OpenFileButton is the keyboard equivalent
    <div
      class={isDragOver ? `${className} drag-over` : className}
      // Browsers upload text to translate it and to check its spelling.
      translate={false}
      spellcheck={false}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        setIsDragOver(true);
      }}
      onDragLeave={() => setIsDragOver(false)}
      onDrop={(event) => {
        setIsDragOver(false);
        const files = Array.from(event.dataTransfer?.files ?? []);
        if (files.length === 0) return;
        event.preventDefault();
        event.stopPropagation();
        onFiles(files);
      }}
    >
      {children}
    </div>
  );
}
