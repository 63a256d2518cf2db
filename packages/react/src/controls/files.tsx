import { Download, FolderOpen } from 'lucide-react';
import { useRef, type ChangeEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from './button.tsx';

/** Safari reads the address some time after the click. */
const KEEP_URL_MS = 60_000;

export interface SaveFileProps {
  name: string;
  type: string;
  content: () => BlobPart;
  children: ReactNode;
}

export function SaveFile({ name, type, content, children }: SaveFileProps): ReactElement {
  function save(): void {
    const href = URL.createObjectURL(new Blob([content()], { type }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  }
  return (
    <Button onClick={save}>
      <Download /> {children}
    </Button>
  );
}

export interface OpenFileProps {
  /** Leave it out for a kind of file that iOS does not know, or it offers none. */
  accept?: string;
  onFile: (file: File) => void;
  children: ReactNode;
}

export function OpenFile({ accept, onFile, children }: OpenFileProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Or choosing the same file again would do nothing.
    target.value = '';
    if (file) {
      onFile(file);
    }
  }
  return (
    <>
      <input ref={picker} type="file" accept={accept} style={{ display: 'none' }} onChange={take} />
      <Button onClick={() => picker.current?.click()}>
        <FolderOpen /> {children}
      </Button>
    </>
  );
}
