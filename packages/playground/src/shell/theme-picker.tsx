import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { defineSave, oneOf } from '../saves/save';
import { Select } from '../ui/fields';

const THEMES = ['system', 'light', 'dark', 'arcade'] as const;

const useTheme = defineSave<{ theme: (typeof THEMES)[number] }>(
  'theme',
  () => ({ theme: 'system' }),
  ({ theme }) => ({ theme: oneOf(theme, THEMES) }),
);

export function ThemePicker(): VNode {
  const { state, update } = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = state.theme;
  }, [state.theme]);
  return (
    <Select label="Theme" value={state.theme} options={THEMES} onChange={(theme) => update({ theme })} />
  );
}
