import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const LIBRARIES = ['bowling', 'pick15', 'fullhouse-dice', 'rpsls'] as const;

export function inPackage(name: string, ...path: string[]): string {
  return join(ROOT, 'packages', name, ...path);
}
