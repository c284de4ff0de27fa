export function newSeed(): string {
  return Math.random().toString(36).slice(2);
}
