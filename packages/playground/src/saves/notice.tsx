import type { VNode } from 'preact';
import type { Trouble } from './save';

const NOTICES: Record<Trouble, string> = {
  damaged: 'Your save is damaged. What could not be read starts afresh, and the old save is kept as it was.',
  newer:
    'Your save comes from a newer release. What could not be read starts afresh, and the old save is kept as it was.',
  blocked: 'This browser will not store your game. You can play on, but closing the page ends it.',
};

export function SaveNotice({ trouble }: { trouble: Trouble | undefined }): VNode | null {
  return trouble ? (
    <p class="notice" role="alert">
      {NOTICES[trouble]}
    </p>
  ) : null;
}
