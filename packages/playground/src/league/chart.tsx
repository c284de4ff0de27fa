import 'uplot/dist/uPlot.min.css';
import { average } from '@games/bowling';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import type { Game } from './reading';

const HEIGHT = 260;

function optionsFor(holder: HTMLElement, games: readonly Game[]): uPlot.Options {
  // A canvas knows no themes, so the holder's style carries their colours.
  const colour = (property: 'color' | 'caretColor' | 'outlineColor') => () =>
    getComputedStyle(holder)[property];
  const line = { stroke: colour('outlineColor'), width: 1 };
  const axis = { stroke: colour('color'), grid: line, ticks: line };
  return {
    width: holder.clientWidth,
    height: HEIGHT,
    cursor: { drag: { x: false } },
    scales: { x: { time: false } },
    axes: [
      { ...axis, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20_000] },
      { ...axis, size: 40 },
    ],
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

export function Chart({ name, games }: { name: string; games: readonly Game[] }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const scores = games.map(({ score }) => score);

  useEffect(() => {
    const element = holder.current as HTMLDivElement;
    const averages = scores.map((_, i) => average(scores.slice(0, i + 1)));
    const chart = new uPlot(
      optionsFor(element, games),
      [scores.map((_, i) => i + 1), scores, averages],
      element,
    );
    const sizes = new ResizeObserver(() =>
      requestAnimationFrame(() => chart.setSize({ width: element.clientWidth, height: HEIGHT })),
    );
    const themes = new MutationObserver(() => chart.redraw());
    sizes.observe(element);
    themes.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => {
      sizes.disconnect();
      themes.disconnect();
      chart.destroy();
    };
  }, [games]);

  return (
    <div
      ref={holder}
      class="chart"
      role="img"
      aria-label={`${name}'s scores: ${scores.join(', ') || 'none'}`}
    />
  );
}
