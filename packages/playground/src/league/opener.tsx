import { isRulesError, LIMITS, openFile, type Sheet } from '@games/bowling-files';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { CloseButton, Dialog } from '../ui/dialog';

type OnOpen = (name: string, sheets: readonly Sheet[]) => void;

/** Files may be dropped anywhere, since a browser would otherwise leave the page for them. */
function useDrop(onFiles: (files: File[]) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, listening);
    return () => listening.abort();
  }, [onFiles]);
}

function PasteDialog({ onOpen, onClose }: { onOpen: OnOpen; onClose(): void }): VNode {
  const cells = useRef<HTMLTextAreaElement>(null);
  function submit(): boolean {
    onOpen('Pasted cells', [{ text: cells.current?.value ?? '' }]);
    return true;
  }
  return (
    <Dialog title="Paste cells" onSubmit={submit} onClose={onClose}>
      <label class="field stacked">
        <span>Cells from a spreadsheet, with their titles</span>
        <textarea ref={cells} rows={8} wrap="off" required spellcheck={false} />
      </label>
      <div class="row">
        <button type="submit" class="button primary">
          Read them
        </button>
        <CloseButton>Cancel</CloseButton>
      </div>
    </Dialog>
  );
}

export function Opener({ onOpen, children }: { onOpen: OnOpen; children: ComponentChildren }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [pasting, setPasting] = useState(false);
  const [note, setNote] = useState<{ text: string; failed?: boolean }>();

  function opened(name: string, sheets: readonly Sheet[]): void {
    setNote(undefined);
    onOpen(name, sheets);
  }

  async function openFiles(files: File[]): Promise<void> {
    if (!files.length) return;
    const name = files.map((file) => file.name).join(', ');
    setNote({ text: `Opening ${name}…` });
    try {
      // One byte past the limit is enough for the reader to refuse it.
      const open = async (file: File): Promise<Sheet[]> =>
        openFile(
          await file.slice(0, LIMITS.bytes + 1).arrayBuffer(),
          files.length > 1 ? file.name : undefined,
        );
      opened(name, (await Promise.all(files.map(open))).flat());
    } catch (error) {
      const cause = isRulesError(error)
        ? error.message
        : 'It could not be opened. If you are offline, paste its cells instead';
      setNote({ text: `${name}: ${cause}.`, failed: true });
    }
  }
  useDrop(openFiles);

  return (
    <section class="table stack opener" aria-label="Open scores">
      <p class="prompt">Open or drop a CSV file or an Excel workbook. It never leaves this browser.</p>
      <div class="row">
        <Button class="button primary" onClick={() => picker.current?.click()}>
          Open a file
        </Button>
        <Button onClick={() => setPasting(true)}>Paste cells</Button>
        {children}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => {
          openFiles([...(currentTarget.files ?? [])]);
          // Or the same file, mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
      {note && (
        <p class="remark" role={note.failed ? 'alert' : 'status'}>
          {note.text}
        </p>
      )}
      {pasting && <PasteDialog onOpen={opened} onClose={() => setPasting(false)} />}
    </section>
  );
}
