import 'uplot/dist/uPlot.min.css';
import './chart.css';
import { average } from '@games/bowling';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type uPlot from 'uplot';

interface Game {
  readonly score: number;
  readonly night?: string | number | null | undefined;
}

const HEIGHT = 260;

function optionsFor(holder: HTMLElement, games: readonly Game[]): uPlot.Options {
  // A canvas knows no themes, so the holder's style carries their colours.
  const colour = (property: 'color' | 'caretColor' | 'outlineColor') => () =>
    getComputedStyle(holder)[property];
  const line = { stroke: colour('outlineColor'), width: 1 };
  // Games and scores are whole, and a label with a fraction would not fit.
  const incrs = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20_000];
  const axis = { stroke: colour('color'), grid: line, ticks: line, incrs };
  return {
    width: holder.clientWidth,
    height: HEIGHT,
    cursor: { drag: { x: false } },
    scales: { x: { time: false } },
    axes: [axis, { ...axis, size: 40 }],
    series: [
      {
        label: 'Game',
        value: (_, number) => (number ? [number, games[number - 1]?.night].filter(Boolean).join(', ') : '–'),
      },
      { label: 'Score', stroke: colour('color'), width: 1 },
      { label: 'Average so far', stroke: colour('caretColor'), width: 3, points: { show: false } },
    ],
  };
}

/** Draws the chart, and gives what takes it away. */
function draw(Plot: typeof uPlot, holder: HTMLElement, games: readonly Game[]): () => void {
  const scores = games.map(({ score }) => score);
  const averages = scores.map((_, i) => average(scores.slice(0, i + 1)));
  const chart = new Plot(optionsFor(holder, games), [scores.map((_, i) => i + 1), scores, averages], holder);
  const sizes = new ResizeObserver(() =>
    requestAnimationFrame(() => chart.setSize({ width: holder.clientWidth, height: HEIGHT })),
  );
  const themes = new MutationObserver(() => chart.redraw());
  sizes.observe(holder);
  themes.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    sizes.disconnect();
    themes.disconnect();
    chart.destroy();
  };
}

export function Chart({ name, games }: { name: string; games: readonly Game[] }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  // Loaded apart, so that without it the scores are still there as text.
  const [library, setLibrary] = useState<{ default: typeof uPlot } | 'failed'>();
  useEffect(() => {
    import('uplot').then(setLibrary, () => setLibrary('failed'));
  }, []);
  useEffect(
    () =>
      typeof library === 'object' ? draw(library.default, holder.current as HTMLElement, games) : undefined,
    [library, games],
  );

  const text = `${name}'s scores: ${games.map(({ score }) => score).join(', ') || 'none'}`;
  return library === 'failed' ? (
    <p>{text}</p>
  ) : (
    <div ref={holder} class="chart" role="img" aria-label={text} />
  );
}
