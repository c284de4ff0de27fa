import type { VNode } from 'preact';
import type { Trouble } from './save';

const NOTICES: Record<Trouble, string> = {
  damaged: 'Your saved game is damaged, so this is a fresh one. The old save is kept as it was.',
  newer:
    'Your saved game comes from a newer release, so this is a fresh one. The old save is kept as it was.',
  blocked: 'This browser will not store your game. You can play on, but closing the page ends it.',
};

export function SaveNotice({ trouble }: { trouble: Trouble | undefined }): VNode | null {
  return trouble ? (
    <p class="notice" role="alert">
      {NOTICES[trouble]}
    </p>
  ) : null;
}
