import type { Options } from 'canvas-confetti';

async function fire(bursts: Options[]): Promise<void> {
  // A celebration that cannot load is not worth an error.
  const confetti = await import('canvas-confetti').catch(() => undefined);
  for (const burst of bursts) confetti?.default({ ...burst, disableForReducedMotion: true });
}

export function cheer(colors?: string[]): void {
  fire([{ colors, particleCount: 90, spread: 75, origin: { y: 0.6 } }]);
}

/** Cannons from both corners and a shower of stars. */
export function cheerLoudly(colors?: string[]): void {
  const cannon = { colors, particleCount: 140, spread: 65, startVelocity: 75, ticks: 320 };
  fire([
    { ...cannon, angle: 60, origin: { x: 0, y: 0.9 } },
    { ...cannon, angle: 120, origin: { x: 1, y: 0.9 } },
    { colors: ['#ffcf4d'], shapes: ['star'], particleCount: 70, spread: 360, scalar: 1.8, ticks: 320 },
  ]);
}
